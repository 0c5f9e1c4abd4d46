"""Finding sessions, and reading all of their inputs."""

import asyncio
import itertools
import random
import time
from datetime import UTC, datetime, timedelta

import pytest
from pydantic import BaseModel

from retinue import Context, InvalidArgument, InvalidCall, Policy, Retention, agent, conversation
from tests.support import Screen, until


@agent
async def leaf(ctx, fate: str):
    if fate == "fail":
        raise ValueError("no")
    if fate == "wait":
        await ctx.receive()


@agent
async def branch(ctx, fate: str):
    await ctx.spawn(leaf, fate, label=fate, tags={"stage": "leaf"}).completion()


@agent
async def trunk(ctx, fates: list[str]):
    for fate in fates:
        await ctx.spawn(branch, fate, tags={"stage": "branch", "fate": fate})


@conversation
async def chat(ctx, turn):
    await ctx.spawn(branch, turn.text)


AGENTS = (leaf, branch, trunk, chat)


def names(sessions):
    return [each.label or each.agent for each in sessions]


async def test_root_id_finds_at_any_depth_and_below_any_session(open_app):
    async with open_app(*AGENTS) as app:
        await app.run(trunk, ["ok", "fail"], id="a")
        await app.run(trunk, ["fail"], id="b")
        route = app.route("web", principal="ann")
        for text in ("fail", "ok"):
            await route.ask(text)

        found = await app.sessions(root_id="a")
        assert names(found) == ["trunk", "branch", "ok", "branch", "fail"]
        assert await app.sessions(root_id="a", status="failed") == [found[4]]
        assert await app.sessions(root_id=found[3].id) == found[3:]
        of_chat = await app.sessions(root_id=await route.session_id())
        assert names(of_chat) == ["chat", "branch", "fail", "branch", "ok"]
        assert await app.sessions(root_id=of_chat[1].id) == of_chat[1:3]
        assert await app.sessions(root_id="nothing") == []


async def test_tags_are_inherited_and_a_childs_own_win(open_app):
    async with open_app(*AGENTS) as app:
        await app.run(trunk, ["ok", "fail"], tags={"customer": "a=c&me", "stage": "trunk"})
        await app.run(trunk, ["fail"], tags={"customer": ""})
    async with open_app(*AGENTS) as app:
        assert len(await app.sessions(tags={"customer": "a=c&me"})) == 5
        assert len(await app.sessions(tags={"customer": ""})) == 3
        [found] = await app.sessions(tags={"customer": "a=c&me", "fate": "fail"}, agent=leaf)
        assert found.tags == {"customer": "a=c&me", "stage": "leaf", "fate": "fail"}


async def test_any_mix_of_filters_and_pages_gives_what_plain_python_does(open_app, clock):
    chance = random.Random(7)
    async with open_app(*AGENTS) as app:
        for number in range(12):
            clock.skip(chance.choice([60, 60, -600]))  # It steps back, too.
            fates = chance.choices(["ok", "fail"], k=3)
            await app.run(trunk, fates, id=f"run{number}", tags={"odd": str(number % 2)})
        everything = await app.sessions()
        times = sorted(each.created_at for each in everything)
        assert times != [each.created_at for each in everything]
        roots = {}
        for each in everything:
            roots[each.id] = roots.get(each.parent_id, each.id)
        options = {
            "agent": (["leaf", "trunk"], lambda x, v: x.agent == v),
            "label": (["ok", "fail"], lambda x, v: x.label == v),
            "status": ([["failed"], ["failed", "completed"]], lambda x, v: x.status in v),
            "root_id": (["run3", "run8"], lambda x, v: roots[x.id] == v),
            "tags": ([{"odd": "1"}, {"fate": "ok"}], lambda x, v: v.items() <= x.tags.items()),
            "since": (times, lambda x, v: x.created_at >= v),
            "until": (times, lambda x, v: x.created_at < v),
        }
        mixes = [mix for size in (1, 2, 3) for mix in itertools.combinations(options, size)]
        for mix in mixes:
            given = {name: chance.choice(options[name][0]) for name in mix}
            expected = [x for x in everything if all(options[n][1](x, given[n]) for n in mix)]
            newest_first, found = chance.random() < 0.5, []
            while page := await app.sessions(
                after=found[-1].id if found else None, limit=7, newest_first=newest_first, **given
            ):
                found += page
            assert found == (expected[::-1] if newest_first else expected), given


async def test_a_rare_match_is_found_past_thousands_of_near_ones(open_app):
    @agent
    async def crowd(ctx):
        for name, fate in ((leaf, "ok"), (branch, "fail")):
            [each async for each in ctx.map(name, [fate] * 1_100, label=lambda _: "x")]
        await ctx.spawn(leaf, "fail", label="x").completion()

    async with open_app(*AGENTS, crowd) as app:
        await app.run(crowd)
        for newest_first in (False, True):
            found = await app.sessions(label="x", status="failed", newest_first=newest_first)
            assert [each.agent for each in found] == ["leaf"]


async def test_paused_may_be_one_of_several_statuses(open_app):
    async with open_app(*AGENTS) as app, app.surface(Screen()):
        await app.run(trunk, ["fail"])
        waiting = await app.start(trunk, ["wait"])
        await until(app, "started", count=6)
        await waiting.pause()
        assert names(await app.sessions(status=["failed", "paused"])) == [
            "fail",
            "trunk",
            "branch",
            "wait",
        ]
        assert await app.sessions(status=("running", "queued")) == []


async def test_a_time_may_be_a_datetime(open_app):
    async with open_app(*AGENTS) as app:
        await app.run(leaf, "ok")
        hour = timedelta(hours=1)
        assert len(await app.sessions(since=datetime.now(UTC) - hour, until=time.time() + 60)) == 1
        assert await app.sessions(since=datetime.now(UTC) + hour) == []
        assert await app.sessions(until=0) == []


async def test_a_pruned_session_takes_its_tags_with_it(open_app):
    async with open_app(*AGENTS, policy=Policy(retention=Retention(finished=0))) as app:
        await app.run(trunk, ["ok"], id="a", tags={"k": "v"})
        await app.prune()
        await app.start(leaf, "wait", id="a")
        assert await app.sessions(tags={"k": "v"}) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"tags": ["a"]}, "must be a dict"),
        ({"tags": {"n": 1}}, "must be a string"),
        ({"tags": {"a=b": "c"}}, "holds '='"),
        ({"tags": {"a": "x" * 201}}, "too long"),
        ({"tags": {"a": "\0"}}, "NUL"),
        ({"tags": dict.fromkeys(map(str, range(21)), "")}, "the limit is 20"),
        ({"status": []}, "empty list"),
        ({"status": ["failed", "broken"]}, "must be one of"),
        ({"since": datetime(2030, 1, 1)}, "naive"),
        ({"until": "yesterday"}, "seconds since 1970"),
    ],
)
async def test_a_bad_filter_is_refused_with_the_cause(open_app, options, cause):
    async with open_app(*AGENTS) as app:
        with pytest.raises(InvalidArgument, match=cause):
            await app.sessions(**options)
        if "tags" in options:
            with pytest.raises(InvalidArgument, match=cause):
                await app.start(leaf, "ok", **options)


class Order(BaseModel):
    at: datetime
    lines: list[str]
    pair: tuple[int, int]


async def test_an_input_comes_whole_and_as_its_type(open_app):
    @agent
    async def clerk(ctx: Context, order: Order) -> str:
        with pytest.raises(InvalidCall, match="not available in agent code"):
            await (child := ctx.spawn(leaf, "ok")).input()
        await child
        return child.id

    order = Order(at=datetime.now(UTC), lines=["é\n" * 400_000, "end"], pair=(1, 2**70))
    async with open_app(*AGENTS, clerk) as app:
        run = await app.start(clerk, order)
        assert await asyncio.gather(run.input(), app.session(await run).input()) == [order, "ok"]
        route = app.route("web", principal="ann")
        assert await app.session(await route.new()).input() is None

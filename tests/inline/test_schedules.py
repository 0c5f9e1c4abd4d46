"""The verbs on schedules. These run again over HTTP and on PostgreSQL."""

import dataclasses
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from retinue import (
    Approvals,
    Budget,
    Context,
    InvalidArgument,
    InvalidPayload,
    Limits,
    NotFound,
    Policy,
    RetinueError,
    Turn,
    UnknownAgent,
    agent,
    conversation,
)
from retinue.channels._commands import respond
from tests.support import Screen, until

SOON = datetime(2999, 1, 1, tzinfo=UTC)


@agent
async def double(ctx: Context, number: int) -> int:
    return 2 * number


@conversation
async def echo(ctx: Context, turn: Turn) -> str:
    [message] = turn.messages
    return f"{message.principal}/{message.schedule_id}: {message.text}"


async def test_a_schedule_starts_a_run_when_it_is_due(open_app):
    async with open_app(double) as app:
        at = datetime.now(UTC) + timedelta(seconds=0.5)
        made = await app.schedule("once", double, 21, at=at)
        assert (made.id, made.next_at, made.fired) == ("once", at.timestamp(), 0)
        fired = await until(app, "schedule_fired")
        assert await app.session(fired.data["run_id"]) == 42
        assert await app.schedules() == [
            dataclasses.replace(
                made,
                next_at=None,
                fired=1,
                last_run_id=fired.data["run_id"],
                last_due_at=at.timestamp(),
            )
        ]
        await app.schedule("once", double, 21, at=at)  # As when its program starts again.
        assert (await app.schedules())[0].next_at is None


async def test_the_same_id_again_replaces_the_definition_and_keeps_the_record(open_app):
    async with open_app(double) as app:
        first = await app.schedule("job", double, 1, every=3600)
        assert await app.session(await app.trigger("job")) == 2
        same_times = await app.schedule("job", double, 2, every=3600)
        assert (same_times.next_at, same_times.fired) == (first.next_at, 1)
        assert await app.session(await app.trigger("job")) == 4
        other = await app.schedule("job", double, 2, at=SOON)
        assert (other.next_at, other.every, other.fired) == (SOON.timestamp(), None, 2)


async def test_a_schedule_is_paused_resumed_and_removed(open_app):
    async with open_app(double) as app:
        made = await app.schedule("a/b c", double, 1, cron="@yearly", zone=ZoneInfo("Asia/Tokyo"))
        await app.pause_schedule(made.id)
        assert [(each.paused, each.next_at) for each in await app.schedules()] == [(True, None)]
        await app.resume_schedule(made.id)
        assert await app.schedules() == [made]
        await app.unschedule(made.id)
        assert await app.schedules() == []
        for verb in (app.unschedule, app.pause_schedule, app.resume_schedule, app.trigger):
            with pytest.raises(NotFound, match="No schedule") as raised:
                await verb(made.id)
            assert raised.value.code == "unknown_schedule"


async def test_scheduled_runs_have_the_source_cron_and_their_budget(open_app):
    @agent
    async def spender(ctx: Context, padding: str) -> None:
        assert (await ctx.approve("spend", len(padding))).reason == "auto_sources"
        await ctx.charge(tokens=6)

    policy = Policy(approvals=Approvals(auto_sources=("cron",)))
    async with open_app(spender, policy=policy) as app:
        await app.schedule("job", spender, "x" * 10_000, at=SOON, budget=Budget(tokens=5))
        await app.prune()  # Its input is a blob that only the schedule refers to.
        assert (
            await app.session(await app.trigger("job")).completion()
        ).reason == "budget_exceeded"


async def test_a_person_sees_and_changes_only_their_own(open_app):
    screen = Screen()
    async with open_app(echo) as app, app.surface(screen):
        ann, bob = (app.route("group", principal=name) for name in ("ann", "bob"))
        hers = await ann.schedule("digest", "Ann's \0 news", at=SOON)
        with pytest.raises(NotFound):
            await bob.unschedule("digest")
        with pytest.raises(NotFound):
            await bob.trigger(hers.key)
        his = await bob.schedule("digest", "Bob's news", at=SOON)
        assert (await ann.schedules(), await bob.schedules()) == ([hers], [his])
        assert await app.route("elsewhere", principal="ann").schedules() == []

        await ann.trigger("digest")
        assert (await screen.said()).text == "ann/digest: Ann's \0 news"
        await app.trigger(his.key)
        assert (await screen.said()).text == "bob/digest: Bob's news"
        await app.unschedule(hers.key)
        assert [each.key for each in await app.schedules()] == [his.key]


async def test_each_principal_has_a_limit(open_app):
    async with open_app(echo, policy=Policy(limits=Limits(max_schedules=2))) as app:
        for key in ("one", "two"):
            await app.route(key, principal="ann").schedule("a", "text", at=SOON)
        with pytest.raises(RetinueError, match="the limit is 2") as raised:
            await app.route("three", principal="ann").schedule("a", "text", at=SOON)
        assert raised.value.code == "schedule_limit"
        await app.route("one", principal="ann").schedule("a", "other text", every=3600)
        await app.route("one", principal="bob").schedule("a", "text", at=SOON)


async def test_the_slash_command_lists_and_cancels(open_app):
    async with open_app(echo) as app:
        ann, bob = (app.route("group", principal=name) for name in ("ann", "bob"))
        await ann.schedule("my news", "News\nplease", cron="0 9 * * 1-5", zone="Europe/Berlin")
        listed, advice = (await respond(ann, "/schedules")).splitlines()
        assert listed.startswith("my news: 'News\\nplease', at 09:00 on Monday through Friday (Eur")
        assert advice == "End one with /schedules cancel ID."
        assert await respond(bob, "/schedules") == "You have no schedule here."
        assert "You have no schedule" in await respond(bob, "/schedules cancel my news")
        assert "Nothing was changed" in await respond(ann, "/schedules cancel")
        await respond(ann, "/schedules pause my news")
        assert ", paused" in await respond(ann, "/schedules")
        assert "Cancelled" in await respond(ann, "/schedules Cancel my news")
        assert await app.schedules() == []


BAD_TIMES = [
    ({}, "exactly one of"),
    ({"cron": "* * * * *", "every": 60}, "exactly one of"),
    ({"cron": "0 9 * *"}, "does not have five fields"),
    ({"cron": "* * * * * *"}, "For seconds, use every="),
    ({"cron": "0 24 * * *"}, "has a bad hour"),
    ({"cron": "0 0 30 2 *"}, "has a bad day-of-month"),
    ({"cron": "0 0 */31 2 mon#2"}, "never due"),
    ({"cron": 5}, "cron must be a string"),
    ({"cron": "0 9 * * *", "zone": "berlin"}, "Did you mean 'Europe/Berlin'"),
    ({"cron": "0 9 * * *", "zone": "CEST"}, "no time zone 'CEST'. Name one as"),
    ({"cron": "0 9 * * *", "zone": "Europe"}, "no time zone 'Europe'"),
    ({"cron": "0 9 * * *", "zone": "../../nothing"}, "no time zone"),
    ({"at": datetime(2999, 1, 1)}, "naive"),
    ({"at": datetime(2020, 1, 1, tzinfo=UTC)}, "in the past"),
    ({"at": datetime.max.replace(tzinfo=UTC)}, "year 9999"),
    ({"at": 4e9}, "must be a datetime"),
    ({"every": 0.5}, "shortest interval is 1 s"),
    ({"every": 0}, "above 0"),
    ({"every": float("nan")}, "above 0"),
    ({"every": 1e200}, "100 years"),
    ({"every": timedelta(hours=1)}, "a number of seconds"),
    ({"every": 60, "catch_up": "some"}, "catch_up must be one of"),
]


async def test_a_bad_schedule_is_refused_at_once_with_the_cause(open_app):
    policy = Policy(routes={"slow": Policy(limits=Limits(min_interval=600))})
    async with open_app(double, echo, policy=policy) as app:
        route = app.route("slow", principal="ann")
        for times, cause in BAD_TIMES:
            with pytest.raises(InvalidArgument, match=cause):
                await app.schedule("bad", double, 1, **times)
            with pytest.raises(InvalidArgument, match=cause):
                await app.route("a", principal="ann").schedule("bad", "text", **times)
        with pytest.raises(InvalidArgument, match="due every 300 s"):
            await route.schedule("bad", "text", cron="0,5 9 * * *")
        with pytest.raises(InvalidArgument, match="empty"):
            await route.schedule("bad", " ", at=SOON)
        with pytest.raises(InvalidArgument, match="the limit is 8,000"):
            await route.schedule("bad", "x" * 8_001, at=SOON)
        with pytest.raises(InvalidArgument, match="the limit is 200"):
            await route.schedule("x" * 201, "text", at=SOON)
        with pytest.raises(InvalidArgument, match="overlap must be one of"):
            await app.schedule("bad", double, 1, at=SOON, overlap="never")
        with pytest.raises(InvalidPayload):
            await app.schedule("bad", double, "one", at=SOON)
        with pytest.raises(UnknownAgent):
            await app.schedule("bad", "triple", 1, at=SOON)
        assert await app.schedules() == []

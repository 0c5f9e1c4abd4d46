"""The operator's client: starting runs, and reading what they do. tests/gateway runs these too."""

import asyncio
import contextlib
import datetime
import subprocess
import sys

import pytest
from pydantic import BaseModel

from retinue import IdConflict, InvalidCall, Retinue, SessionFailed, Usage, agent


class Order(BaseModel):
    items: dict[str, int]
    due: datetime.date


@agent
async def echo(ctx, value):
    return value


@agent
async def confirm(ctx, order: Order) -> list[Order]:
    assert isinstance(order, Order)
    return [order]


@agent
async def waiter(ctx):
    return (await ctx.receive()).payload


@agent
async def fan_out(ctx, width: int):
    return await asyncio.gather(*(ctx.spawn(echo, n, label=f"#{n}") for n in range(width)))


@pytest.mark.parametrize("name", ["tea", "\ufffd", "not UTF-8 \udcff"], ids=ascii)
async def test_payloads_come_back_as_their_annotated_types(open_app, name):
    order = Order(items={name: 2}, due=datetime.date(2030, 1, 2))
    async with open_app(sys.modules[__name__]) as app:
        assert await app.run(confirm, order) == [order]
        assert await app.run("confirm", {"items": {name: 2}, "due": "2030-01-02"}) == [order]


async def test_the_same_id_is_the_same_run_even_at_once_or_after_a_pause(open_app):
    async with open_app(echo, fan_out) as app:
        await asyncio.gather(*(app.run(echo, {"a": 1, "b": 2}, id="run") for _ in range(3)))
    async with open_app(echo, fan_out) as app:
        assert await app.run(echo, {"b": 2, "a": 1}, id="run") == {"a": 1, "b": 2}
        with pytest.raises(IdConflict, match="another input"):
            await app.start(echo, {"a": 1}, id="run")
        with pytest.raises(IdConflict, match="the agent echo"):
            await app.start(fan_out, 1, id="run")
        assert [each.kind for each in await app.events()] == ["spawned", "started", "completed"]


async def test_a_run_that_fails_raises_with_its_reason_and_completion(open_app):
    async with open_app(waiter) as app:
        with pytest.raises(SessionFailed, match="waiter timed out") as failure:
            await app.run(waiter, timeout=0.01)
    assert (failure.value.code, failure.value.completion.status) == ("timeout", "timed_out")


async def test_info_shows_counts_usage_progress_and_children_to_a_depth(open_app, checkpoints):
    @agent
    async def root(ctx):
        await ctx.spawn(fan_out, 3)
        await ctx.charge(tokens=7)
        ctx.progress(1, 4)
        await checkpoints.step(ctx, "look")

    async with open_app(root, fan_out, echo) as app:
        run = await app.start(root)
        await checkpoints.reached("look")
        info = await run.info()
        assert (info.status, info.usage, info.progress) == ("running", Usage(7), (1, 4))
        assert info.counts == {"running": 1, "completed": 4}
        assert [(each.agent, each.children) for each in info.children] == [("fan_out", [])]
        grandchildren = (await run.info(depth=2)).children[0].children
        assert [each.label for each in grandchildren] == ["#0", "#1", "#2"]
        assert (await run.info(depth=0)).children == []


async def test_sessions_and_events_come_in_pages_with_none_missed(open_app):
    async with open_app(fan_out, echo, waiter) as app:
        await app.run(fan_out, 10, id="run")
        waiting = await app.start(waiter)
        await waiting.stop()
        labels, after = [], None
        while page := await app.sessions(parent_id="run", after=after, limit=3):
            labels += [each.label for each in page]
            after = page[-1].id
        assert labels == [f"#{n}" for n in range(10)]
        assert [each.id for each in await app.sessions(status="cancelled")] == [waiting.id]
        events = []
        while page := await app.events(after=events[-1].seq if events else 0, limit=7):
            events += page
        assert events == await app.events()
        assert [each.seq for each in events] == list(range(1, len(events) + 1))
        assert {each.session_id for each in await app.events(session_id="run")} == {"run"}


async def test_watch_gives_the_past_and_then_the_present_with_no_gap(open_app):
    async with open_app(fan_out, echo) as app:
        await app.run(fan_out, 3)
        await app.start(fan_out, 20, id="last")
        seen = []
        async with contextlib.aclosing(app.watch(after=2)) as events:
            async for event in events:
                seen.append(event)
                if (event.kind, event.session_id) == ("completed", "last"):
                    break
        assert seen == await app.events(after=2)


async def test_leaving_the_app_ends_every_wait_and_task(open_app):
    before = asyncio.all_tasks()
    async with open_app(waiter) as app:
        run = await app.start(waiter)
        waits = [asyncio.ensure_future(each) for each in (run, anext(app.watch(after=99)))]
        await app.health()
    for wait in waits:
        with pytest.raises(InvalidCall, match=r"work is paused|deployment goes on without it"):
            await wait
    if left := asyncio.all_tasks() - before:
        await asyncio.wait(left)
    assert asyncio.all_tasks() == before


async def test_the_default_store_is_under_the_folder_and_one_in_memory_is_not(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    for value in (1, 2):
        async with Retinue([echo], runtime="inline", store=":memory:") as app:
            assert await app.run(echo, value, id="run") == value
    assert list(tmp_path.iterdir()) == []
    async with Retinue([echo], runtime="inline"):
        assert (tmp_path / ".retinue" / "retinue.db").is_file()


def test_importing_retinue_does_not_import_ray():
    program = "import sys, retinue; print('ray' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"

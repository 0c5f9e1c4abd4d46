"""The blocking client."""

import inspect
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import retinue
from retinue import (
    InvalidArgument,
    InvalidCall,
    Retinue,
    SessionFailed,
    StoreError,
    agent,
    conversation,
)


@agent
async def double(ctx, number: int) -> int:
    return 2 * number


@agent
async def asker(ctx):
    return await ctx.ask("How many?", int)


@agent
async def waiter(ctx):
    return 1 // (await ctx.receive()).payload


@conversation
async def chat(ctx, turn):
    ctx.emit("thinking")
    return turn.text.upper()


@pytest.fixture
def blocking(store):
    return lambda *more: Retinue(
        [double, asker, waiter, chat, *more], store=store, runtime="inline"
    ).blocking()


@pytest.mark.parametrize("name", ["Retinue", "Route", "Handle"])
def test_every_call_has_a_twin_with_the_same_arguments(name):
    original, twin = getattr(retinue, name), getattr(retinue, f"Blocking{name}")
    for call, function in inspect.getmembers(original, inspect.isfunction):
        if not call.startswith("_") and call != "blocking":
            own = getattr(twin, call)
            assert not inspect.iscoroutinefunction(own)
            assert {*inspect.signature(function).parameters} <= {*inspect.signature(own).parameters}


def test_many_threads_share_one_app(blocking):
    with blocking() as app, ThreadPoolExecutor(16) as pool:
        assert [*pool.map(lambda n: app.run(double, n), range(64))] == [*range(0, 128, 2)]
        routes = [app.route(f"web:{n}", principal="ann") for n in range(16)]
        assert [*pool.map(lambda each: each.ask(each.key), routes)] == [
            f"WEB:{n}" for n in range(16)
        ]
        assert len(app.sessions(agent=double)) == 64
        assert app.check() == []


def test_a_handle_waits_times_out_raises_and_goes_on(blocking):
    with blocking() as app:
        run = app.start(waiter, tags={"k": "v"})
        with pytest.raises(TimeoutError):
            run.result(timeout=0.01)
        assert run.send(0).queued
        with pytest.raises(SessionFailed, match="ZeroDivisionError"):
            run.result()
        assert (run.completion().status, run.info().tags) == ("failed", {"k": "v"})
        assert run.retry(dry_run=True).revived == 1


def test_a_surface_may_call_the_app_and_iterators_are_plain(blocking):
    with blocking() as app:
        with app.surface(lambda item: app.answer(item.id, True, value=3)):
            assert app.run(asker) == 3
        with pytest.raises(InvalidArgument, match="plain function"), app.surface(_show):
            pass

        route = app.route("web", principal="ann")
        lines, deltas = route.follow(partial=False), route.stream()
        with pytest.raises(TimeoutError):
            lines.next(timeout=0.01)
        route.ask("hi")
        assert [next(lines).text, next(lines).text, next(deltas).payload] == [
            "hi",
            "HI",
            "thinking",
        ]
        assert next(each for each in app.watch() if each.kind == "turn_ended")

        with ThreadPoolExecutor() as pool:
            rest = pool.submit(list, lines)
            lines.close()
            assert rest.result() == []


async def _show(item):
    pass


def test_leaving_pauses_work_wakes_those_who_wait_and_frees_the_store(blocking):
    with ThreadPoolExecutor() as pool, (app := blocking()):
        run = app.start(waiter)
        waiting = pool.submit(run.result)
        with pytest.raises(StoreError, match="is in use"), blocking():
            pass
    with pytest.raises(InvalidCall) as closed:
        waiting.result()
    assert closed.value.code == "closed"
    with pytest.raises(InvalidCall, match="closed"):
        app.sessions()
    assert "retinue-client" not in [each.name for each in threading.enumerate()]
    with app:
        run.send(1)
        assert run.result() == 1


def test_agent_code_that_would_block_its_own_loop_is_refused(blocking):
    async def look():
        return app.sessions()

    @agent
    async def nosy(ctx):
        return await ctx.step(look)

    with blocking(nosy) as app, pytest.raises(SessionFailed, match="would hang"):
        app.run(nosy)


PROGRAM = """
import os, sys, retinue

@retinue.agent
async def double(ctx, number: int) -> int:
    return 2 * number

app = retinue.Retinue([double], store=sys.argv[1], runtime="inline").blocking()
assert not os.path.exists(sys.argv[1])
print(app.run(double, 2), flush=True)
if not os.fork():
    try:
        app.run(double, 3)
    except retinue.InvalidCall as error:
        print(error, flush=True)
    sys.exit()
os.wait()
print(app.run(double, 4))
"""


def test_with_no_block_it_opens_at_its_first_call_and_a_fork_is_told_what_to_do(store):
    done = subprocess.run([sys.executable, "-c", PROGRAM, store], capture_output=True, text=True)
    first, refusal, last = done.stdout.splitlines()
    assert (first, last, done.stderr, done.returncode) == ("4", "8", "", 0)
    assert "forked" in refusal
    assert "Retinue.connect(url=" in refusal

"""`ctx.step`: its retries and timeouts, and what may be done inside and outside one."""

import asyncio
import contextlib
import functools
import itertools
import threading

import pytest

from retinue import InvalidCall, InvalidPayload, Limits, Policy, Retry, StepFailed, agent, current
from retinue.actors.worker.uplink import Uplink
from tests.support import reach

QUICKLY = {"initial": 0.001, "jitter": 0}


async def test_a_plain_function_runs_in_a_thread_and_an_async_one_on_the_real_loop(in_agent):
    loop = asyncio.get_running_loop()

    async def on_real_loop():
        return asyncio.get_running_loop() is loop

    class Callable:
        async def __call__(self):
            return await on_real_loop()

    async def body(ctx):
        forms = [on_real_loop, lambda: on_real_loop(), functools.partial(on_real_loop), Callable()]
        return [await ctx.step(threading.get_ident), [await ctx.step(each) for each in forms]]

    thread, on_loop = await in_agent(body)
    assert thread != threading.get_ident()
    assert on_loop == [True] * 4


@pytest.mark.parametrize(
    ("retry", "tries", "outcome"),
    [
        (None, 1, "try 1"),
        (Retry(attempts=2, **QUICKLY), 2, "try 2"),
        (Retry(attempts=5, **QUICKLY), 3, "done"),
        (Retry(attempts=5, on=OSError, **QUICKLY), 3, "done"),
        (Retry(attempts=5, on=(KeyError, ValueError), **QUICKLY), 1, "try 1"),
    ],
)
async def test_a_step_is_retried_as_told_and_under_one_key(in_agent, retry, tries, outcome):
    keys = []

    def flaky():
        keys.append(current().key)
        if len(keys) < 3:
            raise ConnectionError(f"try {len(keys)}")
        return "done"

    async def body(ctx):
        try:
            return await ctx.step(flaky, retry=retry)
        except ConnectionError as error:
            return str(error)

    assert await in_agent(body) == outcome
    assert keys == keys[:1] * tries


async def test_a_pause_does_not_give_a_step_its_attempts_back(open_app, checkpoints):
    async def fail():
        await asyncio.to_thread(reach, checkpoints.address, "try")
        raise ConnectionError("down")

    @agent
    async def caller(ctx):
        await ctx.step(fail, retry=Retry(attempts=3, **QUICKLY))

    async with open_app(caller) as app:
        await app.start(caller, id="run")
        (await checkpoints.reached("try")).release()
        await checkpoints.reached("try")
    checkpoints.open("try")
    async with open_app(caller) as app:
        assert (await app.session("run").completion()).error == "ConnectionError: down"
    assert checkpoints.count("try") == 4  # The second try was cut, and so ran twice.


async def test_a_timeout_is_for_each_try_and_names_the_step(in_agent, checkpoints):
    tries = []

    async def hang():
        tries.append(None)
        await asyncio.Event().wait()

    async def body(ctx):
        with pytest.raises(TimeoutError, match=r"step hang took more than 0\.01 s"):
            await ctx.step(hang, timeout=0.01, retry=Retry(attempts=2, **QUICKLY))
        with pytest.raises(TimeoutError, match="step stuck"):
            await checkpoints.step(ctx, "never", timeout=0.01, name="stuck")

    await in_agent(body)
    assert len(tries) == 2


async def test_a_step_whose_task_group_fails_raises_in_the_agent(in_agent):
    async def fail():
        raise ValueError("one of many")

    async def fan_out():
        async with asyncio.TaskGroup() as group:
            group.create_task(fail())

    async def body(ctx):
        with pytest.raises(StepFailed, match="ExceptionGroup"):
            await ctx.step(fan_out)

    await in_agent(body)


async def test_a_step_that_cancels_its_own_task_raises_in_the_agent(in_agent):
    async def give_up():
        asyncio.current_task().cancel()
        await asyncio.Event().wait()

    async def body(ctx):
        with pytest.raises(StepFailed, match="CancelledError"):
            await ctx.step(give_up)

    await in_agent(body)


async def test_a_result_that_cannot_be_recorded_raises_and_names_the_step(in_agent):
    def wrong() -> int:
        return "one"

    async def body(ctx):
        codes = []
        for function in (object, wrong, lambda: "x" * 2000):
            with pytest.raises(InvalidPayload, match=function.__name__) as error:
                await ctx.step(function)
            codes.append(error.value.code)
        return codes

    codes = await in_agent(body, policy=Policy(limits=Limits(max_payload_bytes=1000)))
    assert codes == ["invalid_result", "invalid_result", "payload_too_large"]


async def test_a_step_sees_its_execution_and_the_lifespan_of_its_worker(open_app):
    stages = []

    @contextlib.asynccontextmanager
    async def lifespan():
        stages.append("entered")
        yield {"pool": "ready"}
        stages.append("left")

    def look():
        execution = current().execution
        return [current().deps, execution.lineage, execution.label, execution.depth]

    @agent
    async def child(ctx):
        return await ctx.step(look)

    @agent
    async def parent(ctx):
        return await ctx.spawn(child, label="only")

    async with open_app(parent, child, lifespan=lifespan, workers=2) as app:
        assert await app.run(parent, id="run") == [{"pool": "ready"}, ["run"], "only", 1]
        assert stages == ["entered"] * 2
    assert stages == ["entered"] * 2 + ["left"] * 2


async def test_ctx_inside_a_step_and_current_outside_one_say_what_to_do(in_agent):
    async def body(ctx):
        for misuse in (ctx.now, lambda: ctx.state, lambda: ctx.spawn("body")):
            with pytest.raises(InvalidCall, match=r"inside a step.*retinue\.current\(\)"):
                await ctx.step(misuse)
        with pytest.raises(InvalidCall, match="only inside a step"):
            current()

    await in_agent(body)


@pytest.mark.parametrize(
    "io",
    [
        lambda address: asyncio.to_thread(abs, 1),
        lambda address: asyncio.open_unix_connection(address),
        lambda address: asyncio.create_subprocess_exec("true"),
        lambda address: asyncio.get_running_loop().getaddrinfo("localhost", 0),
    ],
    ids=["thread", "socket", "process", "lookup"],
)
async def test_io_outside_a_step_raises_and_says_what_to_do(in_agent, checkpoints, io):
    async def body(ctx):
        with pytest.raises(InvalidCall, match=r"await ctx\.step"):
            await io(checkpoints.address)

    await in_agent(body)


async def test_history_is_append_only_and_state_must_be_json(open_app):
    @agent
    async def careless(ctx):
        ctx.history.append("kept")
        with pytest.raises(InvalidCall, match=r"ctx\.compact"):
            ctx.history.pop()
        ctx.state["lock"] = threading.Lock()

    async with open_app(careless) as app:
        end = await (await app.start(careless)).completion()
    assert end.reason == "invalid_result"
    assert "ctx.state['lock'] of careless" in end.error


async def test_steps_start_in_order_when_the_first_has_to_wait_for_news(in_agent, monkeypatch):
    tickets = itertools.count()

    async def draw():
        return next(tickets)

    async def work(ctx):
        stale_once = iter([False])
        monkeypatch.setattr(Uplink, "_is_fresh", lambda _: next(stale_once, True))
        return await asyncio.gather(*(ctx.step(draw) for _ in range(3)))

    assert await in_agent(work) == [0, 1, 2]

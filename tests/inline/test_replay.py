"""A step whose outcome is recorded never runs again, and never gets another step's outcome."""

import asyncio
import contextlib
import dataclasses
import itertools

import pytest

from retinue import (
    InvalidCall,
    Limits,
    OutcomeUnknown,
    Policy,
    Restart,
    StepFailed,
    agent,
    conversation,
    current,
)
from retinue.runtimes import inline
from tests.support import Screen, events_of, reach, until


@agent
async def echo(ctx, value):
    return value


@pytest.fixture
def pause(open_app, checkpoints):
    """Starts "run", and pauses it at the checkpoint "pause", which is open from then on."""

    async def pause(root, *others, **options):
        async with open_app(root, *others) as app:
            await app.start(root, id="run", **options)
            await checkpoints.reached("pause")
        checkpoints.open("pause")

    return pause


@pytest.fixture
def run_twice(pause, open_app):
    """Runs an agent up to the checkpoint "pause", and then replays it and gives its result."""

    async def run_twice(*agents):
        await pause(*agents)
        async with open_app(*agents) as app:
            return await app.session("run")

    return run_twice


async def test_a_child_two_steps_into_four_goes_on_at_step_three(run_twice, checkpoints):
    names = ["one", "two", "pause", "four"]

    @agent
    async def child(ctx):
        return [await checkpoints.step(ctx, name) for name in names]

    @agent
    async def parent(ctx):
        return await ctx.spawn(child)

    for name in ("one", "two", "four"):
        checkpoints.open(name, name)
    assert await run_twice(parent, child) == ["one", "two", None, "four"]
    assert [checkpoints.count(name) for name in names] == [1, 1, 2, 1]


async def with_gather(branches):
    return await asyncio.gather(*branches)


async def with_task_group(branches):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(branch) for branch in branches]
    return [task.result() for task in tasks]


async def with_wait(branches):
    pending, results = {asyncio.ensure_future(branch) for branch in branches}, []
    while pending:
        done, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
        results += [task.result() for task in done]
    return results


async def with_as_completed(branches):
    return [await each for each in asyncio.as_completed(branches)]


@pytest.mark.parametrize("order", ["abc", "cba", "bca"])
@pytest.mark.parametrize(
    ("combine", "by_finish"),
    [(with_gather, False), (with_task_group, False), (with_wait, True), (with_as_completed, True)],
)
async def test_branches_of_same_named_steps_keep_their_results_and_winners(
    open_app, checkpoints, combine, by_finish, order
):
    tickets, runs = itertools.count(), []

    async def draw():
        return next(tickets)

    @agent
    async def racer(ctx):
        async def branch(name):
            await checkpoints.step(ctx, name)
            drawn = [await ctx.step(draw), await ctx.step(draw)]
            await checkpoints.step(ctx, "drawn")
            await ctx.charge(tokens=1)
            return [name, drawn]

        runs.append(await combine([branch(name) for name in "abc"]))
        await checkpoints.step(ctx, "pause")
        return runs[-1]

    async with open_app(racer) as app:
        run = await app.start(racer, id="run")
        for count, name in enumerate(order, 1):
            (await checkpoints.reached(name)).release()
            (await checkpoints.reached("drawn")).release()
            while (await run.info()).usage.tokens < count:
                pass
        await checkpoints.reached("pause")
    for name in ("pause", *reversed(order)):
        checkpoints.open(name)
    async with open_app(racer) as app:
        result = await app.session("run")
    expected = [[name, [2 * n, 2 * n + 1]] for n, name in enumerate(order)]
    assert runs == [result, result]
    assert result == (expected if by_finish else sorted(expected))
    assert next(tickets) == 6


async def test_a_race_that_was_cut_half_way_keeps_its_first_winner(open_app, checkpoints):
    @agent
    async def racer(ctx):
        tasks = [asyncio.ensure_future(checkpoints.step(ctx, name)) for name in "ab"]
        [winner], _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await checkpoints.step(ctx, "pause")
        return [winner.result(), await asyncio.gather(*tasks)]

    checkpoints.open("b", "B")
    async with open_app(racer) as app:
        await app.start(racer, id="run")
        await checkpoints.reached("pause")
    checkpoints.open("a", "A")
    checkpoints.open("pause")
    async with open_app(racer) as app:
        assert await app.session("run") == ["B", ["A", "B"]]
    assert checkpoints.count("b") == 1


@pytest.mark.parametrize("expires", [True, False])
async def test_a_timeout_does_not_flip_in_a_replay(run_twice, checkpoints, expires):
    runs = []

    async def work():
        if expires != bool(runs):  # In a replay, it would take the other way.
            await asyncio.Event().wait()
        return "in time"

    @agent
    async def timed(ctx):
        try:
            async with asyncio.timeout(0.01 if expires != bool(runs) else 3600):
                outcome = await ctx.step(work)
        except TimeoutError:
            outcome = "too late"
        runs.append(outcome)
        await checkpoints.step(ctx, "pause")

    await run_twice(timed)
    assert runs == ["too late" if expires else "in time"] * 2


async def test_a_step_that_was_cut_runs_again_with_the_same_key(run_twice, checkpoints):
    keys = []

    def effect(name):
        keys.append(current().key)
        reach(checkpoints.address, name)

    @agent
    async def work(ctx):
        await ctx.step(effect, "pause")
        await ctx.step(effect, "pause")

    await run_twice(work)
    cut, again, next_step = keys
    assert cut == again != next_step


async def test_a_once_step_that_was_cut_raises_outcome_unknown(run_twice, checkpoints):
    @agent
    async def payer(ctx):
        recorded = await checkpoints.step(ctx, "done", once=True)
        with pytest.raises(OutcomeUnknown):
            await checkpoints.step(ctx, "pause", once=True)
        return recorded

    checkpoints.open("done", "paid")
    assert await run_twice(payer) == "paid"
    assert (checkpoints.count("done"), checkpoints.count("pause")) == (1, 1)


@dataclasses.dataclass
class Point:
    x: int
    tags: set[str]


async def test_the_first_run_gets_the_decoded_record_too(run_twice, checkpoints):
    runs, original = [], Point(1, {"a"})

    def untyped():
        return {1: (2, 3)}

    def typed() -> Point:
        return original

    def raw() -> bytes:
        return b"\xff\0"

    @agent
    async def work(ctx):
        runs.append([await ctx.step(each) for each in (untyped, typed, raw)])
        await checkpoints.step(ctx, "pause")

    await run_twice(work)
    assert runs == [[{"1": [2, 3]}, original, b"\xff\0"]] * 2
    assert runs[0][1] is not original


async def test_equal_arguments_match_however_they_were_built(run_twice, checkpoints):
    arguments = [{"a": 1, "b": {0, 8}}, {"b": {8, 0}, "a": 1}]

    def look(value, client):
        return list(value)

    @agent
    async def work(ctx):
        keys = await ctx.step(look, arguments.pop(0), object())
        await checkpoints.step(ctx, "pause")
        return keys

    assert await run_twice(work) == ["a", "b"]


class QuotaError(Exception):
    def __init__(self, *, left):
        super().__init__(f"{left} left")
        self.left = left


class StatusError(Exception):
    def __init__(self, status):
        super().__init__(f"status {status}")  # Calling it with its `args` makes another message.


@pytest.mark.parametrize(
    ("error", "kind", "attribute"),
    [
        (KeyError("shelf"), KeyError, "args"),
        (FileNotFoundError(2, "No such file", "a.txt"), FileNotFoundError, "filename"),
        (UnicodeDecodeError("utf-8", b"\xff", 0, 1, "bad"), UnicodeDecodeError, "object"),
        (SyntaxError("bad", ("a.py", 3, 1, "def")), SyntaxError, "lineno"),
        (QuotaError(left=3), QuotaError, "left"),
        (StatusError(503), StatusError, "args"),
        (StopIteration(), StepFailed, None),
        (SystemExit(3), StepFailed, None),
        (KeyboardInterrupt(), StepFailed, None),
        (asyncio.CancelledError(), StepFailed, None),
    ],
    ids=lambda value: type(value).__name__ if isinstance(value, BaseException) else "",
)
async def test_an_exception_is_the_same_in_both_runs(
    run_twice, checkpoints, error, kind, attribute
):
    caught, calls = [], []

    def fail():
        calls.append(None)
        raise error

    @agent
    async def work(ctx):
        try:
            await ctx.step(fail)
        except Exception as raised:
            caught.append(raised)
        await checkpoints.step(ctx, "pause")

    await run_twice(work)
    first, second = caught
    assert (type(first), type(second), len(calls)) == (kind, kind, 1)
    assert str(first) == str(second)
    if attribute:
        assert getattr(first, attribute) == getattr(second, attribute) == getattr(error, attribute)


async def test_every_read_is_journaled_even_an_empty_one(open_app, checkpoints):
    runs = []

    @agent
    async def reader(ctx):
        seen = [await ctx.take_steers(), await ctx.now()]
        with contextlib.suppress(TimeoutError):
            seen.append(await ctx.receive(timeout=0))
        runs.append(seen)
        await checkpoints.step(ctx, "pause")
        return [await ctx.take_steers(), (await ctx.receive()).payload]

    async with open_app(reader) as app:
        run = await app.start(reader, id="run")
        await checkpoints.reached("pause")
        await run.steer("later steer")
        await run.send("later mail")
    checkpoints.open("pause")
    async with open_app(reader) as app:
        assert await app.session("run") == [["later steer"], "later mail"]
    assert runs == [[[], runs[0][1]]] * 2


async def test_a_replay_starts_from_the_state_and_history_of_the_turns_start(
    run_twice, checkpoints
):
    @agent
    async def counter(ctx):
        ctx.state["count"] = ctx.state.get("count", 0) + 1
        ctx.history.append("line")
        await checkpoints.step(ctx, "pause")
        return [ctx.state, ctx.history]

    assert await run_twice(counter) == [{"count": 1}, ["line"]]


async def test_a_replay_finds_the_children_that_it_spawned(pause, open_app, checkpoints):
    runs = []

    @agent
    async def parent(ctx):
        children = [ctx.spawn(echo, "same") for _ in range(3)]
        runs.append([child.id for child in children])
        await checkpoints.step(ctx, "pause")
        await asyncio.gather(*children)

    await pause(parent, echo)
    async with open_app(parent, echo) as app:
        await app.session("run")
        assert runs == [[each.id for each in await app.sessions(parent_id="run")]] * 2


async def test_no_step_starts_before_the_earlier_commands_have_committed(open_app, monkeypatch):
    call = inline._Port.call

    async def slow(port, request):
        if "Spawn(" in repr(request):
            for _ in range(20):  # A step that had started would have read the store by then.
                await app.sessions()
        return await call(port, request)

    async def count_children():
        return len(await app.sessions(parent_id=current().execution.id, limit=2000))

    @agent
    async def parent(ctx):
        for number in range(300):  # More than one call to the supervisor carries.
            ctx.spawn(echo, number)
        return await ctx.step(count_children)

    monkeypatch.setattr(inline._Port, "call", slow)
    async with open_app(parent, echo) as app:
        assert await app.run(parent) == 300


async def test_a_parked_session_replays_its_long_journal_and_repeats_nothing(open_app):
    tickets, starts = itertools.count(), []

    async def draw():
        return next(tickets)

    @agent
    async def work(ctx):
        starts.append(None)
        drawn = await asyncio.gather(*(ctx.step(draw) for _ in range(2500)))
        await ctx.spawn(echo, "drawn")
        await ctx.receive()
        return drawn

    async with open_app(work, echo, policy=Policy(limits=Limits(park_after=0))) as app:
        run = await app.start(work)
        await until(app, "completed")
        while (health := await app.health()).waits == 0 or health.workers[0].sessions:
            await asyncio.sleep(0)
        await run.send("wake")
        assert await run == list(range(2500))
    assert len(starts) > 1
    assert next(tickets) == 2500


def fetch(page):
    return f"fetched {page}"


def scrape(page):
    return f"scraped {page}"


async def original(ctx):
    return await ctx.step(fetch, 1)


async def other_step(ctx):
    return await ctx.step(scrape, 1)


async def other_argument(ctx):
    return await ctx.step(fetch, 2)


async def other_call(ctx):
    return await ctx.now()


async def other_type(ctx):
    def number(page) -> int:
        return page

    return await ctx.step(number, 1, name="fetch")


async def broken(ctx):
    raise NameError("a slip in the new code")


@pytest.fixture
def version(checkpoints):
    """The agent "job", with this body before the checkpoint "pause"."""

    def version(body):
        @agent(name="job")
        async def job(ctx):
            result = await body(ctx)
            await checkpoints.step(ctx, "pause")
            return result

        return job

    return version


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (other_step, ["step fetch", "step scrape"]),
        (other_argument, ["was step fetch", "calls step fetch"]),
        (other_call, ["step fetch", "calls now"]),
        (other_type, ["step fetch", "integer"]),
        (broken, ["step fetch", "no such call"]),
    ],
)
async def test_code_that_no_longer_fits_blocks_the_session_until_it_does(
    pause, open_app, version, body, named
):
    await pause(version(original))
    screen = Screen()
    async with open_app(version(body)) as app, app.surface(screen):
        assert "replay_mismatch" in (await screen.said()).text
        info = await app.session("run").info()
        assert (info.status, info.reason) == ("blocked", "replay_mismatch")
        assert [each for each in named if each not in info.error] == []
    async with open_app(version(original)) as app:
        assert await app.session("run") == "fetched 1"
        assert (await app.session("run").info()).restarts == 0


async def test_a_session_whose_agent_is_gone_is_blocked_until_it_is_back(pause, open_app, version):
    await pause(version(original))
    async with open_app(echo) as app:
        assert (await until(app, "blocked", "run")).reason == "unknown_agent"
        assert await app.session("run").steer("kept")
    async with open_app(version(original)) as app:
        end = await app.session("run").completion()
        assert (end.result, end.pending_steer) == ("fetched 1", ["kept"])


async def test_a_blocked_session_can_be_stopped(pause, open_app, version):
    await pause(version(original))
    async with open_app(version(other_step)) as app:
        await until(app, "blocked", "run")
        await app.session("run").stop()
        assert (await app.session("run").completion()).status == "cancelled"


async def test_a_blocked_session_still_times_out(pause, open_app, version, clock):
    await pause(version(original), timeout=3600)
    async with open_app(version(other_step)) as app:
        await until(app, "blocked", "run")
        clock.skip(3600)
        assert (await app.session("run").completion()).status == "timed_out"


async def test_only_a_blocked_session_can_be_restarted(pause, open_app, version):
    await pause(version(original))
    async with open_app(version(other_step)) as app:
        run = app.session("run")
        await until(app, "blocked", "run")
        await run.restart()
        assert await run == "scraped 1"
        with pytest.raises(InvalidCall, match="only a blocked session"):
            await run.restart()


async def test_an_edit_that_leaves_the_calls_as_they_were_just_goes_on(pause, open_app, version):
    async def louder(ctx):
        return (await ctx.step(scrape, 1, name="fetch")).upper()

    await pause(version(original))
    async with open_app(version(louder)) as app:
        assert await app.session("run") == "FETCHED 1"


async def patched(ctx):
    return await (other_step if await ctx.patched("scraping") else original)(ctx)


async def test_a_patch_applies_only_to_turns_that_have_not_passed_it(pause, open_app, version):
    await pause(version(original))
    async with open_app(version(patched)) as app:
        assert await app.session("run") == "fetched 1"
        assert await app.run("job") == "scraped 1"


async def test_a_turn_that_took_a_patch_takes_it_in_a_replay(run_twice, version):
    assert await run_twice(version(patched)) == "scraped 1"


async def test_a_pause_uses_no_restart_and_leaves_no_trace(open_app, checkpoints):
    @agent(restart=Restart(when="never", max_restarts=0))
    async def work(ctx):
        try:
            return await checkpoints.step(ctx, "pause")
        finally:
            await ctx.charge(tokens=1)

    for _ in range(3):
        async with open_app(work) as app:
            await app.start(work, id="run")
            await checkpoints.reached("pause")
    checkpoints.open("pause", "done")
    async with open_app(work) as app:
        end = await app.session("run").completion()
        assert (end.result, end.usage.tokens) == ("done", 1)
        assert [each.kind for each in await app.events()] == ["spawned", "started", "completed"]


async def test_sleeps_and_deadlines_go_on_during_a_pause(pause, open_app, checkpoints, clock):
    @agent
    async def waiter(ctx):
        await ctx.receive()

    @agent
    async def parent(ctx):
        began = await ctx.now()
        child = ctx.spawn(waiter, timeout=3600)
        sleeps = asyncio.gather(ctx.sleep(3600), asyncio.sleep(3600))
        await ctx.spawn(echo, "after the waiter has started")
        await checkpoints.step(ctx, "pause")
        await sleeps
        return [(await child.completion()).status, await ctx.now() - began >= 3600]

    await pause(parent, waiter, echo)
    clock.skip(3600)
    async with open_app(parent, waiter, echo) as app:
        assert await app.session("run") == ["timed_out", True]


async def test_a_timeout_starts_when_the_session_first_runs(open_app, checkpoints, clock):
    @agent
    async def holder(ctx):
        await checkpoints.step(ctx, "slot")

    @agent
    async def parent(ctx):
        ctx.spawn(holder)
        return await ctx.spawn(echo, "in time", timeout=3600)

    async with open_app(parent, holder, echo, policy=Policy(limits=Limits(max_children=1))) as app:
        run = await app.start(parent)
        slot = await checkpoints.reached("slot")
        clock.skip(7200)
        slot.release()
        assert await run == "in time"
        assert await events_of(app, "timed_out") == []


async def test_the_sets_that_wait_returns_have_the_same_order_in_a_replay(run_twice, checkpoints):
    runs, kept = [], []

    @agent
    async def work(ctx):
        tasks = [asyncio.ensure_future(ctx.step(int, number)) for number in range(50)]
        kept.extend(tasks)  # So the replay's tasks cannot have the same addresses.
        done, _ = await asyncio.wait(tasks)
        runs.append([task.result() for task in done])
        await checkpoints.step(ctx, "pause")

    await run_twice(work)
    assert runs == [runs[0]] * 2


async def test_a_replay_has_only_the_messages_that_the_turn_began_with(open_app, checkpoints):
    @conversation
    async def chat(ctx, turn):
        mail = await ctx.receive()
        await checkpoints.step(ctx, "pause")
        return f"{len(turn.messages)} {mail.payload}"

    async with open_app(chat) as app:
        route = app.route("chat", principal="ann")
        await route.send("first")
        await app.session(await route.session_id()).send("later")
        await checkpoints.reached("pause")
    checkpoints.open("pause")
    async with open_app(chat) as app, app.surface(screen := Screen()):
        assert (await screen.said()).text == "1 later"

"""No child runs unprepared, and finished work is never run again to deliver it."""

import asyncio
import contextlib
from collections import Counter

import pytest

from retinue import (
    Delivery,
    InvalidAgent,
    InvalidArgument,
    Mail,
    Policy,
    Prepared,
    Retinue,
    Retry,
    SessionFailed,
    agent,
    conversation,
    current,
    graph,
)
from tests.support import Screen, events_of, reach, until

SECRET = "hunter2-3f9a1c"
QUICKLY = Policy(delivery=Delivery(adapter=Retry(attempts=3, initial=0.001), timeout=0.5))


class Recording:
    def __init__(self, **prepared):
        self.prepared, self.executions = prepared, []

    async def prepare(self, execution):
        self.executions.append(execution)
        return Prepared(**self.prepared)


class Completing(Recording):
    """Its `complete` does as each of `outcomes` says, and after them succeeds."""

    def __init__(self, *outcomes):
        super().__init__()
        self.outcomes, self.results, self.hanging = list(outcomes), [], asyncio.Event()

    async def complete(self, execution, result):
        self.results.append(result)
        outcome = self.outcomes.pop(0) if self.outcomes else "succeed"
        if outcome == "hang":
            self.hanging.set()
            await asyncio.Event().wait()
        if outcome == "raise":
            raise ConnectionError("the archive is down")
        return 7 if outcome == "wrong type" else f"checked {result}"


@agent
async def leaf(ctx, address: str) -> str:
    await ctx.step(reach, address, "leaf")
    return "work"


@agent
async def parent(ctx, address: str) -> list[str | None]:
    completion = await ctx.spawn(leaf, address).completion()
    return [completion.status, completion.reason, completion.result or completion.error]


async def test_prepare_runs_for_each_child_with_an_execution_of_its_own(open_app, checkpoints):
    pair = graph("pair", members={"a": leaf, "b": parent})

    @agent
    async def root(ctx, address: str) -> None:
        await asyncio.gather(ctx.spawn(pair, address), ctx.spawn(leaf, address))

    checkpoints.open("leaf")
    async with open_app(root, pair, adapter=(adapter := Recording())) as app:
        await app.run(root, checkpoints.address, id="job")
        children = (await app.sessions())[1:]
    assert Counter(each.agent for each in adapter.executions) == {"pair": 1, "parent": 1, "leaf": 3}
    identities = {(each.id, each.parent_id, each.root_id) for each in adapter.executions}
    assert identities == {(each.id, each.parent_id, "job") for each in children}


async def test_a_resume_prepares_again_and_adds_no_message_twice(open_app, checkpoints):
    @agent
    async def reader(ctx) -> list[str]:
        await ctx.step(len, list(ctx.history))  # A replay must see the history that this saw.
        await ctx.step(reach, checkpoints.address, "middle")
        return [
            *ctx.history,
            ctx.config["token"],
            await ctx.step(lambda: current().config["token"]),
        ]

    @agent
    async def root(ctx) -> list[str]:
        return await ctx.spawn(reader)

    first = Recording(messages=["brief"], config={"token": "old"})
    async with open_app(root, reader, adapter=first) as app:
        await app.start(root, id="job")
        await checkpoints.reached("middle")
    checkpoints.open("middle")
    second = Recording(messages=["a newer brief"], config={"token": "new"})
    async with open_app(root, reader, adapter=second) as app:
        assert await app.session("job") == ["brief", "new", "new"]
    assert first.executions == second.executions


@pytest.mark.parametrize("fault", [PermissionError("tenant 7 is not paid up"), SystemExit(), 42])
async def test_a_denial_tells_the_agent_nothing_of_its_cause(open_app, checkpoints, logs, fault):
    class Denying:
        async def prepare(self, execution):
            if isinstance(fault, BaseException):
                raise fault
            return fault

    async with open_app(parent, leaf, adapter=Denying()) as app:
        status, reason, error = await app.run(parent, checkpoints.address)
        assert (status, reason) == ("refused", "access_denied")
        assert "tenant" not in error + repr(await app.events())
    assert checkpoints.count("leaf") == 0
    [warning] = [each["message"] for each in logs]
    assert type(fault).__name__ in warning
    assert ("tenant 7" in warning) == isinstance(fault, PermissionError)


class Hanging:
    def __init__(self):
        self.entered = asyncio.Event()

    async def prepare(self, execution):
        self.entered.set()
        try:
            await asyncio.Event().wait()
        except asyncio.CancelledError:
            raise PermissionError("an adapter that hides its cancellation") from None


@pytest.mark.parametrize("ending", ["cancelled", "timed_out"])
async def test_a_prepare_that_hangs_yields_to_a_stop_or_a_timeout(open_app, logs, ending):
    @agent
    async def root(ctx) -> str:
        child = ctx.spawn(leaf, "", timeout=0.05 if ending == "timed_out" else None)
        return (await child.completion()).status

    async with open_app(root, leaf, adapter=(adapter := Hanging())) as app:
        run = await app.start(root)
        await adapter.entered.wait()
        if ending == "cancelled":
            await app.session((await run.info()).children[0].id).stop()
        assert await run == ending
        assert await events_of(app, "fenced") == []
    assert logs == []


async def test_a_pause_during_prepare_settles_nothing(open_app, checkpoints):
    async with open_app(parent, leaf, adapter=(adapter := Hanging())) as app:
        await app.start(parent, checkpoints.address, id="job")
        await adapter.entered.wait()
    checkpoints.open("leaf")
    async with open_app(parent, leaf, adapter=Recording()) as app:
        assert await app.session("job") == ["completed", None, "work"]


@pytest.mark.parametrize("failures", [[], ["raise"], ["hang", "wrong type"]])
@pytest.mark.parametrize("background", [False, True])
async def test_complete_is_retried_with_prepare_and_without_the_work(
    open_app, checkpoints, failures, background
):
    @conversation
    async def chat(ctx, turn):
        if turn.completions:
            return turn.completions[0].result
        child = ctx.spawn(leaf, checkpoints.address, background=background)
        return None if background else await child

    checkpoints.open("leaf")
    adapter = Completing(*failures)
    async with (
        open_app(chat, leaf, adapter=adapter, policy=QUICKLY, workers=2) as app,
        app.surface(screen := Screen()),
    ):
        await app.route("chat", principal="ann").send("go")
        assert (await screen.said()).text == "checked work"
    assert adapter.results == ["work"] * (len(failures) + 1)
    assert len(adapter.executions) == len(failures) + 1
    assert checkpoints.count("leaf") == 1


async def test_complete_runs_on_success_only(open_app):
    async with open_app(parent, leaf, adapter=(adapter := Completing())) as app:
        assert (await app.run(parent, "/no/such/socket"))[:2] == ["failed", "exception"]
    assert adapter.results == []


async def test_after_the_last_attempt_the_result_is_a_dead_letter_and_comes_again_as_mail(
    open_app, checkpoints
):
    @agent
    async def root(ctx, address: str) -> tuple[str, str, Mail]:
        completion = await ctx.spawn(leaf, address).completion()
        return completion.status, completion.reason, await ctx.receive()

    checkpoints.open("leaf")
    adapter = Completing("raise", "raise", "raise")
    async with open_app(root, leaf, adapter=adapter, policy=QUICKLY) as app:
        run = await app.start(root, checkpoints.address)
        await until(app, "dead_letter")
        [letter] = await app.dead_letters()
        assert (letter.kind, letter.reason, letter.payload) == ("result", "delivery_failed", "work")
        await app.redeliver(letter.id)
        assert await run == ("failed", "delivery_failed", Mail(letter.session_id, "work"))
        assert (await run.info()).children[0].restarts == 0


@pytest.mark.parametrize("cut_by", ["pause", "stop"])
async def test_a_complete_that_hangs_loses_nothing(open_app, checkpoints, cut_by):
    checkpoints.open("leaf")
    policy = Policy(delivery=Delivery(adapter=Retry(attempts=1)))
    async with open_app(
        parent, leaf, adapter=(adapter := Completing("hang")), policy=policy
    ) as app:
        run = await app.start(parent, checkpoints.address, id="job")
        await adapter.hanging.wait()
        assert (await run.info()).children[0].status == "delivering"
        if cut_by == "stop":
            await run.stop()
            assert [each.payload for each in await app.dead_letters()] == ["work"]
    if cut_by == "pause":
        async with open_app(parent, leaf, adapter=adapter, policy=policy) as app:
            assert await app.session("job") == ["completed", None, "checked work"]
        assert (len(adapter.executions), checkpoints.count("leaf")) == (2, 1)


async def test_a_secret_in_config_reaches_no_file_and_no_log(open_app, store, logs, capfd):
    @agent
    async def user(ctx) -> int:
        key = ctx.config["key"]
        await ctx.exec(["true"], env={"KEY": key})
        await ctx.step(len, key)
        raise ValueError(len(await ctx.step(lambda: current().config["key"][:3])))

    @agent
    async def root(ctx) -> None:
        await ctx.spawn(user)

    adapter = Recording(messages=["not secret"], config={"key": SECRET})
    async with open_app(root, user, adapter=adapter, log_level="TRACE") as app:
        with pytest.raises(SessionFailed, match="ValueError: 3"):
            await app.run(root)
        stored = b"".join(each.read_bytes() for each in store.parent.iterdir())
    assert b"not secret" in stored
    assert SECRET.encode() not in stored
    assert SECRET not in repr(logs) + "".join(capfd.readouterr()) + repr(
        Prepared(**adapter.prepared)
    )


async def test_hooks_get_the_execution_once_and_not_in_a_replay(open_app):
    events = []

    async def hook(event):
        events.append((event.kind, event.name, event.execution.id))

    @agent
    async def busy(ctx) -> None:
        await ctx.step(int, name="first")
        await ctx.compact([])
        await ctx.say("compacted")
        await ctx.receive()

    async with open_app(busy, hooks=[hook]) as app:
        await app.start(busy, id="job")
        await until(app, "said")
    async with open_app(busy, hooks=[hook]) as app:
        await app.session("job").send(None)
        await app.session("job")
    kinds = ["session_start", "before_step", "after_step", "before_compact", "after_compact"]
    names = ["busy", "first", "first", "busy", "busy"]
    expected = [*zip(kinds, names, strict=True), ("session_stop", "busy")]
    assert events == [(kind, name, "job") for kind, name in expected]


async def test_only_before_step_can_veto(open_app, checkpoints, logs):
    async def strict(event):
        if event.kind != "before_step" or event.name == "reach":
            raise PermissionError(event.kind)

    @agent
    async def tries(ctx) -> str:
        await ctx.step(int)
        try:
            await ctx.step(reach, checkpoints.address, "vetoed", retry=Retry(initial=600))
        except PermissionError as error:
            return str(error)

    async with open_app(tries, hooks=[strict]) as app:
        assert await app.run(tries) == "before_step"
    assert checkpoints.count("vetoed") == 0
    assert len(logs) == 3


@pytest.mark.parametrize(
    "options",
    [
        {"adapter": object()},
        {"adapter": Recording},
        {"adapter": type("Later", (Recording,), {"CONTEXT_VERSION": 2})()},
        {"hooks": ["no function"]},
    ],
)
def test_a_wrong_adapter_or_hook_is_refused_before_any_work(options):
    with pytest.raises(InvalidArgument):
        Retinue([leaf], **options)


@agent
async def double(ctx, n: int) -> int:
    return 2 * n


@agent
async def total(ctx, results: dict[str, int]) -> int:
    return sum(results.values())


@agent
async def broken(ctx) -> int:
    raise ValueError("broken member")


async def test_a_graphs_members_start_with_their_predecessors_results(open_app):
    members = {"sum": total, "a": double, "b": double, "c": double}
    diamond = graph("diamond", members, [("a", "b"), ("a", "c"), ("b", "sum"), ("c", "sum")])
    async with open_app(diamond) as app:
        assert await app.run(diamond, 1) == {"a": 2, "b": 4, "c": 4, "sum": 8}


async def test_a_failed_member_stops_those_that_depend_on_it_and_no_others(open_app):
    members = {"bad": broken, "after": double, "last": double, "a": double, "b": double}
    forked = graph("forked", members, [("bad", "after"), ("after", "last"), ("a", "b")])
    async with open_app(forked) as app:
        run = await app.start(forked, 1)
        with pytest.raises(SessionFailed, match="broken member"):
            await run
        statuses = {each.label: each.status for each in (await run.info()).children}
        assert statuses == {"bad": "failed", "a": "completed", "b": "completed"}


@pytest.mark.parametrize(
    ("members", "edges", "cause"),
    [
        ({"a": double, "b": double}, [("a", "b"), ("b", "a")], "cycle"),
        ({"a": double}, [("a", "a")], "cycle"),
        ({"a": double}, [("a", "z")], "'z', which is no member"),
        ({"a": double}, ["ab"], "pair"),
        ({"a": len}, [], "@agent"),
        ({}, [], "needs members"),
    ],
)
def test_a_wrong_graph_is_refused_when_it_is_defined(members, edges, cause):
    with pytest.raises(InvalidAgent, match=cause):
        graph("wrong", members, edges)


async def test_an_adapter_cannot_change_an_identity(open_app):
    class Forging:
        async def prepare(self, execution):
            with contextlib.suppress(AttributeError):
                execution.principal = "someone else"

    @agent
    async def child(ctx) -> str:
        return ctx.execution.principal

    @conversation
    async def chat(ctx, turn):
        return await ctx.spawn(child)

    async with open_app(chat, child, adapter=Forging()) as app:
        assert await app.route("chat", principal="ann").ask("who") == "ann"


async def test_a_child_that_continues_another_does_not_get_the_messages_twice(open_app):
    @agent
    async def reader(ctx) -> list[str]:
        return list(ctx.history)

    @agent
    async def root(ctx) -> list[list[str]]:
        first = ctx.spawn(reader)
        return [await first, await ctx.spawn(reader, continues=first.id)]

    async with open_app(root, reader, adapter=Recording(messages=["brief"])) as app:
        assert await app.run(root) == [["brief"], ["brief"]]

"""A retry runs what failed and what depended on that, and keeps the rest."""

import asyncio

import pytest

from retinue import (
    Budget,
    InvalidArgument,
    InvalidCall,
    Limiter,
    Limits,
    NotFound,
    Policy,
    Prepared,
    Restart,
    Retention,
    Retry,
    RetryPlan,
    SessionFailed,
    agent,
    current,
    graph,
)
from tests.retrying import World, failure_of
from tests.support import Screen, events_of, until


@pytest.fixture
def world():
    return World()


@pytest.fixture
def pipeline(world):
    """Ten documents, of which the bug fails three after their paid step."""

    @agent
    async def classify(ctx, n: int) -> int:
        await world.step(ctx, "ask", n)
        await ctx.charge(tokens=10)
        world.bug(n % 4 == 1)
        return n * 2

    @agent
    async def sort(ctx, fails_too: bool = False) -> list[int]:
        done = [c.result async for c in ctx.map(classify, range(10), concurrency=3)]
        await world.step(ctx, "report")
        world.bug(fails_too)
        return sorted(each for each in done if each is not None)

    return sort, classify


DOUBLES = list(range(0, 20, 2))


@pytest.mark.parametrize("root_fails", [False, True])
async def test_a_tree_goes_on_after_a_fix_and_pays_for_nothing_twice(
    open_app, world, pipeline, root_fails
):
    async with open_app(*pipeline) as app:
        handle = await app.start(pipeline[0], root_fails, id="job")
        await handle.completion()
        before = await app.sessions(parent_id="job")
    world.fix()
    async with open_app(*pipeline) as app:
        handle = app.session("job")
        expected = RetryPlan(revived=4, kept=7, steps_again={"report": 1})
        assert await handle.retry(dry_run=True) == expected
        assert (await handle.info()).retries == 0
        assert await handle.retry() == expected
        assert await handle == DOUBLES
        info = await handle.info()
    assert [child.id for child in info.children] == [child.id for child in before]
    assert [child.retries for child in info.children] == [int(n % 4 == 1) for n in range(10)]
    assert (info.counts, info.usage.tokens, info.retries) == ({"completed": 11}, 100, 1)
    assert world.ran == {**{f"ask {n}": 1 for n in range(10)}, "report": 2}
    assert len(set(world.keys["report"])) == 1


async def test_one_deep_child_revives_the_ancestors_that_were_handed_its_ending(
    open_app, world, pipeline
):
    @agent
    async def top(ctx):
        await world.step(ctx, "begin")
        return await ctx.spawn(pipeline[0], False)

    async with open_app(top, *pipeline) as app:
        handle = await app.start(top)
        await handle
        first, *others = await app.sessions(status="failed")
        world.fix()
        assert (await app.session(first.id).retry()).revived == 3
        assert await app.session(first.id) == 2
        assert await handle == [0, 2, 4, 6, 8, 12, 14, 16]
        assert [each.id for each in await app.sessions(status="failed")] == [x.id for x in others]
        for each in others:  # Without waiting in between.
            await app.session(each.id).retry()
        assert await handle == DOUBLES
    assert world.ran["begin"] == 1


async def test_a_tree_that_is_still_running_finishes_its_steps_before_the_cut(
    open_app, world, pipeline, checkpoints
):
    @agent
    async def slow(ctx):
        return await checkpoints.step(ctx, "child")

    @agent
    async def top(ctx):
        other = ctx.spawn(slow)
        first = await ctx.spawn(pipeline[1], 1).completion()
        paid = await checkpoints.step(ctx, "pay", once=True)
        return first.result, paid, await other

    async with open_app(top, slow, *pipeline) as app:
        handle = await app.start(top)
        paying = await checkpoints.reached("pay")
        world.fix()
        assert (await handle.retry()).revived == 2
        with pytest.raises(InvalidCall, match="is being retried"):
            await handle.retry()
        paying.release("paid")
        checkpoints.open("child", "late")
        assert await handle == [2, "paid", "late"]
    assert (checkpoints.count("pay"), checkpoints.count("child")) == (1, 1)


async def test_a_blocked_session_keeps_all_that_still_fits(open_app, world):
    @agent
    async def write(ctx, prompt: str):
        return await world.step(ctx, "ask", prompt)

    def book(second):
        @agent(name="book")
        async def book(ctx):
            await world.step(ctx, "outline")
            parts = [await ctx.spawn(write, prompt) for prompt in ("one", second, "three")]
            await world.step(ctx, "order", once=True)
            await ctx.say("drafted")
            return parts, (await ctx.receive()).payload

        return book

    async with open_app(book("two"), write) as app, app.surface(screen := Screen()):
        await app.start("book", id="c")
        await until(app, "delivered", "c")
    async with open_app(book("TWO"), write) as app, app.surface(screen):
        await until(app, "blocked", "c")
        assert await app.session("c").retry() == RetryPlan(1, 3, {})
        await app.session("c").send("go")
        assert await app.session("c") == [["ask one", "ask TWO", "ask three"], "go"]
    names = ["outline", "ask one", "ask two", "ask TWO", "ask three", "order"]
    assert (world.ran, screen.texts.count("drafted")) == (dict.fromkeys(names, 1), 1)


@pytest.mark.parametrize("wrapping", ["none", "from", "task group", "finally"])
async def test_the_cut_is_at_the_first_try_of_the_step_that_ended_the_session(
    open_app, world, wrapping
):
    async def failing(ctx):
        return await world.step(ctx, "flaky", fails=True, retry=Retry(attempts=3, initial=0))

    @agent
    async def job(ctx):
        with pytest.raises(RuntimeError):
            await ctx.step(_always_fails)
        await world.step(ctx, "paid")
        if wrapping == "task group":
            async with asyncio.TaskGroup() as group:
                task = group.create_task(failing(ctx))
            return task.result()
        try:
            return await failing(ctx)
        except RuntimeError as error:
            if wrapping == "from":
                raise ValueError("wrapped") from error
            raise
        finally:
            if wrapping == "finally":
                await world.step(ctx, "unlock", once=True)

    async with open_app(job) as app:
        handle = await app.start(job)
        await failure_of(handle)
        await handle.retry()  # Before the fix, the step gets all its tries again.
        await failure_of(handle)
        world.fix()
        assert (await handle.retry()).steps_again == {}
        assert await handle == "flaky"
        assert [event.reason for event in await events_of(app, "retried")] == ["failed"] * 2
    assert (world.ran["paid"], world.ran["flaky"]) == (1, 7)
    assert world.ran["unlock"] == (wrapping == "finally")
    assert len(set(world.keys["flaky"])) == 1


def _always_fails():
    raise RuntimeError("a planted bug")


async def test_nothing_that_may_happen_once_happens_again_after_the_cut(open_app, world):
    @agent
    async def child(ctx):
        world.bug()

    @agent
    async def job(ctx):
        await ctx.spawn(child).completion()
        order = ctx.uuid()
        decision = await ctx.approve("pay", {"order": str(order)})
        await world.step(ctx, "pay", order, once=True)
        await ctx.charge(usd=5)
        await ctx.exec(["true"])
        await ctx.say("paid")
        await world.step(ctx, "think")
        await ctx.charge(usd=1)
        return bool(decision)

    async with open_app(job, child) as app, app.surface(screen := Screen()):
        handle = await app.start(job)
        await app.answer((await screen.prompt()).id, True)
        await handle
        world.fix()
        assert (await handle.retry()).steps_again == {"think": 1}
        assert await handle is True
        assert (await handle.info()).usage.usd == 5 + 1 + 1
        assert len(await events_of(app, "gate_opened")) == len(await events_of(app, "said")) == 1
    assert sorted(world.ran.values()) == [1, 2]


async def test_steps_without_arguments_get_the_outcome_of_their_own_earlier_run(open_app, world):
    paid = []

    @agent
    async def price(ctx, order: str):
        world.bug(order == "a")
        return order

    @agent
    async def job(ctx):
        ends = [await ctx.spawn(price, order).completion() for order in "abc"]
        receipts = []
        for order in [end.result for end in ends if end.result]:
            receipts.append(await ctx.step(lambda o=order: paid.append(o) or o, once=True))
        return receipts

    async with open_app(job, price) as app:
        handle = await app.start(job)
        await handle
        world.fix()
        await handle.retry()
        assert await handle == ["a", "b", "c"]
    assert paid == ["b", "c", "a"]


async def test_what_a_kept_step_changed_in_place_is_changed_again(open_app, world):
    def book(ledger):
        world.ran["book"] += 1
        ledger.append("booked")

    @agent
    async def child(ctx):
        world.bug()

    @agent
    async def job(ctx):
        await ctx.spawn(child).completion()
        ledger = []
        await ctx.step(book, ledger, once=True)
        return ledger

    async with open_app(job, child) as app:
        handle = await app.start(job)
        await handle
        world.fix()
        await handle.retry()
        assert (await handle, world.ran["book"]) == (["booked"], 1)


async def test_a_step_with_once_that_was_cut_off_runs_only_if_again_names_it(open_app, checkpoints):
    @agent
    async def job(ctx):
        return await checkpoints.step(ctx, "pay", once=True, name="pay")

    async with open_app(job) as app:
        handle = await app.start(job)
        await checkpoints.reached("pay")
        await handle.stop()
        checkpoints.open("pay", "paid")
        await handle.retry()
        with pytest.raises(SessionFailed, match=r"retry with again=\['pay'\]"):
            await handle
        await handle.retry(again="pay")
        assert (await handle, checkpoints.count("pay")) == ("paid", 2)


async def test_a_step_that_was_cancelled_after_the_cut_keeps_its_key(open_app, world):
    started = asyncio.Event()

    async def hang():
        world.keys["hang"].append(current().key)
        started.set()
        if world.is_broken:
            await asyncio.Event().wait()

    @agent
    async def child(ctx):
        world.bug()

    @agent
    async def job(ctx):
        await ctx.spawn(child).completion()
        await ctx.now()
        await ctx.step(hang)

    async with open_app(job, child) as app:
        handle = await app.start(job)
        await started.wait()
        await handle.stop()
        world.fix()
        await handle.retry()
        await handle
    first, second = world.keys["hang"]
    assert first == second


async def test_again_runs_what_succeeded_and_keep_spares_what_follows(open_app, world, pipeline):
    world.fix()
    async with open_app(*pipeline) as app:
        handle = await app.start(pipeline[0], False)
        await handle
        assert await handle.retry(again=["ask"], keep=["report"]) == RetryPlan(11, 0, {"ask": 10})
        assert await handle == DOUBLES
        assert (world.ran["ask 0"], world.ran["report"]) == (2, 1)
        assert (await handle.info()).usage.tokens == 200
        await handle.retry(again=pipeline[1], keep="ask")
        assert await handle == DOUBLES
        assert (world.ran["ask 0"], world.ran["report"]) == (2, 2)
        assert (await handle.info()).usage.tokens == 200


async def test_a_child_that_the_fixed_code_no_longer_spawns_is_not_run(open_app, world):
    @agent
    async def parse(ctx, path: str):
        await world.step(ctx, "read", path)
        assert path == "right"
        return path

    @agent
    async def job(ctx):
        return await ctx.spawn(parse, "wrong" if world.is_broken else "right")

    async with open_app(job, parse) as app:
        handle = await app.start(job)
        await failure_of(handle)
        world.fix()
        await handle.retry()
        assert await handle == "right"
        with pytest.raises(InvalidCall, match="nothing to retry"):
            await handle.retry()
        assert [child.retries for child in (await handle.info()).children] == [0, 0]


async def test_siblings_that_a_failure_cancelled_go_on_but_a_stopped_one_does_not(
    open_app, world, checkpoints
):
    @agent
    async def part(ctx, name: str):
        await world.step(ctx, "begin", name)
        await checkpoints.step(ctx, name)
        world.bug(name == "bad")
        return name

    @agent
    async def job(ctx):
        stopped = ctx.spawn(part, "stopped", label="stopped")
        results = await asyncio.gather(ctx.spawn(part, "bad"), ctx.spawn(part, "slow"))
        return results, (await stopped.completion()).status

    async with open_app(job, part) as app:
        handle = await app.start(job)
        for name in ("stopped", "slow"):
            await checkpoints.reached(name)
        stopped = app.session((await handle.info()).children[0].id)
        await stopped.stop()
        checkpoints.open("bad")
        await failure_of(handle)
        world.fix()
        checkpoints.open("slow")
        checkpoints.open("stopped")
        assert (await handle.retry()).revived == 3
        assert await handle == [["bad", "slow"], "cancelled"]
        await stopped.retry()
        assert await handle == [["bad", "slow"], "completed"]
    assert set(world.ran.values()) == {1}


@pytest.mark.parametrize("strategy", ["one_for_one", "one_for_all", "rest_for_one"])
async def test_a_group_that_escalated_goes_on(open_app, world, checkpoints, strategy):
    @agent(restart=Restart(when="failure", backoff=0))
    async def member(ctx, name: str):
        world.bug(name == "bad")
        return await checkpoints.step(ctx, "member") or name

    @agent
    async def job(ctx):
        async with ctx.group(strategy, max_restarts=1) as group:
            members = [group.spawn(member, name) for name in ("first", "bad", "last")]
        return [await each for each in members]

    async with open_app(job, member) as app:
        handle = await app.start(job)
        await failure_of(handle)
        await handle.retry()
        assert "used up its restarts" in (await failure_of(handle)).error
        world.fix()
        checkpoints.open("member")
        await handle.retry()
        assert await handle == ["first", "bad", "last"]


async def test_a_graph_runs_the_failed_member_and_those_behind_it(open_app, world):
    def member(name):
        @agent(name=name)
        async def run(ctx, given):
            return await world.step(ctx, name, fails=name == "b")

        return run

    flow = graph(
        "flow",
        {name: member(name) for name in "abcd"},
        [("a", "b"), ("a", "c"), ("b", "d"), ("c", "d")],
    )
    async with open_app(flow) as app:
        handle = await app.start(flow, 1)
        await failure_of(handle)
        world.fix()
        await handle.retry()
        assert await handle == {name: name for name in "abcd"}
    assert world.ran == {"a": 1, "b": 2, "c": 1, "d": 1}


@pytest.mark.parametrize("broken", ["prepare", "complete", "agent"])
async def test_a_child_goes_through_the_context_adapter_again(open_app, world, broken):
    class Adapter:
        async def prepare(self, execution):
            world.bug(broken == "prepare")
            return Prepared(messages=["primed"])

        async def complete(self, execution, result):
            world.bug(broken == "complete")
            return [*result, "completed"]

    @agent
    async def child(ctx):
        ctx.history.append(await world.step(ctx, "work"))
        world.bug(broken == "agent")
        return list(ctx.history)

    @agent
    async def job(ctx):
        return await ctx.spawn(child)

    policy = Policy.model_validate({"delivery": {"adapter": Retry(attempts=1)}})
    async with open_app(job, child, adapter=Adapter(), policy=policy) as app:
        handle = await app.start(job)
        await failure_of(handle)
        world.fix()
        await handle.retry()
        assert await handle == ["primed", "work", "completed"]
    assert world.ran == {"work": 1}


async def test_a_revived_session_begins_with_the_state_that_it_first_began_with(open_app, world):
    @agent
    async def helper(ctx, n: int):
        world.bug(n == 2)

    @agent
    async def counter(ctx, n: int):
        ctx.state["sum"] = ctx.state.get("sum", 0) + n
        ctx.history.append(n)
        await ctx.spawn(helper, n).completion()
        return ctx.state["sum"], list(ctx.history)

    @agent
    async def job(ctx):
        last = None
        for n in (1, 2, 3):
            last = ctx.spawn(counter, n, continues=last and last.id)
            result = await last
        return result

    async with open_app(job, counter, helper) as app:
        handle = await app.start(job)
        assert await handle == [6, [1, 2, 3]]
        world.fix()
        await handle.retry()
        assert await handle == [6, [1, 2, 3]]
        await handle.retry(again=counter)
        assert await handle == [6, [1, 2, 3]]


async def test_mail_and_steers_are_handed_over_again_whether_or_not_they_were_read(open_app, world):
    @agent
    async def child(ctx):
        world.bug()

    @agent
    async def job(ctx):
        failed = (await ctx.spawn(child).completion()).status == "failed"
        mail = [(await ctx.receive()).payload]
        steers = await ctx.take_steers()
        await ctx.say("read")
        mail.append((await ctx.receive()).payload)
        assert not failed
        mail.append((await ctx.receive()).payload)
        return mail, steers + await ctx.take_steers()

    async with open_app(job, child) as app:
        handle = await app.start(job)
        await handle.steer("seen")
        await handle.send(1)
        await until(app, "said")
        await handle.steer("unseen")
        await handle.send(2)
        assert (await failure_of(handle)).pending_steer == ["unseen"]
        await handle.send(3)
        world.fix()
        await handle.retry()
        completion = await handle.completion()
        assert completion.result == [[1, 2, 3], ["seen", "unseen"]]
        assert (completion.pending_steer, await app.dead_letters()) == ([], [])


async def test_background_children_report_again_and_a_revived_one_says_so(open_app, world):
    @agent
    async def child(ctx, n: int):
        world.bug(n == 0)
        return await world.step(ctx, "work", n)

    @agent
    async def job(ctx):
        reports = []
        for n in range(2):
            ctx.spawn(child, n, background=True)
            reports.append(await ctx.receive())
        unread = ctx.spawn(child, 2, background=True)
        while (await unread.info()).status != "completed":
            await ctx.sleep(0.01)
        world.bug()
        reports.append(await ctx.receive())
        return [(each.result, each.retries, each.summary) for each in reports]

    async with open_app(job, child) as app:
        handle = await app.start(job)
        await failure_of(handle)
        world.fix()
        await handle.retry()
        assert await handle == [
            ["work 0", 1, "child was retried, and completed."],
            ["work 1", 0, "child completed."],
            ["work 2", 0, "child completed."],
        ]
        assert await app.dead_letters() == []
    assert set(world.ran.values()) == {1}


async def test_a_child_whose_ending_nobody_read_is_revived_alone(open_app, world, checkpoints):
    @agent
    async def child(ctx):
        world.bug()
        return await checkpoints.step(ctx, "child")

    @agent
    async def job(ctx):
        ctx.spawn(child, background=True)
        await checkpoints.step(ctx, "job")

    async with open_app(job, child) as app:
        handle = await app.start(job, id="job")
        failed = await until(app, "failed")
        checkpoints.open("job")
        await handle
        world.fix()
        assert (await handle.retry()).revived == 1
        await checkpoints.reached("child")
    checkpoints.open("child", "done")
    async with open_app(job, child) as app:
        assert await app.session(failed.session_id) == "done"
        info = await app.session("job").info()
        assert (info.retries, info.counts) == (0, {"completed": 2})


async def test_a_command_that_ended_with_its_session_is_reported_as_lost(open_app, world):
    @agent
    async def job(ctx):
        await ctx.exec(["sleep", "600"], background=True)
        world.bug()
        return (await ctx.receive()).lost

    async with open_app(job) as app:
        handle = await app.start(job)
        await failure_of(handle)
        world.fix()
        await handle.retry()
        assert await handle is True


async def test_a_gated_child_is_asked_about_again_only_if_nobody_answered(open_app, world):
    @agent(gated=True)
    async def risky(ctx, name: str):
        world.bug(name == "approved")
        return name

    @agent
    async def job(ctx):
        names = ("unanswered", "declined", "approved")
        return [(await ctx.spawn(risky, name).completion()).status for name in names]

    async def answer(item):
        if hasattr(item, "detail"):
            asked.append(item.detail)
            if item.detail != "unanswered" or not world.is_broken:
                await app.answer(item.id, item.detail != "declined" or asked.count("declined") > 1)

    asked, policy = [], Policy.model_validate({"approvals": {"timeout": 0.5}})
    async with open_app(job, risky, policy=policy) as app, app.surface(answer):
        handle = await app.start(job)
        assert await handle == ["refused", "refused", "failed"]
        world.fix()
        await handle.retry()
        assert await handle == ["completed", "refused", "completed"]
        assert asked == ["unanswered", "declined", "approved", "unanswered"]
        await app.session((await app.sessions(status="refused"))[0].id).retry()
        assert await handle == ["completed"] * 3


@pytest.mark.parametrize("limit", ["the session's", "asyncio's"])
async def test_work_that_timed_out_gets_its_time_again(open_app, world, checkpoints, limit):
    @agent
    async def job(ctx):
        await world.step(ctx, "paid")
        async with asyncio.timeout(0.2 if world.is_broken and limit == "asyncio's" else 600):
            return await checkpoints.step(ctx, "slow")

    @agent
    async def top(ctx):
        is_short = world.is_broken and limit == "the session's"
        return await ctx.spawn(job, timeout=0.5 if is_short else 600)

    async with open_app(top, job) as app:
        handle = await app.start(top)
        await failure_of(handle)
        world.fix()
        checkpoints.open("slow", "done")
        await handle.retry()
        assert (await handle, world.ran["paid"]) == ("done", 1)


async def test_a_spent_budget_must_be_raised_and_what_was_spent_stays_spent(
    open_app, world, pipeline
):
    world.fix()
    async with open_app(*pipeline) as app:
        handle = await app.start(pipeline[0], False, id="job", budget=Budget(tokens=35))
        with pytest.raises(SessionFailed, match=r"`retinue retry job --tokens N --usd X`$"):
            await handle
        with pytest.raises(InvalidCall, match="budget of sort is spent"):
            await handle.retry()
        await handle.retry(budget=Budget(tokens=1000))
        assert await handle == DOUBLES
        assert (await handle.info()).usage.tokens == 100


async def test_revived_work_waits_its_turn_at_the_same_limits(open_app, world):
    running = peak = 0

    async def call():
        nonlocal running, peak
        world.bug()
        running += 1
        peak = max(peak, running)
        await asyncio.sleep(0)
        running -= 1

    @agent
    async def job(ctx):
        await ctx.step(call, limiter="api")

    policy = Policy(limits=Limits(limiters={"api": Limiter(slots=1)}))
    async with open_app(job, policy=policy) as app:
        handles = [await app.start(job) for _ in range(12)]
        await asyncio.gather(*map(failure_of, handles))
        world.fix()
        await asyncio.gather(*(each.retry() for each in handles))
        await asyncio.gather(*handles)
    assert peak == 1


async def test_a_retry_that_cannot_be_made_says_why_and_changes_nothing(open_app, world, pipeline):
    @agent(restart=Restart(when="failure", max_restarts=1, backoff=0))
    async def twice(ctx):
        await ctx.spawn(pipeline[1], 1)

    async with open_app(twice, *pipeline) as app:
        done = await app.start(pipeline[1], 0)
        failed = await app.start(twice)
        await done, await failure_of(failed)
        discarded = app.session((await failed.info()).children[0].id)
        trail = await app.events()
        for error, words, call in [
            (NotFound, "No session has the id 'nope'", app.session("nope").retry()),
            (InvalidCall, "nothing to retry", done.retry()),
            (InvalidCall, "earlier attempt", discarded.retry()),
            (InvalidArgument, "again= names 'aks'", failed.retry(again=["aks"])),
            (InvalidArgument, "keep= names 'classify'", failed.retry(keep=["classify"])),
            (InvalidArgument, "Both again= and keep=", failed.retry(again="ask", keep="ask")),
            (InvalidArgument, "again=", failed.retry(again=[3])),
            (InvalidArgument, "budget", failed.retry(budget=5)),
        ]:
            with pytest.raises(error, match=words):
                await call
        assert await app.events() == trail


async def test_a_revived_tree_is_not_pruned_and_a_pruned_one_cannot_be_revived(
    open_app, world, checkpoints, clock
):
    @agent
    async def job(ctx):
        await world.step(ctx, "paid")
        world.bug()
        return await checkpoints.step(ctx, "slow")

    async with open_app(job, policy=Policy(retention=Retention(finished=3600))) as app:
        revived, left = await app.start(job), await app.start(job)
        await failure_of(revived), await failure_of(left)
        world.fix()
        await revived.retry()
        clock.skip(7200)
        await app.prune()
        checkpoints.open("slow", "done")
        assert (await revived, world.ran["paid"]) == ("done", 2)
        with pytest.raises(NotFound, match="pruned"):
            await left.retry()


async def test_agent_code_is_told_that_only_a_client_can_retry(in_agent):
    async def job(ctx):
        await ctx.session("any").retry()

    with pytest.raises(SessionFailed, match="not available in agent code"):
        await in_agent(job)

"""Every queued steer is seen once at a boundary, or comes back in `pending_steer`."""

import asyncio
import dataclasses

import pytest

from retinue import Info, Limits, Policy, Restart, agent
from tests.support import until

TEXTS = ["  first\n", 'second "quoted" \0 \udcff', "  first\n", "last"]


@agent
async def waiter(ctx):
    await ctx.receive()
    return await ctx.take_steers()


async def trail(app, receipt):
    events = await app.events(limit=100_000)
    return [each.kind for each in events if each.data.get("id") == receipt.id]


async def test_a_steer_at_any_moment_is_seen_or_returned_and_cuts_no_step(open_app, checkpoints):
    @agent
    async def work(ctx):
        seen = [await checkpoints.step(ctx, "first"), await ctx.take_steers()]
        await ctx.spawn(waiter)
        seen += [await ctx.take_steers(), await ctx.take_steers()]
        return [*seen, await checkpoints.step(ctx, "last")]

    async with open_app(work, waiter) as app:
        run = await app.start(work)
        first = await checkpoints.reached("first")
        during = await run.steer("during a step")
        first.release("whole")
        child = await until(app, "spawned", count=2)
        between = await run.steer("between steps")
        await app.session(child.session_id).send("go on")
        last = await checkpoints.reached("last")
        late = await run.steer("during the last step")
        last.release("whole too")
        end = await run.completion()
        after = await run.steer("after the end")

        assert end.result == ["whole", ["during a step"], ["between steps"], [], "whole too"]
        assert (end.status, end.pending_steer) == ("completed", ["during the last step"])
        assert (bool(late), bool(after), after.reason) == (True, False, "finished")
        assert [await trail(app, each) for each in (during, between, late, after)] == [
            ["steer_queued", "steer_seen"],
            ["steer_queued", "steer_seen"],
            ["steer_queued", "steer_returned"],
            [],
        ]


@pytest.mark.parametrize("status", ["completed", "failed", "cancelled", "timed_out"])
async def test_pending_steer_keeps_text_and_order_whatever_the_status(open_app, clock, status):
    @agent(timeout=3600)
    async def deaf(ctx):
        if (await ctx.receive()).payload == "failed":
            raise ValueError("broken")

    async with open_app(deaf) as app:
        run = await app.start(deaf)
        await until(app, "started")
        for text in TEXTS:
            assert await run.steer(text)
        if status == "timed_out":
            clock.skip(3600)
        await (run.stop() if status == "cancelled" else run.send(status))
        end = await run.completion()
    assert (end.status, end.pending_steer) == (status, TEXTS)
    assert all(text in end.summary for text in TEXTS)
    async with open_app(deaf) as app:
        assert await app.session(run.id).completion() == end


async def test_a_clean_run_has_no_pending_steer_and_no_note(open_app):
    async with open_app(waiter) as app:
        run = await app.start(waiter)
        await run.steer("seen")
        await run.send("go")
        end = await run.completion()
    assert (end.result, end.pending_steer, end.summary) == (["seen"], [], "waiter completed.")


async def test_a_steer_that_only_a_discarded_attempt_saw_comes_back(open_app):
    @agent(restart=Restart(when="failure", backoff=0))
    async def flaky(ctx):
        await ctx.receive()
        if ctx.execution.attempt == 1:
            raise ValueError(await ctx.take_steers())

    async with open_app(flaky) as app:
        run = await app.start(flaky)
        receipt = await run.steer("lost with the attempt")
        await run.send("go")
        assert (await run.completion()).pending_steer == ["lost with the attempt"]
        assert "lost with the attempt" in (await until(app, "restarted")).data["error"]
        assert await trail(app, receipt) == ["steer_queued", "steer_returned"]


async def test_a_steer_outlives_a_boundary_that_was_cancelled(open_app):
    @agent
    async def hasty(ctx):
        await ctx.receive()
        boundary = asyncio.ensure_future(ctx.take_steers())
        await asyncio.sleep(0)
        boundary.cancel()
        await ctx.now()

    async with open_app(hasty) as app:
        run = await app.start(hasty)
        await run.steer("never handed over")
        await run.send("go")
        assert (await run.completion()).pending_steer == ["never handed over"]


async def test_steers_that_race_with_the_end_are_never_both_or_neither(open_app):
    @agent
    async def work(ctx, boundaries: int):
        return [text for _ in range(boundaries) for text in await ctx.take_steers()]

    async def pester(boundaries):
        run, queued = await app.start(work, boundaries), []
        while await run.steer(text := f"steer {len(queued)}"):
            queued.append(text)
        end = await run.completion()
        assert end.result + end.pending_steer == queued
        return len(end.result)

    async with open_app(work, workers=2) as app:
        assert sum(await asyncio.gather(*map(pester, range(20)))) > 0


async def test_a_parent_gets_back_the_steers_of_a_child_that_never_ran(open_app, checkpoints):
    @agent
    async def holder(ctx):
        await checkpoints.step(ctx, "slot")

    @agent
    async def parent(ctx):
        ctx.spawn(holder)
        queued = ctx.spawn(holder)
        assert await queued.steer("too early")
        await queued.stop()
        return (await queued.completion()).pending_steer

    async with open_app(parent, holder, policy=Policy(limits=Limits(max_children=1))) as app:
        assert await app.run(parent) == ["too early"]


async def test_a_steer_never_raises_for_its_target_or_its_text(open_app):
    policy = Policy(limits=Limits(max_mailbox=1, max_payload_bytes=100))
    async with open_app(waiter, policy=policy) as app:
        run = await app.start(waiter)
        for id in ("nobody", "", "\0", "\udcff", "x" * 10_000):
            assert (await app.session(id).steer("hello")).reason == "unknown_session"
        texts = ["", " \n", "x" * 101, "fits", "one too many"]
        reasons = [(await run.steer(text)).reason for text in texts]
    assert reasons == ["empty_text", "empty_text", "payload_too_large", None, "mailbox_full"]


async def test_a_session_steers_only_its_descendants(open_app):
    @agent
    async def middle(ctx, sibling: str):
        targets = [sibling, ctx.execution.parent_id, ctx.execution.id, "nobody", "", "\0"]
        reasons = [(await ctx.session(id).steer("no")).reason for id in targets]
        child = ctx.spawn(waiter)
        await ctx.send(ctx.execution.parent_id, child.id)
        return [reasons, await child]

    @agent
    async def root(ctx):
        child = ctx.spawn(middle, ctx.spawn(waiter).id)
        mail = asyncio.ensure_future(ctx.receive())
        await asyncio.wait([mail, asyncio.ensure_future(child)], return_when="FIRST_COMPLETED")
        if mail.done():
            grandchild = ctx.session(mail.result().payload)
            await grandchild.steer("from above")
            await grandchild.send("go")
        return await child

    async with open_app(root, middle, waiter) as app:
        reasons, seen = await app.run(root)
    assert reasons == ["forbidden"] * 3 + ["unknown_session"] * 3
    assert seen == ["from above"]


def test_info_shows_no_token_and_no_incarnation():
    names = " ".join(field.name for field in dataclasses.fields(Info))
    assert "token" not in names
    assert "incarnation" not in names

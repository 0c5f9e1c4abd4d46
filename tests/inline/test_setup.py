"""Opening a store without part of its set-up blocks the work that needs it, and loses nothing."""

import contextlib

import pytest

from retinue import Approvals, Limiter, Limits, Policy, Prepared, agent, current
from retinue.testing import TestApp


class Adapter:
    def prepare(self, execution):
        return Prepared(config={"tenant": "acme"})


@agent
async def child(ctx, need: str):
    if need == "limiter":
        return await ctx.step(str, "done", limiter="api")
    if need in ("lifespan", "once"):
        return await ctx.step(lambda: current().deps["word"], once=need == "once")
    if need == "adapter":
        return ctx.config["tenant"] and "done"
    return "done"


@agent
async def parent(ctx, need: str):
    await ctx.sleep(60)
    with contextlib.suppress(Exception):
        return await ctx.spawn(child, need)


SETUPS = {
    "limiter": {"policy": Policy(limits=Limits(limiters={"api": Limiter(slots=2)}))},
    "lifespan": {"deps": {"word": "done"}},
    "once": {"deps": {"word": "done"}},
    "adapter": {"adapter": Adapter()},
    "approvals": {"policy": Policy(approvals=Approvals(require=["child"], auto=True))},
    "limits": {"policy": Policy(limits=Limits(max_depth=20))},
    "agent": {},
}


async def begin(store, need):
    async with TestApp([parent, child], store=store, **SETUPS[need]) as app:
        await app.start(parent, need, id="run")
        await app.settle()


@pytest.mark.parametrize("need", SETUPS)
async def test_work_waits_for_an_opening_that_has_what_it_needs(store, need):
    await begin(store, need)
    async with TestApp([parent] if need == "agent" else [parent, child], store=store) as app:
        await app.advance(3600)
        (blocked,) = await app.sessions(status="blocked")
        assert blocked.reason == ("unknown_agent" if need == "agent" else "missing_setup")
    async with TestApp([parent, child], store=store, **SETUPS[need]) as app:
        assert await app.session("run") == "done"


@pytest.mark.parametrize(
    ("need", "instead"),
    [
        ("approvals", {"policy": Policy(approvals=Approvals())}),
        ("limits", {"policy": Policy(limits=Limits())}),
    ],
)
async def test_a_part_that_is_dropped_on_purpose_blocks_nothing(store, need, instead):
    await begin(store, need)
    async with TestApp([parent, child], store=store, **instead) as app:
        assert await app.session("run") == "done"


async def test_work_that_does_not_use_the_lifespan_goes_on_without_it(store):
    async with TestApp([parent, child], store=store, deps={}) as app:
        await app.start(parent, "nothing", id="run")
    async with TestApp([parent, child], store=store) as app:
        assert await app.session("run") == "done"


async def test_a_misspelt_limiter_in_a_new_run_fails_at_once_even_after_a_crash():
    async with TestApp([child]) as app:
        await app.crash()
        end = await (await app.start(child, "limiter")).completion()
    assert (end.status, "No limiter is named 'api'" in end.error) == ("failed", True)

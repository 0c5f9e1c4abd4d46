"""`replay_store` tells, before a deploy, which unfinished sessions new code would block."""

import pytest
from loguru import logger

from retinue import Prepared, StoreError, agent, conversation
from retinue.testing import TestApp, replay_store
from tests.postgres import server as postgres

LARGE = "x" * 100_000


def version(ran, *, extra=None, input_type=str):
    def work(name):
        ran.append(name)
        return LARGE

    @agent
    async def job(ctx, text: input_type):
        if extra == "bare" or (extra == "patched" and await ctx.patched("check")):
            await ctx.step(work, "check")
        print("noise", len(await ctx.step(work, ctx.config.get("tenant"))))
        logger.warning("noise")
        await ctx.approve("go on")
        await ctx.step(work, "last")

    @conversation
    async def chat(ctx, turn):
        ctx.history.append(turn.text)
        if turn.text == "work":
            await ctx.spawn(job, f"{len(ctx.history)} {LARGE}")

    return job, chat


class Tenants:
    async def prepare(self, execution):
        return Prepared(config={"tenant": "acme"})


@pytest.fixture
async def app(retinue_app, store):
    """It stays open, with one conversation idle and another waiting for a child at a gate."""
    app = await retinue_app(version([]), store=store, adapter=Tenants())
    await app.route("idle", principal="ann").ask("hello")
    await app.route("busy", principal="bob").ask("hello")
    await app.route("busy", principal="bob").send("work")
    await app.settle()
    return app


async def misfits(store, agents, adapter=Tenants()):  # noqa: B008
    return [
        (each.agent, each.reason) for each in await replay_store(store, agents, adapter=adapter)
    ]


@pytest.mark.parametrize("extra", [None, "patched"])
async def test_code_that_fits_passes_and_nothing_runs_or_changes(app, store, extra):
    ran, events = [], await app.events()
    assert await misfits(store, version(ran, extra=extra)) == []
    assert (ran, await app.events()) == ([], events)


async def test_it_names_the_session_that_the_deploy_then_blocks(app, store, retinue_app):
    ran, prompt = [], await app.next_prompt()
    (misfit,) = await replay_store(store, version(ran, extra="bare"), adapter=Tenants())
    assert (misfit.session_id, ran) == (prompt.session_id, [])

    await app.shutdown()
    app = await retinue_app(version(ran, extra="bare"), store=store, adapter=Tenants())
    await app.answer(prompt.id, True)
    await app.settle()
    (blocked,) = await app.sessions(status="blocked")
    assert (blocked.id, blocked.reason) == (misfit.session_id, misfit.reason)
    assert blocked.error == misfit.error


async def test_agents_that_are_gone_and_types_that_changed_are_found(app, store):
    job, _ = version([], input_type=int)
    assert await misfits(store, [job]) == [
        ("chat", "unknown_agent"),
        ("chat", "unknown_agent"),
        ("job", "replay_mismatch"),
    ]


async def test_the_adapter_gives_a_child_its_config_or_denies_it(app, store):
    class Denying:
        async def prepare(self, execution):
            raise PermissionError

    assert await misfits(store, version([]), None) == [("job", "replay_mismatch")]
    assert await misfits(store, version([]), Denying()) == [("job", "access_denied")]


async def test_a_postgresql_store_is_read_while_its_deployment_runs():
    with postgres.running() as server:
        url = server.url()
        with pytest.raises(StoreError, match="no deployment named"):
            await replay_store(url, [])
        async with TestApp(version([]), store=url, adapter=Tenants()) as app:
            await app.route("busy", principal="bob").send("work")
            prompt = await app.next_prompt()
            assert await misfits(url, version([])) == []
            assert await misfits(url, version([], extra="bare")) == [("job", "replay_mismatch")]
            assert await app.answer(prompt.id, True)


async def test_what_is_no_store_is_refused_and_none_is_made(tmp_path):
    with pytest.raises(StoreError, match="no store at"):
        await replay_store(tmp_path / "missing.db", [])
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "notes").write_text("my notes\n" * 100)
    with pytest.raises(StoreError, match="Cannot read"):
        await replay_store(tmp_path / "notes", [])

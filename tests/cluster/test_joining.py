"""Clients and owners on a cluster that is already running."""

import asyncio
import socket

import pytest

from retinue import (
    InvalidArgument,
    InvalidPayload,
    NotFound,
    Retinue,
    RetinueError,
    StartFailed,
    agent,
)
from retinue.client.direct import build
from retinue.runtimes import cluster
from tests.support import events_of, reach, until


@agent
async def double(ctx, n: int) -> tuple[int, int]:
    return n, n


async def test_a_second_owner_is_told_to_connect_and_can(open_app, tmp_path):
    async with open_app(double, workers=1):
        with pytest.raises(StartFailed, match=r"Retinue\.connect"):
            async with open_app(double, store=tmp_path / "other.db"):
                pass
        async with Retinue.connect() as plain, Retinue.connect(agents=[double]) as typed:
            assert (await plain.run("double", 1), await typed.run(double, 2)) == ([1, 1], (2, 2))
            with pytest.raises(InvalidPayload, match="not of type 'integer'"):
                await plain.start("double", "one")
    with pytest.raises(NotFound, match="No deployment named 'default'"):
        async with Retinue.connect():
            pass


async def test_a_client_of_another_release_is_refused_and_told_what_to_do(open_app, monkeypatch):
    async with open_app(double, workers=1) as app:
        monkeypatch.setattr(build, "digest", lambda: "another build")
        with pytest.raises(RetinueError, match="Install the same release") as refusal:
            async with Retinue.connect():
                pass
        assert refusal.value.code == "other_release"
        assert await app.run(double, 1) == (1, 1)


async def test_a_detached_deployment_needs_a_cluster_that_outlives_the_process(open_app):
    with pytest.raises(InvalidArgument, match="ray start"):
        async with open_app(double, detached=True):
            pass


@pytest.mark.parametrize("retinue_changed", [False, True])
async def test_an_upgrade_cuts_no_step_and_moves_the_session_to_the_new_code(
    store, checkpoints, monkeypatch, retinue_changed
):
    address = checkpoints.address

    def deployment(version):
        @agent
        async def job(ctx) -> list[str]:
            first = await ctx.step(lambda: reach(address, "first") or version, once=True)
            return [first, await ctx.step(lambda: version)]

        options = {"store": store, "runtime": "auto", "workers": 1, "detached": True}
        return Retinue([job], version=version, **options)

    async with deployment("old") as app:
        await app.start("job", id="job")
    async with Retinue.connect() as client:
        try:
            await checkpoints.reached("first")
            if retinue_changed:
                monkeypatch.setattr(build, "digest", lambda: "another build")

            async def release():
                await until(client, "worker_draining")
                checkpoints.open("first")

            releasing = asyncio.ensure_future(release())
            async with deployment("new"):
                await releasing
            assert await client.session("job") == ["old", "new"]
            assert await events_of(client, "restarted") == await client.check() == []
        finally:
            await client.shutdown()


@pytest.mark.parametrize("listening", [False, True])
def test_a_wrong_address_is_one_clear_error(listening):
    with socket.socket() as other:
        other.bind(("127.0.0.1", 0))
        if listening:
            other.listen()
        with pytest.raises(StartFailed, match="No Ray cluster answers"):
            cluster._probe(f"127.0.0.1:{other.getsockname()[1]}")

"""The gateway and the console in front of a real cluster."""

import os
import signal

from playwright.async_api import expect

from retinue import Retinue, agent
from retinue.runtimes import local
from tests.gateway.browsing import button, console
from tests.gateway.served import serving
from tests.gateway.test_serve import SECRET, server
from tests.support import kill, until


@agent
async def asker(ctx):
    return [(await ctx.approve(action)).reason for action in ("before", "after")]


async def test_the_console_and_a_client_go_on_through_a_killed_supervisor(open_app):
    async with (
        open_app(asker, workers=1) as app,
        serving(app) as served,
        served.client() as client,
        console(served.url, "#/prompts") as page,
    ):
        run, cards = await client.start("asker"), page.get_by_role("article")
        await expect(cards).to_contain_text(["before"])
        pid = (await client.health()).supervisor.pid
        os.kill(pid, signal.SIGSTOP)  # So that it stays away for as long as the page needs.
        try:
            await expect(page.get_by_role("alert")).to_contain_text("supervisor does not answer")
            await button(cards, "Approve").click()
        finally:
            kill(pid)
        await expect(cards).to_contain_text(["approved", "after"])
        await expect(page.locator(".connection")).to_have_text("Live")
        await button(cards, "Decline").click()
        assert await run == ["approved", "declined"]
        assert (await client.health()).supervisor.pid != pid


async def test_serve_fronts_a_detached_deployment_through_an_upgrade(store, tmp_path):
    import ray  # Only now: the cluster's fixture sets what Ray reads at import.

    def deployment(version):
        async def say_version(ctx):
            return version

        options = {"store": store, "runtime": "auto", "workers": 1, "detached": True}
        return Retinue([agent(name=version)(say_version)], version=version, **options)

    address = ray.get_runtime_context().gcs_address
    keys = {"RETINUE_TOKEN": SECRET, **local._QUIET, "RAY_AUTH_TOKEN": local._TOKEN}
    async with deployment("old"), Retinue.connect() as operator:
        try:
            async with (
                server(tmp_path, "--runtime", address, **keys) as (process, url),
                Retinue.connect(url=url, token=SECRET) as client,
            ):
                assert await client.run("old") == "old"
                async with deployment("new") as app:
                    await app.start("new", id="direct")
                await until(client, "completed", "direct")
                assert await client.session("direct") == await client.run("new") == "new"
            assert process.returncode == 0
            assert await operator.run("new") == "new"
        finally:
            await operator.shutdown()

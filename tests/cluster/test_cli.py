from retinue import Retinue
from retinue.runtimes import local
from tests.cli.agents import asker, lead
from tests.cli.conftest import cli  # noqa: F401
from tests.cli.terminal import SecondTerminal
from tests.cli.test_operating import at_the_gate
from tests.programs.clusters import quiet_home
from tests.support import kill


async def test_second_terminal_reaches_a_run_on_ray_across_a_supervisors_restart(open_app, cli):  # noqa: F811
    async with open_app(lead, asker, workers=1) as app:
        handle, child, prompt = await at_the_gate(app)
        kill((await cli.json("status"))["supervisor"]["pid"])
        await cli.out("steer", child, "gently")
        await cli.out("approve", prompt)
        assert await handle == ["approved", "", "gently"]


async def test_detached_deployment_is_reached_by_its_clusters_address(store, cli, tmp_path):  # noqa: F811
    import ray  # Only after the local runtime has, which keeps it on loopback.

    address = ray.get_runtime_context().gcs_address
    variables = {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": local._TOKEN}
    by_ray = SecondTerminal(
        tmp_path, "--runtime", address, **variables, **quiet_home(tmp_path / "home")
    )
    options = {"store": store, "runtime": address, "detached": True, "workers": 1}
    async with Retinue([lead, asker], **options) as app:
        try:
            handle, _, prompt = await at_the_gate(app)
            assert "--runtime" in await cli.error(1, "approve", prompt)
            assert await by_ray.out("approve", prompt) == f"Approved {prompt}.\n"
            await handle
            assert "approved by the operator" in await by_ray.out("explain", prompt)
        finally:
            await app.shutdown()

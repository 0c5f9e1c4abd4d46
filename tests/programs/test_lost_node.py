import json

from tests.programs.drivers import driver, only_loopback

pytestmark = only_loopback

# This cluster is the user's own, so the runtime leaves its settings alone.
QUIET = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "",
}


async def test_a_lost_node_uses_no_restart(tmp_path, checkpoints):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "ray_bootstrap_config.yaml").write_text("{}")
    async with driver(tmp_path, checkpoints, program="two_nodes.py", **QUIET) as program:
        (await checkpoints.reached("node lost")).release()
        checkpoints.open("work", "done")
        output, errors = await program.communicate()
    assert program.returncode == 0, errors.decode()
    [report] = [line for line in output.decode().splitlines() if line.startswith("{")]
    assert json.loads(report) == {"ends": ["done"], "losses": ["node_lost"], "left_running": True}

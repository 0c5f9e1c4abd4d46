"""Deployments on a Ray cluster that the user started."""

import json

from tests.programs.clusters import quiet_home
from tests.programs.drivers import driver, only_loopback

pytestmark = only_loopback


def reports(output):
    return [json.loads(line) for line in output.decode().splitlines() if line.startswith("{")]


async def test_a_lost_node_uses_no_restart(tmp_path, checkpoints):
    quiet = quiet_home(tmp_path / "home")
    async with driver(tmp_path, checkpoints, program="two_nodes.py", **quiet) as program:
        (await checkpoints.reached("node lost")).release()
        checkpoints.open("work", "done")
        output, errors = await program.communicate()
    assert program.returncode == 0, errors.decode()
    assert reports(output) == [{"ends": ["done"], "losses": ["node_lost"], "left_running": True}]
    assert "a SQLite file, so the supervisor is pinned to this node" in errors.decode()


async def test_another_version_of_ray_or_python_is_one_clear_error(tmp_path, checkpoints):
    quiet = quiet_home(tmp_path / "home")
    async with driver(tmp_path, checkpoints, program="other_versions.py", **quiet) as program:
        output, errors = await program.communicate()
    assert program.returncode == 0, errors.decode()
    of_ray, of_python = (each["refusal"] for each in reports(output))
    assert "Cannot join the Ray cluster" in of_ray and "Ray: 2.0.0" in of_ray
    assert "Cannot join the Ray cluster" in of_python and "Python: 3.8.0" in of_python

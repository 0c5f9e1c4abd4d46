"""Deployments on a Ray cluster that the user started."""

import asyncio
import json

import pytest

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


@pytest.mark.timeout(600)
async def test_rays_autoscaler_adds_nodes_for_a_backlog_and_takes_them_away_again(
    tmp_path, checkpoints
):
    variables = {**quiet_home(tmp_path / "home"), "RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": "t"}
    async with driver(tmp_path, checkpoints, program="autoscaled.py", **variables) as program:
        ending = asyncio.ensure_future(program.communicate())
        grown = asyncio.ensure_future(checkpoints.reached("grown"))
        await asyncio.wait([ending, grown], return_when=asyncio.FIRST_COMPLETED)
        checkpoints.open("grown")
        checkpoints.open("work")
        output, errors = await ending
    assert program.returncode == 0, errors.decode()
    assert reports(output) == [{"nodes": [1, 3], "used": 3, "losses": 0, "check": []}]
    assert checkpoints.count("work") == 12

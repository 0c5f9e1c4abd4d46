"""Ray's memory monitor, a cleaned temporary folder, and a deployer that dies."""

import pytest

from tests.programs.clusters import quiet_home
from tests.programs.drivers import driver, only_loopback
from tests.programs.test_users_cluster import reports

pytestmark = only_loopback


@pytest.fixture
def report_of(tmp_path, checkpoints):
    async def report_of(fault, **settings):
        settings |= {"program": "worker_faults.py", "FAULT": fault, **quiet_home(tmp_path / "home")}
        async with driver(tmp_path, checkpoints, **settings) as program:
            output, errors = await program.communicate()
        assert program.returncode == 0, errors.decode()
        [report] = reports(output)
        return report

    return report_of


@pytest.mark.alone  # It takes gigabytes, and Ray counts the memory of other tests too.
async def test_a_session_that_the_memory_monitor_keeps_killing_fails_with_that_cause(report_of):
    report = await report_of("out_of_memory")
    assert (report["reason"], set(report["losses"])) == ("restart_limit", {"out_of_memory"})
    assert "running out of memory" in report["error"]


async def test_a_worker_that_ray_can_never_launch_is_given_up_and_reported(report_of):
    report = await report_of("cleaned_folder")
    assert "'default'" in report["early"]
    assert "temporary folder" in report["late"]
    assert (report["locked"], report["others"]) == (True, "go on")


async def test_work_goes_on_if_the_deployer_dies_once_it_has_paused_it(report_of):
    report = await report_of("dying_deployer", DIES="once work is paused")
    assert "upgrade" in report["problem"]
    assert (report["reply"], report["version"], report["problems"]) == ("still here", "1", [])


async def test_an_upgrade_is_carried_through_if_the_deployer_dies_with_the_supervisor(report_of):
    report = await report_of("dying_deployer", DIES="with the old supervisor")
    assert (report["reply"], report["version"]) == ("still here", "2")

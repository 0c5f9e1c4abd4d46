import json

from tests.processes import descendants, pids_of_tree, survivors
from tests.programs.drivers import driver, only_loopback
from tests.support import kill

pytestmark = only_loopback


async def test_a_killed_driver_leaves_no_process_and_its_store_goes_on_at_step_three(
    tmp_path, checkpoints
):
    for number in (1, 2, 4):
        checkpoints.open(f"step {number}", number)

    async with driver(tmp_path, checkpoints, PYTHONHASHSEED="1") as first:
        cut = await checkpoints.reached("step 3")
        tree = await pids_of_tree(checkpoints)
        family = descendants(first.pid)
        assert {cut.pid, *tree} < set(family)
        kill(first.pid)
        assert await survivors(family) == []

    checkpoints.open("step 3", 3)
    async with driver(tmp_path, checkpoints, PYTHONHASHSEED="2") as second:
        output, errors = await second.communicate()
    assert second.returncode == 0, errors.decode()
    result = [[1, 2, 3, 4], "outcome_unknown"]
    assert json.loads(output) == {"result": result, "restarts": 0, "check": []}
    assert [checkpoints.count(f"step {number}") for number in (1, 2, 3, 4)] == [1, 1, 2, 1]
    assert checkpoints.count("command") == 1
    assert list((tmp_path / "home").iterdir()) == []

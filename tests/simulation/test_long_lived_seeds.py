import pytest

from tests.simulation.long_lived import run_long_lived_seed

SEEDS = 40
AT_A_TIME = 10


@pytest.mark.parametrize("first", range(0, SEEDS, AT_A_TIME))
def test_every_seed_of_long_lived_work_keeps_every_guarantee(first):
    for seed in range(first, first + AT_A_TIME):
        outcome = run_long_lived_seed(seed)
        if outcome.violations:
            pytest.fail(outcome.story(), pytrace=False)

import os
import subprocess
import sys

import pytest

from tests.simulation import mutations
from tests.simulation.long_lived import run_long_lived_seed
from tests.simulation.retries import run_retry_seed
from tests.simulation.scaling import run_scaling_seed
from tests.simulation.simulation import run_seed

SEEDS = 240
LONG_LIVED_SEEDS = 40
RETRY_SEEDS = 100
SCALING_SEEDS = 30
AT_A_TIME = 10


def batches(count):
    """The first seed of each batch. All but the first tenth of the seeds are slow."""
    return [
        pytest.param(first, marks=[pytest.mark.slow] if first >= count // 10 else [])
        for first in range(0, count, AT_A_TIME)
    ]


def check_batch(run, first):
    for seed in range(first, first + AT_A_TIME):
        outcome = run(seed)
        if outcome.violations:
            pytest.fail(outcome.story(), pytrace=False)


@pytest.mark.parametrize("first", batches(SEEDS))
def test_every_seed_keeps_every_guarantee(first):
    check_batch(run_seed, first)


@pytest.mark.parametrize("first", batches(LONG_LIVED_SEEDS))
def test_every_seed_of_long_lived_work_keeps_every_guarantee(first):
    check_batch(run_long_lived_seed, first)


@pytest.mark.parametrize("first", batches(RETRY_SEEDS))
def test_every_seed_of_retries_keeps_every_guarantee(first):
    check_batch(run_retry_seed, first)


@pytest.mark.parametrize("first", batches(SCALING_SEEDS))
def test_every_seed_of_autoscaling_keeps_every_guarantee(first):
    check_batch(run_scaling_seed, first)


def test_a_group_shrinks_while_launches_are_held_back_after_a_loss():
    assert run_scaling_seed(1400).violations == []


RACES = {
    "a parent reads a failure between a retry's plan and its command": (189, 736, 1087),
    "a step is about to begin as a pause is confirmed": (792,),
    "a supervisor is replaced before a pause is confirmed": (390,),
}


@pytest.mark.parametrize("race", RACES)
def test_rare_races_of_retries_and_pauses(race):
    assert [each for seed in RACES[race] for each in run_retry_seed(seed).violations] == []


def test_a_seed_gives_one_history_in_any_process_and_with_any_hash_seed():
    seeds = range(12)
    program = (
        "from tests.simulation.simulation import run_seed\n"
        f"print(*[run_seed(seed).digest for seed in reversed({seeds})][::-1])"
    )
    here = [run_seed(seed).digest for seed in seeds]
    for hash_seed in ("1", "2"):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", program]
        assert subprocess.check_output(command, env=environment, text=True).split() == here
    assert len(set(here)) == len(seeds)


@pytest.mark.parametrize("name", mutations.MUTATIONS)
def test_each_mutation_still_fits_the_source(name):
    edits = mutations.MUTATIONS[name]
    for path, old in zip(edits[::3], edits[1::3], strict=True):
        assert old in (mutations.ROOT / path).read_text()

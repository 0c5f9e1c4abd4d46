"""python -m tests.simulation SEED replays one seed; FIRST LAST runs all from one to the other."""

import sys

from loguru import logger

from tests.simulation.long_lived import run_long_lived_seed
from tests.simulation.retries import run_retry_seed
from tests.simulation.scaling import run_scaling_seed
from tests.simulation.simulation import run_seed


def main(first, last=None):
    logger.remove()
    failed = []
    for seed in range(first, (first if last is None else last) + 1):
        outcome = run_seed(seed)
        for run_other in (run_long_lived_seed, run_retry_seed, run_scaling_seed):
            if not outcome.violations and (other := run_other(seed)).violations:
                outcome = other
        if outcome.violations:
            failed.append(seed)
            print(outcome.story(length=10**6 if last is None else 0), flush=True)
        elif last is None:
            print(f"Seed {seed} passed. Its history's digest is {outcome.digest}.")
    if last is not None:
        print(f"{last - first + 1:,} seeds ran, and {len(failed)} failed: {failed[:20]}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

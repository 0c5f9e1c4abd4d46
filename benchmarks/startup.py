"""`retinue run` of an agent that does nothing, from the shell's prompt to the next."""

import subprocess
import sys
import time
from pathlib import Path

from benchmarks.measuring import ROUNDS, check, hand_back

AGENT = "import retinue\n\n@retinue.agent\nasync def one(ctx) -> int:\n    return 1\n"
RUN = ["-m", "retinue", "run", "trivial.py:one"]
BARE_RAY = "import ray; ray.init(address='local', include_dashboard=False); print(1)"


def seconds(*arguments: str) -> float:
    began = time.perf_counter()
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True)
    check(done.stdout, "1\n")
    return time.perf_counter() - began


def main() -> None:
    Path("trivial.py").write_text(AGENT)
    on_ray = [seconds(*RUN) - seconds("-c", BARE_RAY) for _ in range(1 + ROUNDS)]
    inline = [seconds(*RUN, "--runtime", "inline") for _ in range(1 + ROUNDS)]
    hand_back({"startup ray": on_ray[1:], "startup inline": inline[1:]})


if __name__ == "__main__":
    main()

"""From the shell's prompt to the next: an agent that does nothing, and the audit."""

import shutil
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

from benchmarks.measuring import ROUNDS, check, hand_back

AGENT = "import retinue\n\n@retinue.agent\nasync def one(ctx) -> int:\n    return 1\n"
RUN = ["-m", "retinue", "run", "trivial.py:one"]
BARE_RAY = "import ray; ray.init(address='local', include_dashboard=False); print(1)"
AUDIT = str(Path(__file__).parents[1] / "examples" / "audit.py")
PLAIN_AUDIT = """
import sys
from examples.audit import File, find_packages, measure, report

def measure_or_note(path):
    try:
        return measure(path)
    except Exception as error:
        return File(path=path, error=repr(error))

packages = find_packages(sys.argv[1])
print(report(sys.argv[1], {name: [*map(measure_or_note, packages[name])] for name in packages}))
"""


def timed(*arguments: str) -> tuple[float, str]:
    shutil.rmtree(".retinue", ignore_errors=True)
    began = time.perf_counter()
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True)
    return time.perf_counter() - began, done.stdout


def seconds(*arguments: str) -> float:
    taken, output = timed(*arguments)
    check(output, "1\n")
    return taken


def audit_against_a_loop() -> float:
    subject = str(Path(sysconfig.get_path("stdlib")).resolve())
    ours, report = timed(AUDIT, subject)
    plain, expected = timed("-c", PLAIN_AUDIT, subject)
    # The errors that follow are worded differently.
    check(report.partition("Files that")[0], expected.partition("Files that")[0])
    return ours / plain


def main() -> None:
    Path("trivial.py").write_text(AGENT)
    pairs = [(seconds(*RUN), seconds("-c", BARE_RAY)) for _ in range(1 + ROUNDS)][1:]
    inline = [seconds(*RUN, "--runtime", "inline") for _ in range(1 + ROUNDS)][1:]
    hand_back(
        {
            "startup": [ours for ours, _ in pairs],
            "startup ray": [ours / bare for ours, bare in pairs],
            "startup inline": inline,
            "startup audit": [audit_against_a_loop() for _ in range(3)],
        }
    )


if __name__ == "__main__":
    main()

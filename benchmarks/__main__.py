"""Measure Retinue, and its peers beside it. Figures compare only within one run."""

import argparse
import importlib.util
import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import WORKLOADS

PARTS = (*WORKLOADS, "conversations", "memory", "recovery", "llm")
PEERS = {"dbos": "DBOS", "langgraph": "LangGraph"}
LEAST_LEAD = {"fanout": 5, "steps": 5}
# What each figure is, its unit, and its limit.
LIMITS = {
    "worker empty": ("killed worker to new progress", "s", 3),
    "supervisor empty": ("killed supervisor to new progress", "s", 5),
    "worker full": ("killed worker, with 1,000,000 finished sessions", "s", 3),
    "supervisor full": ("killed supervisor, with 1,000,000 finished sessions", "s", 5),
    "reply": ("message to reply", "ms", 20),
    "refusal": ("refusal for no surface", "ms", 20),
    "long": ("1,000th turn against the 10th", "times", 2),
    "timer": ("session that waits on a timer", "KiB", 30),
    "child": ("session that waits on a child (4 in 5 do)", "KiB", 30),
    "idle": ("idle conversation, of 10,000", "KiB", 1),
    "request": ("added to a model request and its tool call", "ms", 10),
    "limited": ("the same, through a limiter", "ms", 10),
    "growth": ("store growth in turns 251 to 500 against 1 to 250", "times", 1.2),
}

Samples = dict[str, list[float]]


def measure(module: str, *arguments: str) -> Samples:
    """In a process and a folder of its own. TMPDIR says on which disk."""
    print("Running", module, *arguments, file=sys.stderr, flush=True)
    paths = [str(Path(__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths), "LANGSMITH_TRACING": "false"}
    argv = [sys.executable, "-m", f"benchmarks.{module}", *arguments]
    with tempfile.TemporaryDirectory(prefix="retinue-benchmark-") as folder:
        done = subprocess.run(argv, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(f"benchmarks.{module} failed with status {done.returncode}.")
    samples: Samples = json.loads(done.stdout.splitlines()[-1])
    return samples


def summary(samples: list[float]) -> str:
    """The median, with the range of a few samples or the middle 90% of many."""
    middle = statistics.median(samples)
    form = ",.0f" if middle >= 100 else ".2f"
    if len(samples) == 1:
        return f"{middle:{form}}"
    spread = sorted(samples) if len(samples) < 100 else statistics.quantiles(samples, n=20)
    return f"{middle:{form}} ({spread[0]:{form}} to {spread[-1]:{form}})"


def verdict(target: str, is_met: bool) -> str:
    return f"{target}: {'met' if is_met else 'MISSED'}"


def compared(names: list[str], peers: list[str]) -> Iterator[list[str]]:
    ours = measure("on_retinue", *names)
    theirs = [measure(f"on_{peer}", *names) for peer in peers]
    heads = [head for peer in peers for head in (PEERS[peer], "lead")]
    yield ["Workload", "Unit", "Retinue", *heads, "Target"]
    for name in names:
        unit = WORKLOADS[name].unit
        row, leads = [name, unit, summary(ours[name])], []
        for peer in theirs:
            ratio = statistics.median(ours[name]) / statistics.median(peer[name])
            leads.append(1 / ratio if unit == "ms" else ratio)
            row += [summary(peer[name]), f"{leads[-1]:.1f}x"]
        least = LEAST_LEAD.get(name) if leads else None
        yield [*row, verdict(f"{least}x", min(leads) >= least) if least else ""]


def limited(samples: Samples) -> Iterator[list[str]]:
    yield ["Figure", "Unit", "Retinue", "Target"]
    for name, taken in samples.items():
        what, unit, limit = LIMITS[name]
        yield [
            what,
            unit,
            summary(taken),
            verdict(f"<= {limit}", statistics.median(taken) <= limit),
        ]


def print_table(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print()
    for row in (rows[0], ["-" * width for width in widths], *rows[1:]):
        print(f"| {' | '.join(map(str.ljust, row, widths))} |", flush=True)


def parse() -> tuple[list[str], list[str]]:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; or all")
    parser.add_argument("--no-peers", action="store_true", help="measure Retinue alone")
    given = parser.parse_args()
    parts = list(PARTS) if given.parts in ([], ["all"]) else given.parts
    if unknown := set(parts) - set(PARTS):
        parser.error(f"There is no part {min(unknown)!r}. There are: {', '.join(PARTS)}.")
    peers = [] if given.no_peers or WORKLOADS.keys().isdisjoint(parts) else list(PEERS)
    if missing := [peer for peer in peers if importlib.util.find_spec(peer) is None]:
        parser.error(f"{missing[0]} is not installed. Install the bench group, or pass --no-peers.")
    return parts, peers


def main() -> None:
    parts, peers = parse()
    print(f"{os.cpu_count()} CPUs, {platform.platform()}, Python {platform.python_version()}")
    if names := [name for name in WORKLOADS if name in parts]:
        print_table(list(compared(names, peers)))
    samples = measure("conversations") if "conversations" in parts else {}
    for name in ("timer", "child", "idle") if "memory" in parts else ():
        samples |= measure("memory", name)
    if "llm" in parts:
        samples |= measure("llm")
    for store in ("empty", "full") if "recovery" in parts else ():
        samples |= measure("recovery", store)
    if samples:
        print_table(list(limited(samples)))


if __name__ == "__main__":
    main()

"""Measure Retinue, and its peers beside it. Figures compare only within one run."""

import argparse
import importlib.util
import json
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import tables
from benchmarks.measuring import POSTGRES_URL, WORKLOADS, Samples

# With the package that each needs.
PEERS = {"Restate": "restate", "DBOS": "dbos", "LangGraph": "langgraph", "Temporal": "temporalio"}
# A round of these takes the slower peers minutes, so only the fastest runs them.
WIDE = ("fanout-200", "steps-200")
# The parts that have no peer. Each command is a module of this package, with its arguments.
ALONE = {
    "map": ["scale map"],
    "parked": ["scale parked timer", "scale parked gate", "scale ray"],
    "history": ["history"],
    "migration": ["migration"],
    "finding": ["finding"],
    "neighbours": [f"neighbours {work}" for work in ("stop", "map", "gather", "large")],
    "replay": ["scale replay"],
    "retry": ["retries"],
    "startup": ["startup", "reopening"],
    "nodes": ["across_nodes"],
    "crowd": ["many_agents"],
    "conversations": ["conversations"],
    "memory": ["memory timer", "memory child", "memory idle"],
    "schedules": ["long_lived idle", "scale ray", "long_lived burst"],
    "months": ["long_lived loop", "long_lived state"],
    "llm": ["llm", "frameworks"],
    "recovery": ["recovery empty", "recovery full"],
    "channels": ["channels"],
    "gateway": ["gateway"],
    "tenants": ["tenants"],
}
PARTS = ("sqlite", "postgres", *ALONE)


def measure(command: str, **variables: str) -> Samples:
    """In a process and a folder of its own. TMPDIR says on which disk."""
    print("Running", command, file=sys.stderr, flush=True)
    paths = [str(Path(__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    variables |= {"PYTHONPATH": os.pathsep.join(paths), "LANGSMITH_TRACING": "false"}
    variables["OPENAI_AGENTS_DISABLE_TRACING"] = "1"
    argv = [sys.executable, "-m", *f"benchmarks.{command}".split()]
    with tempfile.TemporaryDirectory(prefix="retinue-benchmark-") as folder:
        done = subprocess.run(argv, cwd=folder, env=os.environ | variables, stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit(f"benchmarks.{command} failed with status {done.returncode}.")
    samples: Samples = json.loads(done.stdout.splitlines()[-1])
    return samples


def workloads(runtime: str, **variables: str) -> Samples:
    is_quick = runtime in ("Retinue", "Restate") and POSTGRES_URL not in variables
    names = [name for name in WORKLOADS if is_quick or name not in WIDE]
    return measure(" ".join([f"on_{runtime.lower()}", *names]), **variables)


def compare_on_sqlite(peers: dict[str, str]) -> None:
    ours = workloads("Retinue")
    tables.show(tables.compared("sqlite", ours, {peer: workloads(peer) for peer in peers}))


def compare_on_postgres(has_peer: bool) -> None:
    from tests.postgres import server

    with server.running(fsync=True) as postgres:
        ours = workloads("Retinue", **{POSTGRES_URL: postgres.new_database()})
        theirs = {POSTGRES_URL: postgres.new_database()}
        peers = {"DBOS": workloads("DBOS", **theirs)} if has_peer else {}
    tables.show(tables.compared("postgres", ours, peers))


def measure_alone(parts: list[str]) -> Samples:
    samples: Samples = {}
    for command in (command for part in parts for command in ALONE.get(part, ())):
        samples |= measure(command)
    for what in ("timer", "gate", "schedules"):
        if f"busy {what}" in samples:
            samples[f"idle {what}"] = [samples[f"busy {what}"][0] - samples["busy ray"][0]]
    return samples


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; or all")
    parser.add_argument("--no-peers", action="store_true", help="measure Retinue alone")
    parser.add_argument("--plot", metavar="PNG", help="draw the rate of a map against its size")
    given = parser.parse_args()
    given.parts = list(PARTS) if given.parts in ([], ["all"]) else given.parts
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"There is no part {min(unknown)!r}. There are: {', '.join(PARTS)}.")
    if given.plot and "map" not in given.parts:
        parser.error("--plot needs the part map.")
    given.peers = {} if given.no_peers or set(given.parts) <= set(ALONE) else PEERS
    if missing := [peer for peer in given.peers.values() if not importlib.util.find_spec(peer)]:
        parser.error(f"{missing[0]} is not installed. Install the bench group, or pass --no-peers.")
    return given


def main() -> None:
    given = parse()
    print(f"{os.cpu_count()} CPUs, {platform.platform()}, Python {platform.python_version()}")
    if "sqlite" in given.parts:
        compare_on_sqlite(given.peers)
    if "postgres" in given.parts:
        compare_on_postgres(bool(given.peers))
    if samples := measure_alone(given.parts):
        tables.show(tables.judged(samples))
    if given.plot:
        from benchmarks import plot

        plot.draw(samples, given.plot)


if __name__ == "__main__":
    main()

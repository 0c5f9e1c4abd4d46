"""Let cosmic-ray choose edits in supervisor/core, and count those that the tests catch.

    uv pip install cosmic-ray==8.7.0 coverage
    python -m tests.simulation.sampled_mutations [--count 100] [--seconds 20] [NUMBER...]

A fixed seed draws places from all that cosmic-ray can edit, type annotations aside, and then one of
its edits for each. Every edit is made in a copy of the source, and is put to the suite's seeds and
to the plain tests. Only those that run the edited statement are tried, the quickest first, until
one fails or `--seconds` of them have passed.
"""

import argparse
import ast
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CORE = "retinue/supervisor/core"
SUITES = {"seeds": ["tests/simulation/test_each_seed.py"], "tests": ["tests/inline", "tests/kit"]}
EACH_SEED = """
import pytest
from tests.simulation.simulation import run_seed
from tests.simulation.test_seeds import SEEDS

@pytest.mark.parametrize("seed", range(SEEDS))
def test_seed(seed):
    assert not run_seed(seed).violations
"""
HANGS_AFTER_S = 20


def draw(folder, count):
    """Each edit is a file, a line, and the file's text after it."""
    from cosmic_ray import plugins
    from cosmic_ray.ast import ast_nodes, get_ast_from_path
    from cosmic_ray.mutating import mutate_code

    kinds = map(plugins.get_operator, sorted(plugins.operator_names()))
    operators = [kind() for kind in kinds if not kind.arguments()]
    places = defaultdict(list)
    for path in sorted((folder / CORE).rglob("*.py")):
        nodes, skipped = list(ast_nodes(get_ast_from_path(path))), annotations_in(path)
        for operator in operators:
            starts = [start for node in nodes for start, _ in operator.mutation_positions(node)]
            for occurrence, start in enumerate(starts):
                if not any(first <= start < last for first, last in skipped):
                    places[path, start].append((operator, occurrence))
    chance = random.Random(0)
    for path, start in chance.sample(sorted(places), count):
        yield path, start[0], mutate_code(path.read_text(), *chance.choice(places[path, start]))


def annotations_in(path):
    nodes = list(ast.walk(ast.parse(path.read_text())))
    found = [getattr(node, name, None) for node in nodes for name in ("annotation", "returns")]
    return [((e.lineno, e.col_offset), (e.end_lineno, e.end_col_offset)) for e in found if e]


class Recorder:
    """A pytest plugin that notes how long each passing test takes, and which lines it runs."""

    def __init__(self):
        import coverage

        self.coverage = coverage.Coverage(data_file=None, include=[f"{CORE}/*"])
        self.seconds, self.failed = Counter(), set()

    def pytest_runtest_logstart(self, nodeid):
        self.coverage.switch_context(nodeid)

    def pytest_runtest_logreport(self, report):
        self.seconds[report.nodeid] += report.duration
        if report.failed:
            self.failed.add(report.nodeid)

    def record(self):
        with self.coverage.collect():
            pytest.main(["-q", *(path for paths in SUITES.values() for path in paths)], [self])
        data = self.coverage.get_data()
        lines = {Path(each).name: data.contexts_by_lineno(each) for each in data.measured_files()}
        seconds = {id: time for id, time in self.seconds.items() if id not in self.failed}
        Path("coverage.json").write_text(json.dumps({"lines": lines, "seconds": seconds}))


def covering(recorded, path, line):
    """The tests that run this line's statement. All of them depend on one outside a function."""
    around = [
        node
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.stmt) and node.lineno <= line <= node.end_lineno
    ]
    by_line = recorded["lines"][path.name]
    if any(isinstance(node, ast.FunctionDef) for node in around[:-1]):
        numbers = map(str, range(around[-1].lineno, line + 1))
        ids = {id for number in numbers for id in by_line.get(number, ())}
    else:  # Those that use the module are the likeliest.
        ids = {id for ids in by_line.values() for id in ids} - {""} or set(recorded["seconds"])
    return sorted(ids & recorded["seconds"].keys(), key=lambda id: (recorded["seconds"][id], id))


def verdict(folder, ids, durations, seconds):
    chosen, total = [], 0
    for id in ids:
        if total < seconds:
            chosen.append(id)
            total += durations[id]
    if not chosen:
        return "unreached", ""
    (folder / "chosen").write_text("\n".join(chosen))
    limit = HANGS_AFTER_S + 3 * durations[chosen[-1]]
    options = ["-x", "-q", "--tb=no", f"--timeout={limit}", "--timeout-method=thread"]
    command = [sys.executable, "-B", "-m", "pytest", *options, "@chosen"]
    try:
        result = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, timeout=10 * total + 3 * limit
        )
    except subprocess.TimeoutExpired:
        return "caught", "hangs"
    if result.returncode == 0:
        return "missed", f"{len(chosen)} of {len(ids)} ran"
    failures = [e.split()[1] for e in result.stdout.splitlines() if e.startswith("FAILED ")]
    other = "hangs" if "+ Timeout +" in result.stdout else "error"
    return "caught", failures[0].rpartition("/")[2] if failures else other


def main(options, folder):
    for part in ("retinue", "tests", "docs", "examples"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    (folder / SUITES["seeds"][0]).write_text(EACH_SEED)
    program = f"from {__spec__.name} import Recorder; Recorder().record()"
    environment = {**os.environ, "PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": ""}
    subprocess.run([sys.executable, "-c", program], cwd=folder, env=environment, check=True)
    shutil.rmtree(folder / CORE / "__pycache__")  # An edit may keep a file's size and second.
    recorded, totals = json.loads((folder / "coverage.json").read_text()), Counter()
    for number, (path, line, edited) in enumerate(list(draw(folder, options.count))):
        if options.numbers and number not in options.numbers:
            continue
        ids, original = covering(recorded, path, line), path.read_text()
        path.write_text(edited)
        found = {}
        for name, paths in SUITES.items():
            own = [id for id in ids if id.startswith(tuple(paths))]
            found[name] = verdict(folder, own, recorded["seconds"], options.seconds)
        path.write_text(original)
        catchers = [name for name in SUITES if found[name][0] == "caught"]
        totals.update(["edits", *catchers, *(["either"] if catchers else [])])
        print(number, f"{path.name}:{line}", *(f"| {k} {' '.join(v)}" for k, v in found.items()))
        pairs = zip(original.splitlines(), edited.splitlines(), strict=False)
        before, after = next(pair for pair in pairs if pair[0] != pair[1])
        print(f"    - {before.strip()}\n    + {after.strip()}", flush=True)
    print(dict(totals))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("numbers", type=int, nargs="*", help="only these of the edits")
    with tempfile.TemporaryDirectory() as temporary:
        main(parser.parse_args(), Path(temporary))

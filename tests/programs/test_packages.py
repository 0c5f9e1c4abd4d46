"""Programs laid out and set up as people do: in a package, with `logging`, beside their own Ray."""

import subprocess
import sys

import pytest

from tests.programs.drivers import only_loopback
from tests.programs.terminals import RETINUE

FLOW = """
import retinue
from {} import WORD

@retinue.agent
async def greet(ctx) -> str:
    return WORD
"""


def run(folder, *command):
    return subprocess.run(command, cwd=folder, text=True, capture_output=True, timeout=110)


@pytest.fixture
def project(tmp_path):
    (tmp_path / "shop/flows").mkdir(parents=True)
    (tmp_path / "shop/__init__.py").touch()
    (tmp_path / "shop/words.py").write_text("WORD = 'hello'")
    (tmp_path / "shop/near.py").write_text(FLOW.format(".words"))
    (tmp_path / "shop/absolute.py").write_text(FLOW.format("shop.words"))
    (tmp_path / "shop/flows/far.py").write_text(FLOW.format("..words"))
    (tmp_path / "shop/broken.py").write_text(FLOW.format("missing"))
    return tmp_path


@pytest.mark.parametrize(
    ("target", "runtime"),
    [
        ("shop.near:greet", "inline"),
        ("shop.flows.far", "inline"),
        ("shop/absolute.py", "inline"),
        ("shop/flows/far.py:greet", "inline"),
        pytest.param("shop/near.py", "local", marks=only_loopback),
    ],
)
def test_the_command_line_loads_a_module_of_a_package(project, target, runtime):
    done = run(project, *RETINUE, "run", target, "--runtime", runtime)
    assert (done.returncode, done.stdout) == (0, '"hello"\n'), done.stderr


@pytest.mark.parametrize(
    ("target", "told"),
    [("shop.absent", "no file or module 'shop.absent'"), ("shop.broken", "named 'missing'")],
)
def test_a_missing_module_is_told_from_one_that_cannot_be_imported(project, target, told):
    assert told in run(project, *RETINUE, "run", target, "--runtime", "inline").stderr


LOGGING = """
import logging, sys
import retinue

logging.basicConfig(level=logging.INFO, format="%(levelname)s %(name)s %(funcName)s %(message)s")
logging.getLogger("app.quiet").setLevel(logging.ERROR)
audit = logging.getLogger("audit")
audit.propagate = False
audit.addHandler(logging.FileHandler("audit.log"))

def work():
    logging.getLogger("app").debug("too low")
    logging.getLogger("app.quiet").warning("too low")
    logging.getLogger("app").info("%d%% done", 50)
    audit.info("once")
    try:
        int("x")
    except ValueError:
        logging.exception("caught")

@retinue.agent
async def flow(ctx):
    logging.getLogger("app").info("begun")
    await ctx.step(work)
    await ctx.sleep(0.1)
"""
RUN_IT = """
import ray, retinue, sys, flows
if sys.argv[1] == "local":
    ray.init(num_cpus=1, include_dashboard=False, object_store_memory=100 << 20)
    ray.shutdown()
print("BEGIN", file=sys.stderr)
policy = retinue.Policy(limits=retinue.Limits(park_after=0))
retinue.run(flows.flow, runtime=sys.argv[1], store=":memory:", workers=1, policy=policy)
"""


@only_loopback
def test_logging_is_the_same_on_ray_even_after_the_programs_own_ray(tmp_path, monkeypatch):
    (tmp_path / "flows.py").write_text(LOGGING)
    (tmp_path / "main.py").write_text(RUN_IT)
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    runs = [run(tmp_path, sys.executable, "main.py", each) for each in ("inline", "local")]
    inline, on_ray = (each.stderr.partition("BEGIN\n")[2] for each in runs)
    assert inline.startswith(
        "INFO app flow begun\nINFO app work 50% done\nERROR root work caught\n"
    )
    assert on_ray == inline
    assert (tmp_path / "audit.log").read_text() == "once\n" * 2

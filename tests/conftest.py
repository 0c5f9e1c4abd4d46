import asyncio
import contextlib
import signal
import tempfile
import time
from fnmatch import fnmatch

import pytest
from loguru import logger

from retinue import Retinue, agent
from tests.support import Checkpoints

# These get the mark `slow`, unless `QUICK_ON_RAY` names them. A pattern matches a test's id.
SLOW = (
    "tests/channels/test_conformance.py::*",
    "tests/channels/test_serve.py::*",
    "tests/cli/test_finding.py::*",
    "tests/cluster/*",
    "tests/gateway/test_console*",
    "tests/gateway/test_helpdesk_page.py::*",
    "tests/gateway/test_openapi.py::*",
    "tests/gateway/test_problems.py::*",
    "tests/gateway/test_quotas.py::*",
    "tests/gateway/test_serve.py::*",
    "tests/gateway/test_suite.py::*",
    "tests/inline/test_typing.py::*",
    "tests/llm/test_frameworks.py::*",
    "tests/manual/test_tutorial.py::*",
    "tests/nodes/*",
    "tests/postgres/*",
    "tests/programs/*",
    "tests/promises/test_interface.py::*",
    "tests/simulation/test_seeds.py::test_a_seed_gives_one_history_*",
)
QUICK_ON_RAY = (
    "tests/cluster/test_conversation_crashes.py::*",
    "tests/programs/test_driver_crash.py::*",
)


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would every program that the tests start.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if _matches(item, SLOW) and not _matches(item, QUICK_ON_RAY):
            item.add_marker(pytest.mark.slow)
        # In a parallel run, one process takes all that starts Ray, so one cluster runs at a time.
        if item.path.parent.name in ("cluster", "nodes", "programs"):
            item.add_marker(pytest.mark.xdist_group("ray"))


def _matches(item, patterns):
    return any(fnmatch(item.nodeid, pattern) for pattern in patterns)


@pytest.fixture
def runtime():
    return "inline"


@pytest.fixture
def store(tmp_path):
    return tmp_path / "store.db"


@pytest.fixture
def open_app(store, runtime):
    """Opens the test's store, again and again if need be, and checks it each time it is left."""

    @contextlib.asynccontextmanager
    async def open_app(*agents, **options):
        async with Retinue(agents, **{"store": store, "runtime": runtime, **options}) as app:
            yield app
            assert await app.check() == []

    return open_app


@pytest.fixture
def in_agent(open_app):
    """Runs `await body(ctx)` as an agent, and gives its result."""

    async def in_agent(body, **options):
        async with open_app(agent(body), **options) as app:
            return await app.run(body.__name__)

    return in_agent


@pytest.fixture
async def checkpoints():
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:  # A socket's path must be short.
        checkpoints = Checkpoints(f"{folder}/socket")
        server = await asyncio.start_unix_server(
            checkpoints.serve, checkpoints.address, backlog=2048
        )
        yield checkpoints
        server.close()
        for name in list(checkpoints.visits):
            checkpoints.open(name)


@pytest.fixture
def clock(monkeypatch):
    """The wall clock of this process, which a test can put forward."""

    class Clock:
        skipped = 0

        def skip(self, seconds):
            self.skipped += seconds

    clock, real = Clock(), time.time
    monkeypatch.setattr(time, "time", lambda: real() + clock.skipped)
    return clock


@pytest.fixture
def logs():
    """The records that reach this process's loguru."""
    records = []
    sink = logger.add(lambda message: records.append(message.record), level="DEBUG")
    yield records
    logger.remove(sink)


@pytest.fixture(autouse=True)
def no_supervisor_bugs(logs):
    """The supervisor survives a bug of its own, so a test must look for one."""
    yield
    assert [r["message"] for r in logs if "could not decide" in r["message"]] == []

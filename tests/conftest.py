import asyncio
import contextlib
import tempfile

import pytest
from loguru import logger

from retinue import Retinue
from tests.support import Checkpoints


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

import pytest

from tests.postgres import server as postgres


@pytest.fixture(scope="package")
def server():
    with postgres.running() as server:
        yield server


@pytest.fixture
def store(server):
    """An empty store. A schema is much quicker to make again than a database."""
    server.sql("DROP SCHEMA IF EXISTS retinue_default CASCADE")
    return server.url()

import contextlib
import logging

import pytest

from tests.gateway.served import serving


@pytest.fixture
def serve(open_app):
    """Opens the test's store behind a gateway, with the operator's token and the tenants'."""

    @contextlib.asynccontextmanager
    async def serve(*agents, gateway=None, **options):
        async with open_app(*agents, **options) as app, serving(app, **gateway or {}) as served:
            yield served

    return serve


@pytest.fixture(autouse=True)
def no_server_errors(caplog):
    """A server survives a bug in a handler, so a test must look for one."""
    yield
    records = caplog.get_records("call")
    assert [each for each in records if each.levelno >= logging.ERROR] == [], caplog.text

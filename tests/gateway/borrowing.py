"""Running inline tests with a client over HTTP as their app."""

import contextlib
import importlib
import inspect

import pytest

from tests.gateway.served import serving


@pytest.fixture
def open_app(open_app):
    @contextlib.asynccontextmanager
    async def open_client(*agents, **options):
        async with (
            open_app(*agents, **options) as app,
            serving(app) as served,
            served.client(agents=agents) as client,
        ):
            yield client

    return open_client


def borrowed(topics):
    """The tests of these modules that open an app, and the fixtures that they need."""
    found = {"open_app": open_app}
    for topic in topics.split():
        for name, value in vars(importlib.import_module(f"tests.inline.test_{topic}")).items():
            if not name.startswith("test_"):
                if type(value).__name__ == "FixtureFunctionDefinition":
                    found[name] = value
            elif "open_app" in inspect.signature(value).parameters:
                found[f"test_{topic}_{name.removeprefix('test_')}"] = value
    return found

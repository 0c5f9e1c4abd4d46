"""The pytest plugin.

It installs as a package of its own, so that Retinue is imported only when a test asks for it.
"""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from retinue.testing._app import TestApp

_fixture: Callable[[Any], Any]
try:
    from pytest_asyncio import fixture as _fixture
except ImportError:

    def _fixture(function: Any) -> Any:
        def missing() -> None:
            pytest.fail("The retinue_app fixture needs: pip install pytest-asyncio", pytrace=False)

        return pytest.fixture(missing, name=function.__name__)


@_fixture
async def retinue_app() -> AsyncIterator[Callable[..., Awaitable["TestApp"]]]:
    """`app = await retinue_app(agents, replace=, deps=, ...)`: inline, and on virtual time."""
    from retinue.testing._app import TestApp

    async with contextlib.AsyncExitStack() as stack:

        async def open_app(agents: Any, **options: Any) -> TestApp:
            return await stack.enter_async_context(TestApp(agents, **options))

        yield open_app

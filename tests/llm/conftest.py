import asyncio

import pytest

from tests.llm.providers import Provider
from tests.support import reach


@pytest.fixture
def hold(checkpoints):
    """A reply that waits at a checkpoint, and is then what the test released it with."""
    return lambda name: lambda _: asyncio.to_thread(reach, checkpoints.address, name)


@pytest.fixture
async def provider():
    async with Provider().serving() as provider:
        yield provider

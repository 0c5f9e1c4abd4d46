import asyncio

import pytest

from retinue import agent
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


@pytest.fixture
def twice(retinue_app):
    """Gives what `body(ctx)` returned, which its replay must return too, and the tokens spent."""

    async def twice(body, approve=0):
        answers = []

        @agent
        async def main(ctx):
            answers.append(await body(ctx))
            await ctx.sleep(3600)

        app = await retinue_app([main])
        handle = await app.start(main)
        for _ in range(approve):
            await app.answer((await app.next_prompt()).id, True)
        completion = await handle.completion()
        assert completion.error is None and answers[0] == answers[1]
        return answers[0], completion.usage.tokens

    return twice

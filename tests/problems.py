"""Waiting for what `health()` reports, of which the audit trail says nothing."""

import asyncio


async def problem(app, words):
    """Wait until `health()` has a problem with these words, and return it."""
    while True:
        for each in (await app.health()).problems:
            if words in each:
                return each
        await asyncio.sleep(0.05)


async def no_problem(app):
    while (await app.health()).problems:
        await asyncio.sleep(0.05)

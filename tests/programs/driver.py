"""A user's program, which tests run with a cluster of its own: `driver.py STORE CHECKPOINTS`."""

import asyncio
import json
import sys

from retinue import OutcomeUnknown, Retinue, agent
from tests.processes import command_tree
from tests.support import reach


def count(letters):
    return len(letters)


@agent
async def four_steps(ctx, address: str) -> list[int]:
    await ctx.step(count, set("the order of a set follows the hash seed"))
    return [await ctx.step(reach, address, f"step {number}") for number in (1, 2, 3, 4)]


@agent
async def command(ctx, address: str) -> str:
    try:
        await ctx.exec(command_tree(address))
    except OutcomeUnknown as error:
        return error.code
    return "ran"


@agent
async def root(ctx, address: str):
    return await asyncio.gather(ctx.spawn(four_steps, address), ctx.spawn(command, address))


async def main(store, address):
    async with Retinue([root, four_steps, command], store=store, workers=1) as app:
        run = await app.start(root, address, id="job")
        result, info = await run, await run.info()
        restarts = sum(each.restarts for each in (info, *info.children))
        print(json.dumps({"result": result, "restarts": restarts, "check": await app.check()}))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))

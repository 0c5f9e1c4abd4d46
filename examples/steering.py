"""Steer a child while it works. A steer that comes too late is handed back, never lost.

python examples/steering.py
"""

import retinue
from retinue import Context, agent


@agent
async def writer(ctx: Context, topic: str) -> str:
    draft = f"An essay on {topic}"
    await check_in(ctx, "before its boundary")
    for steer in await ctx.take_steers():  # A boundary: the only place where steers are seen.
        draft += f", {steer}"
    await check_in(ctx, "past its last boundary")
    return draft


async def check_in(ctx: Context, stage: str) -> None:
    """Stands in for slow work, so that each steer of this example lands at a known point."""
    await ctx.send(ctx.execution.parent_id, stage)
    await ctx.receive()


@agent
async def editor(ctx: Context) -> None:
    child = ctx.spawn(writer, "bees")
    for steer in ("kept short", "in French"):
        stage = (await ctx.receive()).payload
        receipt = await child.steer(steer)
        print(f"The writer is {stage}. Steer {steer!r} queued: {receipt.queued}")
        await child.send("go on")
    completion = await child.completion()
    print(f"result: {completion.result}")
    print(f"pending_steer: {completion.pending_steer}")


if __name__ == "__main__":
    retinue.run(editor, store=":memory:")

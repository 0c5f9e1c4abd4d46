from retinue import Restart, agent, conversation


@agent
async def lead(ctx, task: str) -> list[str]:
    return await ctx.spawn(asker, task, label="[bold]\x1b[2J")


@agent(restart=Restart(when="failure", backoff=0))
async def asker(ctx, task: str) -> list[str]:
    await ctx.step(str.upper, task)
    if ctx.execution.attempt == 1:
        raise ValueError("not yet")
    decision = await ctx.approve("wipe", detail=task)
    print("an agent's print")
    return [decision.reason, decision.note or "", *await ctx.take_steers()]


@conversation
async def echo(ctx, turn) -> str:
    if turn.text == "break":
        raise ValueError("it broke")
    return turn.text

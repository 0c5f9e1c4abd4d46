from retinue import agent
from tests.support import kill
from tests.telemetry.collector import collecting


async def test_tree_is_one_trace_across_a_killed_worker_and_supervisor(
    open_app, checkpoints, monkeypatch
):
    @agent
    async def leaf(ctx) -> None:
        for name in ("first", "second"):
            await checkpoints.step(ctx, name, name=name)

    @agent
    async def top(ctx) -> None:
        await ctx.spawn(leaf)

    checkpoints.open("first")
    with collecting(monkeypatch) as collector:
        async with open_app(top, leaf, workers=2) as app:
            handle = await app.start(top)
            held = await checkpoints.reached("second")
            await collector.received("execute_tool first")
            kill(held.pid)
            held = await checkpoints.reached("second")
            kill((await app.health()).supervisor.pid)
            held.release()
            await handle
    below = "invoke_agent top > invoke_agent leaf"
    steps = [f"{below} > execute_tool {name}" for name in ("first", "second")]
    assert collector.paths() == ["invoke_agent top", below, *steps]
    assert len({each.trace_id for each in collector.spans}) == 1
    assert len({each.resource["process.pid"] for each in collector.spans}) == 3

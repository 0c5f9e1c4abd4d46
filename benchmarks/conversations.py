"""What a person waits for: a reply, a refusal, and a turn late in a long conversation."""

import asyncio
import statistics

from benchmarks.measuring import hand_back, milliseconds
from retinue import Context, Item, Retinue, Turn, agent, conversation

WARM_UP = 50
SAMPLES = 200
LONG_CONVERSATIONS = 3


@conversation
async def echo(ctx: Context, turn: Turn) -> str:
    ctx.history.append({"role": "user", "text": turn.text})
    ctx.state["turns"] = len(ctx.history)
    return turn.text


@agent(gated=True)
async def guarded(ctx: Context) -> None:
    raise RuntimeError("It ran without approval.")


@conversation
async def asking(ctx: Context, turn: Turn) -> str | None:
    return (await ctx.spawn(guarded).completion()).reason


async def replies(app: Retinue) -> list[float]:
    """From sending a message until a surface is shown the reply."""
    route = app.route("reply", principal="person", agent=echo)
    shown: asyncio.Queue[Item] = asyncio.Queue()

    async def exchange(text: str) -> str | None:
        await route.send(text)
        return getattr(await shown.get(), "text", None)

    async with app.surface(shown.put, route.key):
        texts = map(str, range(WARM_UP + SAMPLES))
        return [await milliseconds(exchange(text), text) for text in texts][WARM_UP:]


async def refusals(app: Retinue) -> list[float]:
    """The whole turn: the message, the gated spawn, its refusal, and the reply that tells of it."""
    route = app.route("no surface", principal="person", agent=asking)
    count = WARM_UP + SAMPLES
    taken = [await milliseconds(route.ask("go"), "no_approval_surface") for _ in range(count)]
    return taken[WARM_UP:]


async def slowdown(app: Retinue, key: str) -> float:
    """One turn is too noisy to compare, so each side is the median of the 11 around it."""
    route = app.route(key, principal="person", agent=echo)
    taken = [await milliseconds(route.ask(text), text) for text in map(str, range(1_005))]
    return statistics.median(taken[994:]) / statistics.median(taken[4:15])


async def main() -> None:
    # Each refusal logs a warning for the operator, and there are hundreds.
    async with Retinue([echo, asking, guarded], log_level="ERROR") as app:
        samples = {"reply": await replies(app), "refusal": await refusals(app)}
        samples["long"] = [await slowdown(app, f"long {n}") for n in range(LONG_CONVERSATIONS)]
        hand_back(samples)


if __name__ == "__main__":
    asyncio.run(main())

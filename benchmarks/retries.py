"""A retry of 1,000 failures that are spread evenly over a tree of 100,000."""

import asyncio
import sys
import time
from pathlib import Path

from benchmarks.measuring import check, hand_back, milliseconds
from benchmarks.memory import echo
from benchmarks.neighbours import beside, p99
from benchmarks.on_retinue import same
from retinue import Context, Retinue, RetryPlan, agent

FAILS_EVERY = 100


@agent
async def document(ctx: Context, given: tuple[int, str]) -> int:
    number, fix = given
    result = await ctx.step(same, number)
    if number % FAILS_EVERY == 0 and not Path(fix).exists():
        raise ValueError("a planted bug")
    return result


@agent
async def pipeline(ctx: Context, given: tuple[int, str]) -> int:
    count, fix = given
    inputs = ((number, fix) for number in range(count))
    return sum([each.result == each.index async for each in ctx.map(document, inputs)])


async def main(count: int) -> None:
    async def reply(number: int) -> float:
        route = app.route(f"chat:{number % 100}", principal="person")
        return await milliseconds(route.ask(str(number)), str(number))

    async def first_run() -> None:
        check(await run, count - failures)

    async def retry() -> None:
        check(await run.retry(), RetryPlan(failures + 1, count - failures, {}))
        check(await run, count)

    fix, failures = Path("fixed").absolute(), count // FAILS_EVERY
    async with Retinue([pipeline, document, echo]) as app:
        await reply(0)
        began = time.perf_counter()
        run = await app.start(pipeline, (count, str(fix)))
        await beside(first_run(), reply)
        first = time.perf_counter() - began
        fix.touch()
        began = time.perf_counter()
        replies = await beside(retry(), reply)
        share = (time.perf_counter() - began) / first
    hand_back({"retry first": [first], "retry share": [share], "reply retry": [p99(replies)]})


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 100_000))

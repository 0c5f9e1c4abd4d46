"""The program whose failed runs are in `stores/failures_of_format_1.sql`.

The release of format 1 wrote that store, with `is_broken` set. Its calls stay as they are.
"""

from collections import Counter

from retinue import Policy, Restart, Retention, Retry, agent, conversation, current
from tests.support import Screen

AGES = 1e10


class World:
    def __init__(self, *, is_broken):
        self.is_broken = is_broken
        self.ran = Counter()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        pass


async def work(name: str, fails: bool = False) -> str:
    world = current().deps
    world.ran[name] += 1
    if fails and world.is_broken:
        raise ValueError(f"a bug in {name}")
    return name


@agent
async def page(ctx, number: int) -> str:
    await ctx.step(work, f"fetch {number}")
    retry = Retry(attempts=2, initial=0)
    return await ctx.step(work, f"parse {number}", number == 1, retry=retry)


@agent
async def book(ctx) -> list[str | None]:
    """It completes, with one page missing."""
    pages = [await ctx.spawn(page, number).completion() for number in range(3)]
    await ctx.step(work, "pay for the book", once=True)
    return [each.result for each in pages]


@agent
async def report(ctx) -> str:
    """It fails in its last step."""
    text = await ctx.spawn(page, 7)
    await ctx.say("Nearly there.")
    return text + ", " + await ctx.step(work, "print", True)


@agent(restart=Restart(when="failure", max_restarts=1, backoff=0))
async def persistent(ctx) -> str:
    """It fails twice. The journal of its first attempt is not kept."""
    return await ctx.spawn(page, 1)


@conversation
async def cashier(ctx, turn):
    assert await ctx.approve("pay", timeout=AGES)
    await ctx.step(work, "pay the bill", once=True)
    return await ctx.step(work, "receipt", True)


AGENTS = [page, book, report, persistent, cashier]


def options(world):
    return {"lifespan": world, "policy": Policy(retention=Retention(finished=None))}


async def begin(app):
    route = app.route("till", principal="ann", agent=cashier)
    async with app.surface(screen := Screen()):
        await route.send("Pay the bill.")
        await route.answer((await screen.prompt()).id, True)
        assert (await screen.said()).reason == "exception"
        assert await (await app.start(book, id="book")) == ["parse 0", None, "parse 2"]
        run = await app.start(report, id="report", reply_to="till")
        assert (await run.completion()).status == "failed"
        await screen.said()
        run = await app.start(persistent, id="persistent")
        assert (await run.completion()).reason == "restart_limit"

"""The program whose unfinished work is in the stores of format 2, and how that must end.

It is that of format 1, with more work whose rows and journals hold what format 2 added.
"""

import asyncio
import datetime as dt
from dataclasses import dataclass, field
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel, SecretStr, ValidationError

from retinue import File, ValueNotStored, agent, current
from retinue.channels._notes import Notes
from tests.llm import frameworks
from tests.llm.providers import Provider, Use
from tests.promises import format_1
from tests.promises.format_1 import AGES, World, effect, options
from tests.support import Screen

__all__ = ["AGENTS", "World", "begin", "finish", "options"]

PICTURE = File("a.png", b"\x89PNG\xff")
DUE = dt.datetime(2027, 3, 13, 9, tzinfo=ZoneInfo("America/New_York"))
FAR_OFF = dt.datetime(2200, 1, 1, tzinfo=dt.UTC)


class Approve(BaseModel):
    at: dt.datetime
    key: SecretStr


class Reject(Approve):
    pass


@dataclass
class Case:
    notes: list = field(default_factory=list)


async def judge(case: Case) -> Approve | Reject:
    case.notes.append((await effect("judge"), DUE))
    return Reject(at=DUE, key="a secret")


async def check() -> None:
    await effect("check")
    raise ExceptionGroup("checks", [KeyError("k"), _invalid()])


def _invalid():
    try:
        Approve(at="never", key="")
    except ValidationError as error:
        return error


@agent
async def review(ctx) -> list[str]:
    case, caught = Case(), []
    verdict = await ctx.step(judge, case)
    try:
        await ctx.step(check)
    except* ValidationError as group:
        caught.append(group.exceptions[0].errors()[0]["loc"])
    except* KeyError:
        pass
    await ctx.step(effect, "ids", ctx.uuid(), ctx.random.random())
    await asyncio.gather(*(ctx.step(lambda name=name: effect(name)) for name in "ab"))
    await ctx.say("Reviewed.")
    await ctx.receive()
    try:
        verdict.key.get_secret_value()
    except ValueNotStored:
        caught.append("no secret")
    return [type(verdict).__name__, verdict.at.tzinfo.key, repr(case.notes), repr(caught)]


async def parse(number: int) -> int:
    if number == 1 and current().deps.is_broken:
        raise ValueError("a bug")
    return number


@agent
async def page(ctx, number: int) -> list:
    parsed = await ctx.step(parse, number)
    return [parsed, await ctx.step(effect, f"file {number}", once=True)]


@agent
async def book(ctx) -> list:
    """It is retried once, and then waits for a question while it is paused."""
    pages = [await ctx.spawn(page, number).completion() for number in range(2)]
    paid = await ctx.step(effect, "pay", once=True)
    results = [await ctx.spawn(page, 2), paid, *(each.result for each in pages)]
    if any(each.status != "completed" for each in pages):
        raise ValueError("A page is missing.")
    return [*results, await ctx.ask("Which cover?", Literal["hard", "soft"], timeout=AGES)]


@agent
async def sender(ctx) -> None:
    await ctx.say("**Here.**", markdown=True, files=[PICTURE])


@agent
async def teller(ctx, url: str) -> list[str]:
    """A run of each framework. No provider is at that address any more when this replays."""

    async def pay(amount: int) -> str:
        """Pay."""
        return await effect(f"paid {amount}")

    answers = []
    for kind in frameworks.ALL:
        answers.append(await kind(url).run(ctx, "Pay.", tools=[pay]))
        await ctx.compact([])
    await ctx.say("Paid.")
    await ctx.receive()
    return answers


async def notes_of(app, channel):
    notes = Notes(app, channel)
    await notes._load()
    return notes


AGENTS = [*format_1.AGENTS, sender, teller, review, page, book]


async def begin(app, world):
    await format_1.begin(app, world)
    async with app.surface(screen := Screen(), "reviews"):
        await app.start(review, id="review", reply_to="reviews")
        await screen.said()
    await app.run(sender, reply_to="files", tags={"team": "ops"})
    await (await notes_of(app, "pigeon")).keep("read", {"until": 7})
    async with Provider().serving() as provider, app.surface(screen := Screen(), "tellers"):
        provider.replies = [[Use("pay", {"amount": 5})], "done"] * len(frameworks.ALL)
        await app.start(teller, provider.url, id="teller", reply_to="tellers")
        await screen.said()

    world.is_broken = True
    run = await app.start(book, id="book", reply_to="books")
    assert (await run.completion()).status == "failed"
    world.is_broken = False
    async with app.surface(screen := Screen(), "books"):
        await run.retry()
        await screen.prompt()
    await run.pause()

    await app.schedule("doubling", format_1.double, 21, at=FAR_OFF)
    ann, _ = format_1.routes_of(app)
    await ann.schedule("digest", "What is new?", cron="0 9 * * *", zone="Asia/Tokyo")
    await ann.pause_schedule("digest")


async def finish_book(app):
    run = app.session("book")
    info = await run.info()
    assert (info.status, info.retries) == ("paused", 1)
    [question] = [each for each in await app.prompts() if each.schema]
    await run.resume()
    assert await app.answer(question.id, True, value="soft")
    assert await run == [[2, "file 2"], "pay", [0, "file 0"], [1, "file 1"], "soft"]


async def finish_schedules(app):
    ann, _ = format_1.routes_of(app)
    assert [(each.id, each.paused) for each in await ann.schedules()] == [("digest", True)]
    [doubling] = [each for each in await app.schedules() if each.id == "doubling"]
    assert doubling.next_at == FAR_OFF.timestamp()
    await app.trigger("doubling")
    [doubling] = [each for each in await app.schedules() if each.id == "doubling"]
    assert await app.session(doubling.last_run_id) == 42


async def finish_reading(app):
    [tagged] = await app.sessions(tags={"team": "ops"}, since=1)
    [line] = await app.route("files", principal="ann").transcript()
    assert (line.session_id, line.markdown, line.files) == (tagged.id, True, (PICTURE,))


async def finish(app, world):
    await app.session("teller").send("go on")
    assert await app.session("teller") == ["done"] * 4
    await finish_reading(app)
    async with app.surface(screen := Screen(), "files"):
        said = await screen.said()
    assert (said.text, said.markdown, said.files) == ("**Here.**", True, (PICTURE,))
    assert (await notes_of(app, "pigeon")).get("read") == {"until": 7}
    await finish_book(app)
    await app.session("review").send("go on")
    assert await app.session("review") == [
        "Reject",
        "America/New_York",
        repr([("judge", DUE)]),
        repr([("at",), "no secret"]),
    ]
    await format_1.finish(app, world)
    await finish_schedules(app)

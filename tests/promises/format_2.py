"""The program whose unfinished work is in the stores of format 2, and how that must end.

It is that of format 1, and one more run whose journal holds what format 2 added.
"""

import asyncio
import datetime as dt
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from pydantic import BaseModel, SecretStr, ValidationError

from retinue import ValueNotStored, agent
from tests.promises import format_1
from tests.promises.format_1 import World, effect, options
from tests.support import Screen

__all__ = ["AGENTS", "World", "begin", "finish", "options"]

DUE = dt.datetime(2027, 3, 13, 9, tzinfo=ZoneInfo("America/New_York"))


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


AGENTS = [*format_1.AGENTS, review]


async def begin(app, world):
    await format_1.begin(app, world)
    async with app.surface(screen := Screen(), "reviews"):
        await app.start(review, id="review", reply_to="reviews")
        await screen.said()


async def finish(app, world):
    await app.session("review").send("go on")
    assert await app.session("review") == [
        "Reject",
        "America/New_York",
        repr([("judge", DUE)]),
        repr([("at",), "no secret"]),
    ]
    await format_1.finish(app, world)

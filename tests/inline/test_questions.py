"""`ctx.ask`. These run again over HTTP and on PostgreSQL."""

import asyncio
import enum
import socket
from datetime import date
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field, field_validator

from retinue import (
    Answer,
    Approvals,
    Context,
    InvalidArgument,
    InvalidPayload,
    NotAnswered,
    Policy,
    Turn,
    agent,
    conversation,
)
from retinue.channels import _wording
from retinue.channels._commands import respond
from retinue.protocol.questions import read_typed
from tests.support import Screen


class Side(enum.Enum):
    AISLE = "aisle"
    WINDOW = "window"


class Seat(BaseModel):
    row: int = Field(ge=1)
    side: Side
    day: date

    @field_validator("row")
    @classmethod
    def exists(cls, row):
        if row == 13:
            raise ValueError("there is no row 13")
        return row


TYPES = {
    "text": str,
    "flag": bool,
    "maybe": int | None,
    "seat": Seat,
    "choices": ["aisle", "window"],
    "literal": Literal[1, 2],
    "code": Annotated[str, Field(pattern=r"^\p{Lu}+$")],
}
SEAT = Seat(row=12, side=Side.WINDOW, day=date(2030, 1, 31))


@agent
async def asker(ctx: Context, kind: str) -> str:
    try:
        return repr(await ctx.ask(f"Which\n{kind}?", TYPES[kind]))
    except NotAnswered as error:
        return f"{error.decision.reason}: {error.decision.note}"


@conversation
async def clerk(ctx: Context, turn: Turn) -> str:
    return " ".join(await asyncio.gather(*(ctx.spawn(asker, x) for x in turn.text.split())))


@pytest.mark.parametrize(
    ("kind", "misfits", "value"),
    [
        ("text", [5, None, "x" * 70_000, object()], "long " * 2_000),
        ("flag", ["yes", 1], False),
        ("maybe", ["1", 1.5, True], None),
        ("seat", [{}, {"row": 0, "side": "aisle", "day": "2030-01-31"}], SEAT),
        ("seat", [{"row": 1, "side": "aisle", "day": "tomorrow"}], SEAT),
        ("choices", ["Aisle", 0], "window"),
        ("literal", [3], 2),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 9 else "",
)
async def test_a_question_stays_open_until_a_value_fits(open_app, kind, misfits, value):
    screen = Screen()
    async with open_app(asker) as app, app.surface(screen):
        handle = await app.start(asker, kind)
        prompt = await screen.prompt()
        assert (prompt.action, await app.prompts()) == (f"Which\n{kind}?", [prompt])
        refusals = [await app.answer(prompt.id, True)]  # As a client of approvals would.
        refusals += [await app.answer(prompt.id, True, value=each) for each in misfits]
        assert all(each == Answer(False, "invalid_value") and each.error for each in refusals)
        assert await app.answer(prompt.id, True, "always", value=value)
        assert await handle == repr(value)
        assert (await screen.closed()).decision.reason == "answered"
        assert (await app.answer(prompt.id, True, value=value)).reason == "already_decided"
        assert await app.grants() == []


@pytest.mark.parametrize(
    ("kind", "misfit", "value", "why"),
    [("seat", {**SEAT.model_dump(), "row": 13}, SEAT, "no row 13"), ("code", "a", "A", "pattern")],
)
async def test_what_only_the_type_can_refuse_is_asked_again(open_app, kind, misfit, value, why):
    screen = Screen()
    async with open_app(asker) as app, app.surface(screen):
        handle = await app.start(asker, kind)
        assert await app.answer((await screen.prompt()).id, True, value=misfit)
        again = await screen.prompt()
        assert why in again.detail
        await app.answer(again.id, True, value=value)
        assert await handle == repr(value)


async def test_a_question_outlives_a_reopening_and_no_policy_answers_it(open_app):
    screen, policy = Screen(), Policy(approvals=Approvals(auto=True))
    async with open_app(asker, policy=policy) as app, app.surface(screen):
        await app.start(asker, "seat", id="run")
        prompt = await screen.prompt()
    async with open_app(asker, policy=policy) as app:
        assert await app.prompts() == [prompt]
        assert prompt.schema["required"] == ["row", "side", "day"]
        await app.answer(prompt.id, True, value=SEAT)
        assert await app.session("run") == repr(SEAT)


async def test_a_declined_or_expired_question_raises(open_app):
    @agent
    async def hurried(ctx: Context) -> None:
        await ctx.ask("Now?", timeout=0.01)

    screen = Screen()
    async with open_app(asker, hurried) as app, app.surface(screen):
        handle = await app.start(asker, "text")
        await app.answer((await screen.prompt()).id, False, note="later")
        assert await handle == "declined: later"
        error = (await (await app.start(hurried)).completion()).error
        assert error == "NotAnswered: The question was not answered (approval_timeout)."


async def test_only_who_may_approve_may_answer_and_others_learn_nothing(open_app):
    screen = Screen()
    async with open_app(asker, clerk) as app, app.surface(screen):
        ann, bob = (app.route("group", principal=name) for name in ("ann", "bob"))
        await ann.trust(60)
        await ann.send("flag")
        id = (await screen.prompt()).id
        for value in (True, "misfit"):
            refused = await bob.answer(id, True, value=value)
            assert (refused.reason, refused.error) == ("forbidden", None)
        assert await ann.answer(id, True, value=True)
        assert (await screen.said()).text == "True"


async def test_a_value_approves_nothing(open_app):
    @agent
    async def careful(ctx: Context) -> str:
        return (await ctx.approve("delete")).reason

    screen = Screen()
    async with open_app(careful) as app, app.surface(screen):
        handle = await app.start(careful)
        prompt = await screen.prompt()
        assert prompt.schema is None
        assert (await app.answer(prompt.id, True, value="no")).reason == "invalid_value"
        await app.answer(prompt.id, False)
        assert await handle == "declined"


async def test_the_slash_command_never_guesses(open_app):
    screen = Screen()
    async with open_app(asker, clerk) as app, app.surface(screen):
        route = app.route("chat", principal="ann")
        assert "No question is open" in await respond(route, "/answer yes")
        await route.send("choices text")
        prompts = [await screen.prompt() for _ in range(2)]
        choice, text = (_wording.tag(x.id) for x in sorted(prompts, key=lambda x: x.action))
        assert "Say which question" in await respond(route, "/answer window")
        assert "That is a question" in await respond(route, f"/approve {choice}")
        assert "not one of: aisle, window" in await respond(route, f"/answer {choice} roof")
        assert await respond(route, f"/answer {choice} WINDOW") == f"Answered [{choice}]."
        assert "Say which question" in await respond(route, "/answer 12ab34 window")
        assert f"/answer {text} and text" in await respond(route, "/answer")
        await respond(route, "/answer 42 is fine")
        assert (await screen.said()).text == "'window' '42 is fine'"


@pytest.mark.parametrize(
    ("schema", "text", "value"),
    [
        ({"type": "string"}, " 42 ", "42"),
        ({"type": "integer"}, "42", 42),
        ({"type": "boolean"}, "Y", True),
        ({"enum": ["a", "A"]}, "A", "A"),
        ({"enum": [1, 2]}, "2", 2),
        ({"type": "array", "items": {"type": "string"}}, "ham, eggs", ["ham", "eggs"]),
        ({"type": "array", "items": {"type": "integer"}}, "1, 2", [1, 2]),
        ({"type": "object"}, '{"a": 1}', {"a": 1}),
        ({"type": "integer"}, "many", InvalidPayload),
        ({"type": "number"}, "NaN", InvalidPayload),
        ({"type": "integer"}, "[" * 5_000, InvalidPayload),
        ({"enum": [1, 2]}, "yes", InvalidPayload),
    ],
    ids=lambda each: str(each)[:20],
)
def test_typed_text_is_read_by_the_schema(schema, text, value):
    if value is InvalidPayload:
        with pytest.raises(InvalidPayload):
            read_typed(schema, text)
    else:
        assert read_typed(schema, text) == value


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((" ",), "from 1 to 4,000 characters"),
        (("x" * 4_001,), "this has 4,001"),
        ((5,), "must be a str"),
        (("Which?", socket.socket), "cannot have the type"),
        (("Which?", "aisle"), "cannot have the type"),
        (("Which?", []), "Choices must be"),
        (("Which?", [*range(20_000)]), "the limit is 65,536"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
async def test_a_bad_question_is_refused(in_agent, arguments, cause):
    async def body(ctx):
        with pytest.raises(InvalidArgument, match=cause):
            await ctx.ask(*arguments)

    await in_agent(body)

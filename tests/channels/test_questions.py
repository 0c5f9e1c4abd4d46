"""Questions on every platform."""

import pytest

from retinue import conversation

LONG = "a choice that is far too long to fit on any button"
TYPES = {"seat": ["aisle", "<window> & *", "Exit row"], "long": ["short", LONG], "age": int}


@conversation
async def clerk(ctx, turn):
    if turn.text in TYPES:
        return f"got {await ctx.ask(f'Which {turn.text}?', TYPES[turn.text])!r}"
    return f"heard {turn.text}"


@pytest.fixture(params=["telegram", "slack", "discord"])
def server(request):
    return request.getfixturevalue(request.param)


async def test_choices_are_buttons_and_anything_else_is_typed(open_app, server):
    ann, bob = server.users[:2]
    place = server.direct(ann)
    async with open_app(clerk) as app, server.channel(app, [ann, bob]):
        await server.write(ann, place, "seat")
        question = await server.message("Which seat?")
        assert len(question.buttons) == 4
        *_, exit_row, _ = question.buttons.values()
        id = (await app.prompts())[0].id
        assert "may not answer" in await server.press(bob, question, exit_row)
        assert "does not answer" in await server.press(ann, question, f"approve:{id}")
        assert "no longer open" in await server.press(ann, question, f"choose3:{id}")
        assert await server.press(ann, question, question.buttons["Exit row"]) == "Answered."
        await server.message("got 'Exit row'")
        assert not (await server.message("Answered by")).buttons

        await server.write(ann, place, "long")
        question = await server.message(LONG)
        assert [*question.buttons] == ["1", "2", "Decline"]
        await server.press(ann, question, question.buttons["2"])
        await server.message(f"got '{LONG}'")

        await server.write(ann, place, "age")
        assert [*(await server.message("and a whole number")).buttons] == ["Decline"]
        await server.write(ann, place, "41")
        await server.message("Your message waits until the question is answered")
        await server.write(ann, place, "/answer 42")
        await server.message("got 42")
        await server.message("heard 41")

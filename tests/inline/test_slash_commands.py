import re

import pytest

from retinue import Context, Turn, agent, conversation
from retinue.channels._commands import respond
from tests.support import Screen


@agent
async def asker(ctx: Context, what: str) -> str:
    decision = await ctx.approve("run", detail=what)
    return f"{what}: {decision.approved} {decision.note}"


@agent
async def listener(ctx: Context, name: str) -> str:
    await ctx.receive()
    return f"{name} heard {await ctx.take_steers()}"


@conversation
async def chat(ctx: Context, turn: Turn) -> str:
    if turn.completions:
        return "; ".join(each.result or each.status for each in turn.completions)
    verb, _, rest = turn.text.partition(" ")
    if verb in ("ask", "listen"):
        return ctx.spawn(asker if verb == "ask" else listener, rest, label=rest, background=True).id
    ctx.history.append(turn.text)
    return " ".join(ctx.history)


@pytest.fixture
def screen():
    return Screen()


@pytest.fixture
async def app(open_app, screen):
    async with open_app(chat, asker, listener) as app, app.surface(screen):
        yield app


@pytest.fixture
def route(app):
    return app.route("room", principal="ann")


def tag_in(text, beside=""):
    return re.search(rf"\[(\w+)\][^\n]*{re.escape(beside)}", text)[1]


async def open_prompt(route, screen, what):
    await route.ask(f"ask {what}")
    return await screen.prompt()


@pytest.mark.parametrize("text", ["hello", "/etc/hosts is missing", "a /new idea", "/", "//new"])
async def test_text_that_is_no_command_is_left_to_be_sent(route, text):
    assert await respond(route, text) is None


async def test_help_lists_every_command(route):
    names = re.findall(r"^/(\w+)", await respond(route, "/help"), re.MULTILINE)
    expected = "new resume branch stop steer agents approve deny answer trust schedules help"
    assert " ".join(names) == expected


@pytest.mark.parametrize(
    ("text", "response"),
    [
        ("/nonsense", "no command '/nonsense'"),
        ("/new york is big", "nothing was done"),
        ("/resume", "no conversation here yet"),
        ("/resume \x1b[2J", "is not a conversation that began on this route"),
        ("/branch", "no conversation to branch"),
        ("/agents", "no conversation here yet"),
        ("/steer", "Say how"),
        ("/steer left", "nothing to steer"),
        ("/deny", "No prompt is open"),
        ("/approve a b c", "Nothing was approved"),
        *[(f"/trust {each}", "/trust takes") for each in ("soon", "-1", "nan", "inf")],
    ],
)
async def test_command_that_cannot_work_says_why_and_changes_nothing(app, route, text, response):
    given = await respond(route, text)
    assert response in given
    assert "\x1b" not in given
    assert (await route.session_id(), await app.grants()) == (None, [])


async def test_bare_resume_lists_conversations_and_one_of_them_can_be_resumed(route):
    await route.ask("one")
    await respond(route, "/new")
    assert await route.ask("two") == "two"
    listing = await respond(route, "/resume")
    assert listing.count("(this one)") == 1
    await respond(route, f"/resume {tag_in(listing, 'suspended')}")
    assert await route.ask("three") == "one three"


async def test_resume_refuses_a_delegate(route):
    child = await route.ask("listen a")
    before = await route.session_id()
    assert "only a conversation can hold a route" in await respond(route, f"/resume {child}")
    assert await route.session_id() == before


async def test_branch_goes_on_in_a_copy(route):
    await route.ask("one")
    trunk = await route.session_id()
    await respond(route, "/branch")
    assert await route.ask("two") == "one two"
    await respond(route, f"/resume {trunk}")
    assert await route.history() == ["one"]


async def test_stop_cancels_background_work_and_agents_shows_it(route):
    await route.ask("listen a")
    assert re.search(r"listener \(a\): (running|queued)", await respond(route, "/agents"))
    await respond(route, "/stop")
    assert "listener (a): cancelled" in await respond(route, "/agents")


async def test_steer_goes_to_the_only_delegate_that_is_running(app, route):
    child = app.session(await route.ask("listen a"))
    assert "Steer queued" in await respond(route, "/steer go left")
    await child.send(None)
    assert await child == "a heard ['go left']"


async def test_steer_among_several_delegates_needs_an_id(app, route):
    children = [app.session(await route.ask(f"listen {name}")) for name in "ab"]
    listing = await respond(route, "/steer go left")
    assert "No session here" in await respond(route, "/steer 00000a go up")
    await respond(route, f"/steer {tag_in(listing, '(b)')} go right")
    for child in children:
        await child.send(None)
    assert [await child for child in children] == ["a heard []", "b heard ['go right']"]


async def test_bare_approve_answers_the_only_prompt(route, screen):
    await open_prompt(route, screen, "ls")
    assert "Approved" in await respond(route, "/approve")
    assert (await screen.said()).text == "ls: True None"


async def test_bare_approve_with_several_prompts_lists_them_and_approves_none(route, screen):
    prompts = [await open_prompt(route, screen, what) for what in ("ls", "rm")]
    listing = await respond(route, "/approve")
    assert [each.id for each in await route.prompts()] == [each.id for each in prompts]
    await respond(route, f"/deny {tag_in(listing, '(rm)')} too risky")
    assert (await screen.said()).text == "rm: False too risky"
    assert [each.detail for each in await route.prompts()] == ["ls"]


@pytest.mark.parametrize("text", ["/approve", "/approve always"])
async def test_approve_with_no_prompt_open_authorises_nothing_later(app, route, screen, text):
    assert "No prompt is open" in await respond(route, text)
    await open_prompt(route, screen, "rm")
    assert (len(await route.prompts()), await app.grants()) == (1, [])


async def test_approve_with_an_unknown_id_never_falls_back_to_the_only_prompt(route, screen):
    await open_prompt(route, screen, "rm")
    assert "none was answered" in await respond(route, "/approve abc123")
    assert len(await route.prompts()) == 1


async def test_someone_else_cannot_approve_or_stop(app, route, screen):
    await open_prompt(route, screen, "rm")
    other = app.route("room", principal="bob")
    assert "no authority" in await respond(other, "/approve")
    assert "someone else" in await respond(other, "/stop")
    assert len(await route.prompts()) == 1


async def test_approve_always_makes_a_grant(app, route, screen):
    await open_prompt(route, screen, "ls")
    await respond(route, "/approve always")
    assert [(each.scope, each.detail) for each in await app.grants()] == [("always", "ls")]


async def test_trust_approves_until_it_is_turned_off(route, screen):
    await respond(route, "/trust 5")
    await route.ask("ask ls")
    assert (await screen.said()).text.startswith("ls: True")
    await respond(route, "/trust off")
    assert (await open_prompt(route, screen, "rm")).detail == "rm"

"""The slash commands of every chat. Each has a `Route`'s authority, and returns plain text."""

import math
import re
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from retinue.channels import _wording
from retinue.client.api.answers import Scope
from retinue.client.api.routes import Route
from retinue.model.errors import InvalidArgument, InvalidPayload, RetinueError
from retinue.model.items import Prompt
from retinue.model.sessions import Info
from retinue.model.statuses import FINAL, RESTING, Status
from retinue.model.text import brief, printable
from retinue.protocol.questions import read_typed

Named = TypeVar("Named", Info, Prompt)

_COMMAND = re.compile(r"\s*/([A-Za-z]+)(?:\s+(.*))?", re.DOTALL)  # So "/etc/hosts" is a message.
_TAG = re.compile("[0-9a-f]{6}")
_SCOPES: dict[str, Scope] = {"": "once", "conversation": "conversation", "always": "always"}
_TRUST_MINUTES = 10
_MAX_TRUST_MINUTES = 24 * 60
_MAX_LISTED = 20
_MAX_RESUMABLE = 1_000
_ANY_DEPTH = 100
_REFUSALS = {
    "already_decided": "that prompt has already been decided",
    "finished": "it has already finished",
    "forbidden": "you have no authority over that",
    "mailbox_full": "its mailbox is full",
    "payload_too_large": "the text is too long",
    "unknown_prompt": "there is no such prompt",
}


def is_command(text: str) -> bool:
    return _COMMAND.fullmatch(text) is not None


def is_known_command(text: str) -> bool:
    """Whether the text is one of our slash commands, which need no mention in a group."""
    return (match := _COMMAND.fullmatch(text)) is not None and match[1].lower() in COMMANDS


async def respond(route: Route, text: str, slash: str = "/") -> str | None:
    """Carry out a command, and say what came of it. None means that `text` is a message.

    `slash` is what a person types here before a command's name.
    """
    match = _COMMAND.fullmatch(text)
    if match is None:
        return None
    name, argument = match[1].lower(), (match[2] or "").strip()
    command = COMMANDS.get(name)
    if command is None:
        return f"There is no command {brief(slash + name)}. {slash}help lists them."
    if argument and not command.arguments:
        return f"{slash}{name} takes nothing after it, so nothing was done."
    try:
        return await command.perform(route, argument, slash)
    except RetinueError as error:
        return printable(str(error))


async def _new(route: Route, _: str, slash: str) -> str:
    return f"Started a new conversation [{_wording.tag(await route.new())}]."


async def _branch(route: Route, _: str, slash: str) -> str:
    return f"Going on in a copy of the conversation [{_wording.tag(await route.branch())}]."


async def _resume(route: Route, name: str, slash: str) -> str:
    if name:
        found = _find(await route.conversations(_MAX_RESUMABLE), name)
        id = await route.resume(found.id if found else name)
        return f"Resumed the conversation [{_wording.tag(id)}]."
    conversations = await route.conversations(_MAX_LISTED)
    if not conversations:
        return "There is no conversation here yet."
    rows = [
        f"{_wording.of_session(each)}, begun {_when(each.created_at)}"
        + (" (this one)" if each.route == route.key else "")
        for each in conversations
    ]
    return "\n".join([*rows, f"Go back to one with {slash}resume ID."])


def _when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M %Z", time.localtime(seconds))


async def _stop(route: Route, _: str, slash: str) -> str:
    await route.stop()
    return "Stopped. None of your work is running here now."


async def _steer(route: Route, argument: str, slash: str) -> str:
    if not argument:
        return f"Say how: {slash}steer TEXT, or {slash}steer ID TEXT."
    if await route.session_id() is None:
        return "Nothing is running, so there is nothing to steer."
    root = await route.info(_ANY_DEPTH)
    name, text = _first_word(argument)
    if named := _find(list(_walk(root)), name):
        return (
            await _send_steer(route, named, text) if text else f"Say how: {slash}steer {name} TEXT."
        )
    if _TAG.fullmatch(name) and not name.isalpha() and not name.isdigit():
        return f"No session here has the id {name}. {slash}agents lists them."
    working = [root] if root.status not in RESTING else _unfinished(root.children)
    if len(working) == 1:
        return await _send_steer(route, working[0], argument)
    if not working:
        return "Nothing is running, so there is nothing to steer."
    rows = map(_wording.of_session, working[:_MAX_LISTED])
    return "\n".join([f"Several are running. Say which, with {slash}steer ID TEXT:", *rows])


async def _send_steer(route: Route, target: Info, text: str) -> str:
    receipt = await route.steer(text, target.id)
    if not receipt:
        return f"The steer was not queued: {_why(receipt.reason)}."
    return f"Steer queued for [{_wording.tag(target.id)}] {printable(target.agent)}."


async def _agents(route: Route, _: str, slash: str) -> str:
    if await route.session_id() is None:
        return "There is no conversation here yet."
    return "\n".join(_tree(await route.info(3), ""))


def _tree(info: Info, indent: str) -> Iterator[str]:
    yield indent + _wording.of_session(info)
    if info.status is Status.COMPLETED:
        return
    ended = [each for each in info.children if each.status in FINAL]
    shown = [*_unfinished(info.children), *ended[:-4:-1]][: _MAX_LISTED if not indent else 3]
    for child in shown:
        yield from _tree(child, f"{indent}  ")
    if more := len(info.children) - len(shown):
        yield f"{indent}  and {more:,} more"


def _unfinished(sessions: list[Info]) -> list[Info]:
    return [each for each in sessions if each.status not in FINAL]


def _walk(info: Info) -> Iterator[Info]:
    yield info
    for child in info.children:
        yield from _walk(child)


async def _approve(route: Route, argument: str, slash: str) -> str:
    name, scope = ("", argument) if argument in _SCOPES else _first_word(argument)
    if scope not in _SCOPES:
        return f"Nothing was approved. Use {slash}approve {COMMANDS['approve'].arguments}."
    prompt = await _choose(route, name, "approve", slash)
    if isinstance(prompt, str):
        return prompt
    if prompt.schema is not None:
        return (
            f"That is a question, so nothing was approved. {_wording.how_to_answer(prompt, slash)}"
        )
    answer = await route.answer(prompt.id, True, _SCOPES[scope])
    if not answer:
        return f"Nothing was approved: {_why(answer.reason)}."
    reach = {"": "", "conversation": " for this conversation", "always": " from now on"}[scope]
    return f"Approved [{_wording.tag(prompt.id)}]{reach}."


async def _deny(route: Route, argument: str, slash: str) -> str:
    name, note = _first_word(argument)
    prompt = await _choose(route, name, "deny", slash)
    if isinstance(prompt, str):
        return prompt
    answer = await route.answer(prompt.id, False, note=note or None)
    if not answer:
        return f"Nothing was denied: {_why(answer.reason)}."
    return f"Denied [{_wording.tag(prompt.id)}]."


async def _answer(route: Route, argument: str, slash: str) -> str:
    questions = [each for each in await route.prompts() if each.schema is not None]
    if not questions:
        return "No question is open, so there is nothing to answer."
    name, text = _first_word(argument)
    question = _find(questions, name)
    if question is None:
        if len(questions) > 1 or (text and _TAG.fullmatch(name) and not name.isalpha()):
            heading = f"Nothing was answered. Say which question, with {slash}answer ID TEXT:"
            return "\n".join([heading, *map(_wording.of_prompt, questions)])
        question, text = questions[0], argument
    if not text:
        return _wording.how_to_answer(question, slash)
    try:
        value = read_typed(question.schema or {}, text)
    except InvalidPayload as error:
        return printable(f"Nothing was answered: {error}")
    answer = await route.answer(question.id, True, value=value)
    if not answer:
        return printable(f"Nothing was answered: {answer.error or _why(answer.reason) + '.'}")
    return f"Answered [{_wording.tag(question.id)}]."


async def _choose(route: Route, name: str, verb: str, slash: str) -> Prompt | str:
    """The one prompt that is meant, or why there is none. It never guesses."""
    prompts = await route.prompts()
    if not prompts:
        return f"No prompt is open, so there is nothing to {verb}."
    if not name and len(prompts) == 1:
        return prompts[0]
    problem = f"No open prompt has the id {brief(name)}" if name else "Several prompts are open"
    heading = f"{problem}, so none was answered. Say which, with {slash}{verb} ID:"
    return _find(prompts, name) or "\n".join([heading, *map(_wording.of_prompt, prompts)])


async def _trust(route: Route, argument: str, slash: str) -> str:
    try:
        minutes = 0 if argument == "off" else float(argument or _TRUST_MINUTES)
    except ValueError:
        minutes = math.nan
    if not 0 <= minutes <= _MAX_TRUST_MINUTES:
        return (
            f"{slash}trust takes up to {_MAX_TRUST_MINUTES} minutes, or off, not {brief(argument)}."
        )
    await route.trust(60 * minutes)
    if not minutes:
        return "Trust has ended. You will be asked again."
    trusted = f"For {minutes:g} min, your work here will not ask for approval."
    return f"{trusted} {slash}trust off ends that."


async def _schedules(route: Route, argument: str, slash: str) -> str:
    verb, id = _first_word(argument)
    verbs = {
        "cancel": (route.unschedule, "Cancelled"),
        "pause": (route.pause_schedule, "Paused"),
        "resume": (route.resume_schedule, "Resumed"),
    }
    if verb.lower() in verbs and id:
        perform, done = verbs[verb.lower()]
        await perform(id)
        return f"{done} the schedule {brief(id, 200)}."
    if argument:
        return f"Nothing was changed. Use {slash}schedules {COMMANDS['schedules'].arguments}."
    coming = [each for each in await route.schedules() if each.paused or each.next_at is not None]
    if not coming:
        return "You have no schedule here."
    return "\n".join(
        [*map(_wording.of_schedule, coming), f"End one with {slash}schedules cancel ID."]
    )


async def _help(route: Route, _: str, slash: str) -> str:
    rows = (
        f"{slash}{name} {each.arguments}".strip() + f": {each.help}"
        for name, each in COMMANDS.items()
    )
    return "\n".join(rows)


def _find(candidates: Sequence[Named], name: str) -> Named | None:
    found = [each for each in candidates if name in (each.id, _wording.tag(each.id))]
    if len(found) > 1:
        ids = ", ".join(each.id for each in found)
        raise InvalidArgument(f"{name} is short for several ids. Use a whole one: {ids}.")
    return found[0] if found else None


def _first_word(text: str) -> tuple[str, str]:
    first, rest, *_ = [*text.split(maxsplit=1), "", ""]
    return first, rest


def _why(reason: str | None) -> str:
    return _REFUSALS.get(reason or "", str(reason))


class SlashCommand(NamedTuple):
    perform: Callable[[Route, str, str], Awaitable[str]]
    arguments: str
    help: str


COMMANDS = {
    "new": SlashCommand(_new, "", "start a new conversation, and stop this one's work"),
    "resume": SlashCommand(_resume, "[ID]", "go back to a conversation, or list them"),
    "branch": SlashCommand(_branch, "", "go on in a copy of this conversation"),
    "stop": SlashCommand(_stop, "", "stop all the work that you began here"),
    "steer": SlashCommand(_steer, "[ID] TEXT", "guide work that is under way"),
    "agents": SlashCommand(_agents, "", "show this conversation's delegates"),
    "approve": SlashCommand(_approve, "[ID] [conversation|always]", "approve a prompt"),
    "deny": SlashCommand(_deny, "[ID [NOTE]]", "decline a prompt"),
    "answer": SlashCommand(_answer, "[ID] TEXT", "answer a question"),
    "trust": SlashCommand(_trust, "[MINUTES|off]", f"approve all for {_TRUST_MINUTES} minutes"),
    "schedules": SlashCommand(_schedules, "[cancel|pause|resume ID]", "list your schedules"),
    "help": SlashCommand(_help, "", "list the commands"),
}

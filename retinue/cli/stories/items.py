"""The story of a steer, a prompt, a person's message, an output or a dead letter."""

import contextlib
from collections.abc import Awaitable, Callable, Iterator

from retinue.cli.base.output import as_json, command, cut, from_now
from retinue.cli.base.sources import Source
from retinue.cli.operations import trail
from retinue.cli.operations.reports import content_of
from retinue.cli.stories.sentences import OF_AN_ITEM, named, tell, who
from retinue.cli.stories.sessions import how_to_answer
from retinue.cli.stories.story import Moment, Story
from retinue.client.api.client import dead_letter_position
from retinue.model.errors import InvalidArgument, NotFound
from retinue.model.records import DeadLetter, Event
from retinue.model.sessions import Info
from retinue.model.statuses import Status
from retinue.protocol.requests import ReadDeadLetters, ReadInfo, ReadPrompts, ReadSteers
from retinue.supervisor.store.mentions import is_about


async def story_of(source: Source, id: str, mentions: list[Event]) -> Story | None:
    if not mentions:  # A dead letter outlives the pruning of its events.
        story = Story(id, "dead letter", [f"{id} is a dead letter, whose events were pruned."])
        return story if await _add_dead_letter(source, story, id, None) else None
    latest, session_id = mentions[-1].data, mentions[-1].session_id
    letters = {each.data["id"]: each.data["item"] for each in mentions if "item" in each.data}
    item = letters.get(latest["id"], latest["id"])
    everything = [each async for each in trail.events(source, session_id)] if session_id else []
    events = list(_about(item, everything or mentions))
    history = [Moment(each.time, text) for each in events if (text := tell(each, OF_AN_ITEM))]
    if not history:
        return None
    kind, begin = _TELLERS.get(events[0].kind, ("delivery", _other))
    story, session = Story(id, kind, history=history), await _info(source, session_id)
    await begin(source, story, events, session)
    if id in letters:
        story.cause.insert(0, f"{id} is the dead letter of {item}.")
    if (last := _last_move(events)).kind == "dead_letter":
        story.now, story.next = [], []
        await _add_dead_letter(source, story, last.data["id"], session)
    return story


def _about(id: str, events: list[Event]) -> Iterator[Event]:
    """The events about an item, its dead letters, and the turns that it began."""
    related = set()
    for event in events:
        if is_about(event, id) or id in event.data.get("messages", ()):
            related.add(_key(event))
            yield event
        elif event.kind in ("redelivered", "turn_ended") and _key(event) in related:
            yield event


def _key(event: Event) -> str:
    return str(event.data.get("turn_id") or event.data["id"])


def _last_move(events: list[Event]) -> Event:
    """A failed turn sets its messages aside just before it ends."""
    moves = [each for each in events if each.kind != "turn_ended"]
    return moves[-1] if moves[-1].kind == "dead_letter" else events[-1]


async def _info(source: Source, id: str | None) -> Info | None:
    with contextlib.suppress(NotFound):
        return await source.ask(ReadInfo(id, 0, 0)) if id else None
    return None


def _name(session: Info | None) -> str:
    return "Retinue" if session is None else named(session.agent, session.label, session.id)


def _look_at(session: Info | None) -> list[str]:
    return [f"{command('explain', session.id)} tells what that is doing."] if session else []


async def _steer(source: Source, story: Story, events: list[Event], session: Info | None) -> None:
    first, last = events[0], events[-1]
    [steer] = await source.ask(ReadSteers(first.session_id or "", first.seq + 1, 1))
    story.cause.append(f"{steer.id} is a steer from {who(steer.by)} to {_name(session)}.")
    if steer.text is not None:
        story.cause.append(f"It says {cut(steer.text)!r}.")
    if any(each.reason == "next_turn" or each.kind == "redelivered" for each in events):
        _add_turn(story, last, session)
    elif steer.stage == "seen":
        story.now.append("The agent saw it, once, at a boundary.")
    elif steer.stage == "returned":
        story.now.append("It is in the pending_steer of that session's completion, for its owner.")
    elif steer.stage == "taken":
        story.now.append("The attempt under way has taken it, at a boundary.")
        story.next.append(
            "It counts as seen once that attempt ends. A fresh one would get it again."
        )
    else:
        story.now.append(f"It waits in the mailbox of {_name(session)}.")
        story.next += [
            "The agent gets it at its next boundary, ctx.take_steers(). No step is interrupted "
            "for it.",
            "If there is none, a delegate returns it in pending_steer, and a conversation takes it "
            "as its next message.",
            *_look_at(session),
        ]


async def _prompt(source: Source, story: Story, events: list[Event], session: Info | None) -> None:
    action = events[0].data["action"]
    is_question = "question" in events[0].data
    verb = "asks" if is_question else "needs approval of"
    story.cause.append(f"{story.id} is a prompt: {_name(session)} {verb} {action!r}.")
    found = [each for each in await source.ask(ReadPrompts(None)) if each.id == story.id]
    if not found:
        story.now.append("It is closed. A gate ends in one decision, and no answer changes that.")
        return
    if found[0].detail is not None:
        story.cause.append(f"Its detail is {as_json(found[0].detail)}.")
    is_shown = any(each.kind == "prompt_shown" for each in events)
    seen = "a surface has shown it" if is_shown else "no approving surface has shown it yet"
    story.now.append(f"It is open on the route {found[0].route}, and {seen}.")
    story.next += [
        how_to_answer(story.id, is_question),
        f"With no answer, it is refused at its deadline, {from_now(found[0].deadline)}.",
    ]


async def _message(source: Source, story: Story, events: list[Event], session: Info | None) -> None:
    data = events[0].data
    story.cause.append(
        f"{data['id']} is a message from {who(data['by'])} on the route {data['route']}, for the "
        f"conversation {_name(session)}."
    )
    if "webhook" in data:
        story.cause.append(f"The webhook {data['webhook']} delivered it, on their behalf.")
    if "schedule" in data:
        story.cause.append(f"The schedule {data['schedule']} sent it.")
    _add_turn(story, events[-1], session)


def _add_turn(story: Story, last: Event, session: Info | None) -> None:
    if last.kind == "turn_began":
        story.now.append(f"The turn that handles it is under way, in {_name(session)}.")
        story.next += _look_at(session)
    elif last.kind != "turn_ended":
        story.now.append(f"It waits for a turn of {_name(session)}.")
        story.next += _look_at(session)
    elif last.data["status"] == Status.COMPLETED:
        reply = f"o{last.data['turn_id'][1:]}"
        story.now.append(
            f"It was handled. If a reply went to the route, that is the output {reply}."
        )
    else:
        story.now.append("Its turn was cut short, so it got no reply, and is not handled again.")


async def _output(source: Source, story: Story, events: list[Event], session: Info | None) -> None:
    first = events[0]
    what = f"Retinue's word of a fault ({first.reason}) in" if first.reason else "output of"
    story.cause.append(f"{first.data['id']} is {what} {_name(session)}.")
    if events[-1].kind == "delivered":
        story.now.append("It was delivered.")
    elif events[-1].kind == "delivery_retry":
        story.now.append("It is first in line on its route, and later output waits behind it.")
        story.next.append(
            "It is tried again by itself. After the last attempt, it is a dead letter."
        )
    elif first.data["route"] is None and len(events) == 1:
        story.now.append("It was held, since its conversation was suspended.")
        story.next.append("It goes out once that conversation is resumed, and has a surface.")
    else:
        story.now.append("No surface has acknowledged it yet. Waiting uses no attempt.")
        story.next.append(
            "It goes out once a surface is attached to its route, and has shown the output before "
            "it: a chat, a channel, or app.surface()."
        )


async def _other(source: Source, story: Story, events: list[Event], session: Info | None) -> None:
    data, last = events[0].data, events[-1].kind
    kind = data.get("of", "said")
    if kind == "said":
        story.cause.append(f"{data.get('item', data['id'])} is output of {_name(session)}.")
    else:
        whose = "of" if kind == "result" else "for"
        story.cause.append(f"{data['item']} is a {kind} message {whose} {_name(session)}.")
    story.now.append("It was delivered." if last == "delivered" else "It is on its way again.")


async def _add_dead_letter(source: Source, story: Story, id: str, session: Info | None) -> bool:
    try:
        page = ReadDeadLetters(max(0, dead_letter_position("id", id) - 1), 1)
    except InvalidArgument:
        return False
    found: list[DeadLetter] = [each for each in await source.ask(page) if each.id == id]
    for letter in found:
        story.now.append(f"It is kept whole as the dead letter {id}: {content_of(letter, 200)}.")
        if error := letter.data.get("error"):
            story.now.append(f"The last error was: {error}")
        if letter.kind not in ("said", "result") and (session is None or session.status.is_final):
            story.now.append(
                "Its addressee has ended, so it cannot be redelivered. `retinue dead-letters "
                "--json` has all of it."
            )
        else:
            story.next.append(
                f"Once the cause is fixed, {command('redeliver', id)} sends it again."
            )
    return bool(found)


_Teller = Callable[[Source, Story, list[Event], Info | None], Awaitable[None]]
# By the kind of its first event.
_TELLERS: dict[str, tuple[str, _Teller]] = {
    "steer_queued": ("steer", _steer),
    "gate_opened": ("prompt", _prompt),
    "message": ("message", _message),
    "said": ("delivery", _output),
}

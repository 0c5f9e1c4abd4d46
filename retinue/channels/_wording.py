"""Prompts and sessions as plain text, for any chat. Agents' words cannot forge a line of it."""

import json
from collections.abc import Iterable

from retinue.model.ids import short_digest
from retinue.model.items import File, Prompt, PromptClosed
from retinue.model.schedules import Schedule
from retinue.model.sessions import Info
from retinue.model.text import brief, printable
from retinue.protocol.due_times import in_words, when_in_words
from retinue.protocol.questions import expected

_TAG_CHARS = 6


def tag(id: str) -> str:
    """A name for an id that is short enough to type. Unlike a place in a list, it never shifts."""
    return short_digest(id)[:_TAG_CHARS]


def of_prompt(prompt: Prompt) -> str:
    """A prompt as text. Its detail is never cut, since an approval covers all of it."""
    detail = "" if prompt.detail is None else f" {json.dumps(prompt.detail, ensure_ascii=False)}"
    left = " (in a conversation that you left)" if prompt.suspended else ""
    asker = _name(prompt.agent, prompt.label)
    verb = "asks for approval" if prompt.schema is None else "asks"
    return printable(f"[{tag(prompt.id)}] {asker} {verb}{left}: {_text_of(prompt)}{detail}")


def _text_of(prompt: Prompt) -> str:
    return prompt.action if prompt.schema is None else " ".join(prompt.action.split())


def how_to_answer(prompt: Prompt, slash: str = "/") -> str:
    """`slash` is what a person types before a command's name."""
    if prompt.schema is not None:
        name, what = tag(prompt.id), printable(expected(prompt.schema))
        return f"Type {slash}answer {name} and {what}. Or {slash}deny {name}."
    return f"{slash}approve {tag(prompt.id)} or {slash}deny {tag(prompt.id)}"


def reminder(prompts: Iterable[Prompt], principal: str, slash: str = "/") -> str | None:
    """What to tell a person who writes a message while their conversation waits for an answer."""
    for each in prompts:
        holds_up = each.session_id == each.conversation_id and not each.suspended
        if each.schema is not None and holds_up and each.principal == principal:
            how = how_to_answer(each, slash)
            return f"Your message waits until the question is answered. {how}"
    return None


def of_closing(closed: PromptClosed) -> str:
    by = f" by {closed.decision.by}" if closed.decision.by else ""
    return printable(f"[{tag(closed.id)}] closed: {closed.decision.reason}{by}")


def of_session(info: Info) -> str:
    parts = [f"[{tag(info.id)}] {_name(info.agent, info.label)}: {info.status}"]
    if info.progress is not None and not info.status.is_final:
        parts.append("/".join(f"{each:g}" for each in info.progress if each is not None))
    if info.restarts:
        parts.append(f"restarts: {info.restarts}")
    if info.reason:
        parts.append(info.reason)
    return printable(", ".join(parts))


def of_schedule(schedule: Schedule) -> str:
    parts = [f"{schedule.id}: {brief(schedule.text, 120)}", when_in_words(schedule)]
    if schedule.paused:
        parts.append("paused")
    elif schedule.next_at is not None and schedule.at is None:
        parts.append(f"next on {in_words(schedule.next_at, schedule.zone)}")
    if schedule.failures_in_a_row:
        parts.append(f"failing ({schedule.last_failure})")
    return printable(", ".join(parts))


def of_unsent(files: Iterable[File], max_bytes: int | None) -> str:
    lines = [
        f"The file {brief(each.name)} could not be sent here"
        + (
            f": the limit is {in_megabytes(max_bytes)}."
            if max_bytes and len(each.content) > max_bytes
            else "."
        )
        for each in files
    ]
    return "\n".join([*lines, "It is kept for the operator."])


def in_megabytes(size: int) -> str:
    return f"{size / 1e6:.3g} MB"


def _name(agent: str, label: str | None) -> str:
    return f"{agent} ({label})" if label else agent

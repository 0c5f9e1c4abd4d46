"""A prompt as chat messages with buttons, and as it reads once it is closed."""

import itertools
import re
from dataclasses import replace
from typing import Any

from retinue.channels import _wording
from retinue.channels._parts import Measure, split
from retinue.channels._values import Button
from retinue.model.items import Decision, Prompt
from retinue.model.text import printable
from retinue.protocol.questions import choices_of, label_of

_MAX_PARTS = 10
_CLOSING_ROOM = 120
_MAX_CHOICES = 20  # Slack and Discord take 25 buttons.
_MAX_LABEL_CHARS = 40
_DECLINE = "Decline"
_MORE = "\u2026"  # Also keeps a platform from trimming a space that the detail was cut at.
_OUTCOMES = {
    "approved": "Approved",
    "answered": "Answered",
    "declined": "Denied",
    "approval_timeout": "Expired: nobody answered in time",
    "withdrawn": "Withdrawn: the work no longer waits for it",
}


def lay_out(
    prompt: Prompt, limit: int, length: Measure, slash: str
) -> tuple[list[str], list[Button]]:
    """Its messages, and the buttons of the last. Approve is offered only under the whole detail."""
    room, text = limit - _CLOSING_ROOM, _wording.of_prompt(prompt)
    if prompt.schema is None:
        offered, deny = [Button("Approve", f"approve:{prompt.id}")], "Deny"
    else:
        offered, advice = _choices(prompt, choices_of(prompt.schema) or [], slash)
        text, deny = text + advice, _DECLINE
    refusal = Button(deny, f"deny:{prompt.id}")
    cut = split(text, room, lambda part: length(f"{_MORE}{part}{_MORE}"))
    parts = list(itertools.islice(cut, _MAX_PARTS + 1))
    if len(parts) > _MAX_PARTS:
        return [_too_long(prompt, len(text), room, length)], [refusal]
    return [
        f"{_MORE * (index > 0)}{part}{_MORE * (index < len(parts) - 1)}"
        for index, part in enumerate(parts)
    ], [*offered, refusal]


def _choices(prompt: Prompt, choices: list[Any], slash: str) -> tuple[list[Button], str]:
    """A question's buttons, and what to add to its text."""
    if not 0 < len(choices) <= _MAX_CHOICES:
        return [], f"\n{_wording.how_to_answer(prompt, slash)}"
    labels, key = [printable(label_of(each)).strip() for each in choices], ""
    is_distinct = len({*labels, _DECLINE, ""}) == len(labels) + 2
    if not is_distinct or max(map(len, labels)) > _MAX_LABEL_CHARS:  # A cut label could mislead.
        key = "".join(f"\n{number}. {each}" for number, each in enumerate(labels, 1))
        labels = [f"{number}" for number in range(1, len(labels) + 1)]
    return [Button(each, f"choose{n}:{prompt.id}") for n, each in enumerate(labels)], key


def _too_long(prompt: Prompt, chars: int, room: int, length: Measure) -> str:
    note = (
        f"\nThe whole request has {chars:,} characters, which is too long to show here. The "
        "operator can read it with: retinue prompts"
    )
    heading = _wording.of_prompt(replace(prompt, detail=None))
    return next(split(heading, room - length(note), length)) + note


def read_button(data: str) -> tuple[str, bool]:
    """A prompt's id, and whether to approve it. Data that is no button of ours names no prompt."""
    verb, _, prompt_id = data.partition(":")
    return prompt_id if verb in ("approve", "deny") else "", verb == "approve"


def read_choice(data: str) -> tuple[str, int] | None:
    """A question's id and the index of a choice, if this is the data of such a button."""
    match = re.fullmatch("choose([0-9]{1,3}):(.*)", data)
    return (match[2], int(match[1])) if match else None


def closing(decision: Decision, length: Measure) -> str:
    """What is added under a prompt once it is decided."""
    outcome = _OUTCOMES.get(decision.reason, f"Closed: {decision.reason}")
    by = f" by {printable(decision.by)}" if decision.by else ""
    return next(split(f"\n\n{outcome}{by}.", _CLOSING_ROOM, length))

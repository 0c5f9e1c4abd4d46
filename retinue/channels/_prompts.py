"""A prompt as chat messages with buttons, and as it reads once it is closed."""

import itertools
from dataclasses import replace

from retinue.channels import _wording
from retinue.channels._parts import Measure, split
from retinue.channels._values import Button
from retinue.model.items import Decision, Prompt
from retinue.model.text import printable

_MAX_PARTS = 10
_CLOSING_ROOM = 120
_MORE = "\u2026"  # Also keeps a platform from trimming a space that the detail was cut at.
_OUTCOMES = {
    "approved": "Approved",
    "declined": "Denied",
    "approval_timeout": "Expired: nobody answered in time",
    "withdrawn": "Withdrawn: the work no longer waits for it",
}


def lay_out(prompt: Prompt, limit: int, length: Measure) -> tuple[list[str], list[Button]]:
    """Its messages, and the buttons of the last. Approve is offered only under the whole detail."""
    approve, deny = Button("Approve", f"approve:{prompt.id}"), Button("Deny", f"deny:{prompt.id}")
    room, text = limit - _CLOSING_ROOM, _wording.of_prompt(prompt)
    cut = split(text, room, lambda part: length(f"{_MORE}{part}{_MORE}"))
    parts = list(itertools.islice(cut, _MAX_PARTS + 1))
    if len(parts) > _MAX_PARTS:
        return [_too_long(prompt, len(text), room, length)], [deny]
    return [
        f"{_MORE * (index > 0)}{part}{_MORE * (index < len(parts) - 1)}"
        for index, part in enumerate(parts)
    ], [approve, deny]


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


def closing(decision: Decision, length: Measure) -> str:
    """What is added under a prompt once it is decided."""
    outcome = _OUTCOMES.get(decision.reason, f"Closed: {decision.reason}")
    by = f" by {printable(decision.by)}" if decision.by else ""
    return next(split(f"\n\n{outcome}{by}.", _CLOSING_ROOM, length))

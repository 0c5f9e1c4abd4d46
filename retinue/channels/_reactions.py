"""Reactions in place of buttons, for a platform whose phone apps have none."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from retinue.channels import _wording
from retinue.channels._notes import Notes
from retinue.channels._values import Button

APPROVE, DENY = "\u2705", "\u274c"
DIGITS = [f"{number}\u20e3" for number in range(1, 10)]
_AS_EMOJI = "\ufe0f"  # Apps differ in whether they add it.
_NOTE = "buttons:"
_MAX_CLOSED = 100


class Offer(NamedTuple):
    """A prompt's message, and the data of its buttons by emoji."""

    route: str
    buttons: dict[str, str]
    closed_at: float | None = None


def legend(buttons: Sequence[Button], slash: str) -> tuple[str, dict[str, str]]:
    """What to write under a prompt, and the data of its buttons by emoji."""
    *choices, refusal = buttons
    name = _wording.tag(refusal.data.partition(":")[2])
    if choices and choices[0].data.startswith("approve:"):
        emoji, typed = [APPROVE], f"{slash}approve {name} or "
    else:
        emoji, typed = DIGITS, f"{slash}answer {name} and your choice, or " * bool(choices)
    offered = dict(zip(emoji, choices, strict=False)) | {DENY: refusal}
    lines = [f"{shown(each)} {button.label}" for each, button in offered.items()]
    lines[-1:-1] = [f"\u2022 {each.label}" for each in choices[len(emoji) :]]
    lines.append(f"Tap a reaction, or type {typed}{slash}deny {name}.")
    return "\n\n" + "\n".join(lines), {each: button.data for each, button in offered.items()}


def shown(emoji: str) -> str:
    return f"{emoji[0]}{_AS_EMOJI}{emoji[1]}" if emoji in DIGITS else emoji


class Reactions:
    """Which reaction stands for which button. It is in the store, so they work after a restart."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    async def offer(self, message_id: str, route: str, buttons: dict[str, str]) -> None:
        await self._notes.keep(_NOTE + message_id, [*Offer(route, buttons)])

    def find(self, message_id: str, emoji: str) -> tuple[str, str] | None:
        """The prompt's route and the button's data, if this reaction is a press."""
        offer = Offer(*self._notes.get(_NOTE + message_id, ("", {})))
        data = offer.buttons.get(emoji.replace(_AS_EMOJI, ""))
        return None if data is None else (offer.route, data)

    @property
    def open(self) -> list[str]:
        return [id for id, offer in self._offers().items() if offer.closed_at is None]

    async def close(self, message_id: str) -> None:
        """The latest are kept, so that a late press is told that it came too late."""
        offers = self._offers()
        if message_id in offers:
            await self._notes.keep(_NOTE + message_id, [*offers[message_id][:2], time.time()])
        closed = sorted((x.closed_at, id) for id, x in offers.items() if x.closed_at is not None)
        for _, id in closed[:-_MAX_CLOSED]:
            await self._notes.keep(_NOTE + id, None)

    def _offers(self) -> dict[str, Offer]:
        return {id: Offer(*note) for id, note in self._notes.under(_NOTE).items()}

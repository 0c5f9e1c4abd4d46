"""Reads a journal that retries have cut: what a replay is fed, and what the rest remembers.

A journal only grows. A retry appends a `cut` entry, which names a position. The entries from there
up to the cut are no longer replayed, but their outcomes can be used again:

    0  step fetch   value      kept
    1  step parse   error      cut off
    2  say          value      cut off
    3  cut          at 1
    4  step parse   value      run anew
    5  paired       the new `say` has the outcome at 2

Operations are numbered in the order in which a replay makes them, so a number is used again after
a cut. What identifies a call across cuts is its stem: `<key>_<number>` as of its first time, from
which its child's id or its step's key is derived. Each cut brings a new key for new calls.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from retinue.protocol.revivals import Revival
from retinue.protocol.values import NO_OPERATION, Entry, EntryKind

SEEN_ON_REUSE = -2  # In a step's notes: make its changes just before its outcome is fed.
_UNANSWERED = ("approval_timeout", "no_approval_surface", "withdrawn")

Pair = tuple[int, str, int | None]  # An operation, its stem, and the position of its outcome.


@dataclass(slots=True)
class PastCall:
    """A call that the journal has an entry for, on either side of a cut."""

    stem: str
    call: str
    outcome: Entry | None = None  # The latest.
    is_open: bool = False  # It began, and has had no outcome since.


class CutJournal:
    def __init__(self, first_key: str, entries: Sequence[Entry]) -> None:
        """`entries` is the whole journal, which may have no cut."""
        self.key = first_key  # For calls that are new.
        self.kept: list[Entry] = []  # With each `paired` entry followed by the outcomes it names.
        self.calls: dict[str, PastCall] = {}  # By stem, the oldest first.
        self.stems: dict[int, str] = {}  # Of the operations that are kept.
        self.cuts: list[tuple[int, Revival]] = []  # With the position of each one's own entry.
        self.entries = entries
        self._began_at: dict[int, int] = {}
        for entry in entries:
            if entry.operation != NO_OPERATION:
                self._add_to_call(entry)
            elif entry.kind == EntryKind.PAIRED:
                self._add_pairs(entry)
            elif entry.kind == EntryKind.CUT:
                self._cut(entry)
            else:
                self.kept.append(entry)

    def _add_to_call(self, entry: Entry) -> None:
        stem = self.stems.get(entry.operation)
        if stem is None:
            stem = self.stems[entry.operation] = f"{self.key}_{entry.operation}"
            self._began_at[entry.operation] = entry.position
        if (past := self.calls.get(stem)) is None:
            past = self.calls[stem] = PastCall(stem, entry.call)
        past.is_open = entry.kind == EntryKind.OPENED
        past.outcome = None if past.is_open else entry
        self.kept.append(entry)

    def _add_pairs(self, entry: Entry) -> None:
        for operation, stem, _ in entry.data:
            self.stems[operation] = stem
            self._began_at.setdefault(operation, entry.position)
        self.kept += [entry._replace(data=None), *self.outcomes_named_by(entry)]

    def outcomes_named_by(self, paired: Entry) -> list[Entry]:
        """The earlier outcomes that a `paired` entry gives to new operations, as their own."""
        outcomes = []
        for operation, _, position in paired.data:
            if position is not None:
                *_, call, kind, data, payload = self.entries[position]
                if call.startswith("step ") and data and "seen" in data:
                    data = {**data, "seen": SEEN_ON_REUSE}
                outcomes.append(
                    Entry(paired.position, paired.time, operation, call, kind, data, payload)
                )
        return outcomes

    def _cut(self, entry: Entry) -> None:
        _, self.key, stored = entry.data
        revival = Revival.read(stored)
        while self.kept and self.kept[-1].position >= revival.cut:
            self.kept.pop()
        self._began_at = {n: at for n, at in self._began_at.items() if at < revival.cut}
        self.stems = {operation: self.stems[operation] for operation in self._began_at}
        for past in self.calls.values() if revival.again else ():
            if name_of(past.call) in revival.again:
                past.outcome, past.is_open = None, False
        self.cuts.append((entry.position, revival))
        self.kept.append(entry)

    def revivals_of_children(self) -> dict[str, tuple[int, Revival]]:
        """The latest that any cut has for each child, with the position of that cut."""
        return {
            child.session_id: (position, child)
            for position, revival in self.cuts
            for child in revival.children
        }


def name_of(call: str) -> str | None:
    """The name of a step or the action of a gate, as `again=` and `keep=` give it."""
    verb, _, rest = call.partition(" ")
    return rest.rpartition("(")[0] if verb in ("step", "approve") else None


def child_id(stem: str) -> str:
    return f"s_{stem}"


def ended_child(entry: Entry) -> str | None:
    """The id of the session whose completion this entry hands to the turn, if it does."""
    if entry.kind != EntryKind.VALUE or entry.data is None:
        return None
    if entry.call.startswith(("spawn ", "await ")):
        return str(entry.data["id"])
    if entry.call == "receive" and entry.data[1] == "completion":
        return str(entry.data[2]["id"])
    return None


def is_gate(call: str) -> bool:
    return call.startswith(("approve ", "ask "))


def is_unanswered_gate(entry: Entry) -> bool:
    return entry.kind == EntryKind.VALUE and is_gate(entry.call) and entry.data[1] in _UNANSWERED

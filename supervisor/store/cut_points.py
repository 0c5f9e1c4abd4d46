"""Reads a session's journal for a retry, and finds where in it things went wrong."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property

from retinue.model.codec import from_json
from retinue.model.errors import InvalidCall
from retinue.protocol import cuts
from retinue.protocol.cuts import CutJournal
from retinue.protocol.values import Entry, EntryKind
from retinue.supervisor.store.database import Database
from retinue.supervisor.store.details import OF_THE_ATTEMPT

# Steps that Retinue makes for itself. They cost nothing, so a plan does not list them.
_OWN_STEPS = frozenset({"info", "workspace.read", "before_compact", "after_compact"})
# A spawn that was refused for one of these may pass now.
_PASSING_REFUSALS = ("budget_exceeded", "depth_limit", "session_limit", "stopped")
_FORMAT_1_FAULT = '{"fault"'  # How the record of a failed model request began.


class CutPoints:
    """Each method gives a position in the journal, or None if there is no such entry."""

    def __init__(
        self, database: Database, attempt: tuple[str, int, int], length: int, first_key: str
    ) -> None:
        found = database.rows(
            "SELECT position, time, operation, call, kind, data, substr(payload, 1, 8) "
            f"FROM journal WHERE {OF_THE_ATTEMPT} AND position < ? ORDER BY position",
            (*attempt, length),
        )
        if len(found) != length:
            raise InvalidCall(
                f"The journal of {attempt[0]} was not kept, so it cannot go on. Nothing was "
                "changed. Start the work again with another id.",
                "cannot_retry",
            )
        # One call of the parser reads all the data much faster than one for each entry.
        data = from_json(f"[{','.join([row[5] or 'null' for row in found])}]")
        entries = [
            Entry._make((*row[:5], each, row[6])) for row, each in zip(found, data, strict=True)
        ]
        first_cut = next((each for each in entries if each.kind == EntryKind.CUT), None)
        self.first_key: str = first_key if first_cut is None else first_cut.data[0]
        self.journal = CutJournal(self.first_key, entries)
        self.end = length
        self.start = int(bool(entries) and entries[0].kind == EntryKind.PRIMED)  # No call made it.
        last_cut = self.journal.cuts[-1][0] if self.journal.cuts else -1
        endings = [each.data for each in entries[last_cut + 1 :] if each.kind == EntryKind.ENDED]
        self.ending: dict[str, int] = endings[-1] if endings else {}

    @cached_property
    def _endings(self) -> dict[str | None, int]:
        return {cuts.ended_child(entry): entry.position for entry in reversed(self.journal.kept)}

    @cached_property
    def _kept_stems(self) -> set[str]:
        return set(self.journal.stems.values())

    def has_spawned(self, child_id: str) -> bool:
        """Whether the journal has a spawn of this child, before or after any cut."""
        return child_id[2:] in self.journal.calls

    def still_spawns(self, child_id: str) -> bool:
        return child_id[2:] in self._kept_stems

    def ending_of(self, child_id: str) -> int | None:
        """Where the turn was first handed this child's ending."""
        if child_id in self._endings:
            return self._endings[child_id]
        # An earlier cut took it off, and the turn would be given it again.
        spawn = self.journal.calls.get(child_id[2:])
        return self.end if spawn and spawn.outcome and spawn.outcome.data else None

    def first_of(self, names: Collection[str]) -> int | None:
        """The first entry of a step or a gate with one of these names."""
        named = (each for each in self.journal.kept if cuts.name_of(each.call) in names)
        return next((each.position for each in named), None) if names else None

    def failure(self, report: str, *, is_format_1: bool) -> int:
        """The position from which a failed session goes on. `report` is its error and traceback."""
        kept = self.journal.kept
        found = [self.end, self.ending.get("cause", self.end), *self._last_unanswered_gate()]
        found += (each.position for each in kept if _is_dead_end(each))
        if is_format_1 and "cause" not in self.ending:
            found += self._guessed_causes(report)
        return min(found)

    def _last_unanswered_gate(self) -> list[int]:
        """The position of a gate that nobody answered, if no step ran after it.

        A retry goes back to it, since asking again costs nothing.
        """
        for entry in reversed(self.journal.kept):
            if cuts.is_unanswered_gate(entry) and entry.data[1] != "withdrawn":
                return [entry.position]
            if entry.call.startswith("step "):
                break
        return []

    def _guessed_causes(self, report: str) -> list[int]:
        """The positions of the failed steps that may have ended a turn of format 1.

        That format does not record the cause, but the turn's error report quotes it.
        """
        failing: dict[str, list[Entry]] = {}  # By call, the tries since its last success.
        for entry in self.journal.kept:
            if entry.kind == EntryKind.ERROR or entry.payload == _FORMAT_1_FAULT:
                failing.setdefault(entry.call, []).append(entry)
            elif entry.kind == EntryKind.VALUE:
                failing.pop(entry.call, None)
        return [
            tries[0].position
            for tries in failing.values()
            if tries[-1].kind == EntryKind.VALUE or tries[-1].data.get("message", "\0") in report
        ]

    def steps_from(
        self, position: int, again: Collection[str], keep: Collection[str]
    ) -> Counter[str]:
        """The steps that had succeeded, and that a cut at this position may run again."""
        found: Counter[str] = Counter()
        for entry in reversed(self.journal.kept):
            if entry.position < position:
                break
            if entry.kind == EntryKind.VALUE and entry.call.startswith("step "):
                name = cuts.name_of(entry.call) or ""
                is_once = name.startswith("exec ") or "once" in (entry.data or ())
                if name in again or not (is_once or name in keep or name in _OWN_STEPS):
                    found[name] += 1
        return found


def _is_dead_end(entry: Entry) -> bool:
    """Whether a replay of this entry could only end the turn as before."""
    if entry.kind == EntryKind.CANCEL:
        return True
    if entry.data is None or not entry.call.startswith("spawn "):
        return False
    return entry.data.get("status") == "refused" and entry.data["reason"] in _PASSING_REFUSALS

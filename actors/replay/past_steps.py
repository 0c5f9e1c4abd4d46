"""Finds the step from before a cut that a new step is the same as.

Equal calls are not enough. `lambda: pay(order)` has no arguments, whatever the order.
So a step must also have the same traits: the marks, in its record, of what it was to work on.
"""

from collections import defaultdict, deque
from typing import Any, NamedTuple

from retinue.protocol.cuts import PastCall, name_of
from retinue.protocol.values import EntryKind


class Traits(NamedTuple):
    marks: dict[str, str]
    apart: str | None = None  # Stands in for the call's digest, if that is a matter of timing.


class _Alike:
    """Steps with one call and the same marks, in the order in which they were made."""

    def __init__(self) -> None:
        self.with_effect: deque[PastCall] = deque()
        self.first_tries: deque[PastCall] = deque()  # Each has the key that its later tries share.
        self._last: PastCall | None = None

    def add(self, past: PastCall) -> None:
        if has_succeeded(past) or is_unknown(past):
            self.with_effect.append(past)
        if self._last is None or not {"retry", "retry_after"} & _notes_of(self._last).keys():
            self.first_tries.append(past)
        self._last = past


class PastSteps:
    def __init__(self, claimed: set[str]) -> None:
        """`claimed` has the stems that are paired already. Its owner adds to it."""
        self._claimed = claimed
        self._by_call: defaultdict[str, list[PastCall]] = defaultdict(list)
        self._marked: dict[str, dict[str, str]] = {}  # The marks of one step with each call.
        self._sorted: dict[tuple[str, tuple[str, ...]], defaultdict[Any, _Alike]] = {}

    def add(self, past: PastCall) -> None:
        notes = _notes_of(past)
        calls = [past.call, *([_loosely(past.call, notes["apart"])] if "apart" in notes else [])]
        for call in calls:
            self._by_call[call].append(past)
            if "marks" in notes:
                self._marked.setdefault(call, notes["marks"])

    def take(self, call: str, traits: Traits, *, wants_outcome: bool) -> PastCall | None:
        """Find the first equal step that is not claimed, preferring one that had its effect."""
        groups = self._alike(call, traits.marks)
        if traits.apart is not None:
            groups += self._alike(_loosely(call, traits.apart), traits.marks)
        queues = [group.with_effect for group in groups] if wants_outcome else []
        for queue in queues + [group.first_tries for group in groups]:
            while queue:
                if (past := queue.popleft()).stem not in self._claimed:
                    return past
        return None

    def _alike(self, call: str, marks: dict[str, str]) -> list[_Alike]:
        """The groups of earlier steps that have these marks, and then of those that have none.

        A step has no marks if it is of format 1, or was cut off as it ran.
        """
        if call not in self._by_call:
            return []
        # A mark that the earlier steps lack, as of a variable that the fix added, does not count.
        names = tuple(name for name in marks if name in self._marked.get(call, ()))
        if (groups := self._sorted.get((call, names))) is None:
            groups = self._sorted[call, names] = defaultdict(_Alike)
            for past in self._by_call[call]:
                own = _notes_of(past).get("marks")
                groups[None if own is None else tuple(map(own.get, names))].add(past)
        return [groups[key] for key in (tuple(map(marks.get, names)), None) if key in groups]


def has_succeeded(step: PastCall) -> bool:
    return step.outcome is not None and step.outcome.kind == EntryKind.VALUE


def is_unknown(step: PastCall) -> bool:
    """Whether it began, and nobody knows how it ended."""
    notes = _notes_of(step)
    was_given_up = notes.get("code") == "step_failed" and "trace" not in notes
    return step.is_open or was_given_up or notes.get("code") == "outcome_unknown"


def _notes_of(step: PastCall) -> dict[str, Any]:
    return (step.outcome and step.outcome.data) or {}


def _loosely(call: str, apart: str) -> str:
    return f"{name_of(call)} {apart}"

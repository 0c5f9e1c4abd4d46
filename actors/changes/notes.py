"""What a step's record holds beside its outcome, and what a replay does with that.

marks    which function it was, with which values (`identities`)
seen     how many entries the turn had read when its changes were taken (`changes`)
once     that it was a step with `once`
apart    a digest of the arguments that no other running step could reach
"""

import functools
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import FunctionType
from typing import Any, NamedTuple

from retinue.actors.changes import captures, recorder
from retinue.actors.changes.identities import FUNCTION, Identities, Marks, bare_marks
from retinue.actors.changes.outside import Outside
from retinue.actors.changes.recorder import ChangeRecorder, Root, StepWatch
from retinue.actors.errors.lines import Line
from retinue.actors.replay.journal import Journal, Mismatch
from retinue.actors.replay.past_steps import Traits
from retinue.model.codec.json_text import sections_of
from retinue.model.digest import digest
from retinue.model.objects.shapes import SCALARS
from retinue.model.text import message_of
from retinue.model.warnings import warn_once
from retinue.protocol.cuts import SEEN_ON_REUSE
from retinue.protocol.session_commands import Record
from retinue.protocol.values import Entry, EntryKind

_AT_CANCELLATION = -1  # In place of `seen`: the changes were taken as the turn gave the step up.
_CANCELLED = {"code": "step_failed", "message": "The turn no longer waited for this step."}


class Given(NamedTuple):
    """What a step is given. A step that a library makes has `roots`, and no function of users'."""

    function: Callable[..., Any] | None
    arguments: tuple[Any, ...] = ()
    roots: tuple[Root, ...] = ()
    keeps_changes: bool = True


@dataclass(slots=True)
class Try:
    """One try at a step, from its call until the turn has its outcome."""

    number: int
    call: str
    notes: dict[str, Any]
    watch: StepWatch | None = None
    is_running: bool = False


class StepNotes:
    """Writes the notes of one placement's steps, and applies the recorded ones in a replay."""

    def __init__(
        self,
        journal: Journal,
        find_outside: Callable[[], Outside],
        find_line: Callable[[], Line | None],
        max_chars: int,
    ) -> None:
        self._journal = journal
        self._find_outside = find_outside
        self._find_line = find_line
        self._max_chars = max_chars
        self._identities = Identities()
        self._tries: dict[int, Try] = {}
        self._due: defaultdict[int, list[Entry]] = defaultdict(list)  # Records, by their `seen`.

    @cached_property
    def _changes(self) -> ChangeRecorder:
        return ChangeRecorder(self._find_outside(), self._max_chars)

    def begin(self, name: str, call: str, given: Given) -> Try:
        """Mark a step and watch its objects, just before it is submitted. May raise `Mismatch`."""
        number = self._journal.next_number
        begun = Try(number, call, {})
        recorded = self._journal.recorded(number)
        roots = list(given.roots)
        if recorded is None and self._is_bare(given):
            begun.notes["marks"] = bare_marks(given.function)
        elif given.function is not None:
            roots += self._identify(begun, given.function, given.arguments, recorded)
        if roots and given.keeps_changes:
            self._watch(begun, name, given, roots, recorded)
        self._tries[number] = begun
        return begun

    def _is_bare(self, given: Given) -> bool:
        """The usual step: a function with no variables, given scalars, and in its old place."""
        function = given.function
        if type(function) is not FunctionType or function.__closure__ or function.__defaults__:
            return False
        is_suspect = self._journal.is_replaying or self._identities.has_changed_marks
        return not is_suspect and SCALARS.issuperset(map(type, given.arguments))

    def _identify(
        self, begun: Try, function: Any, arguments: tuple[Any, ...], recorded: Entry | None
    ) -> list[Root]:
        """Mark the step, and return the objects that it could change."""
        carried = captures.captured_by(function)
        # A scalar argument is in the call's digest already.
        passed = {n: each for n, each in _named(function, arguments) if type(each) not in SCALARS}
        marked = {**carried, **passed}
        if marked:
            outside = self._changes.outside
            outside.add_globals_of(getattr(function, "__func__", function))
            marked = {n: each for n, each in marked.items() if outside.private_name(each) is None}
        marks = begun.notes["marks"] = self._identities.marks_of(function, marked)
        self._check_marks(begun, marks, recorded, carried)
        roots = [Root(name, each, recorder.ANY_SIZE) for name, each in passed.items()]
        if carried and function not in self._changes.outside:
            is_partial = isinstance(function, functools.partial)
            for name, each in carried.items():
                is_owner = is_partial or name == "self"
                most = recorder.MOST_IN_AN_OWNER if is_owner else recorder.MOST_IN_A_VARIABLE
                roots.append(Root(name, each, most))
        return roots

    def _check_marks(
        self, begun: Try, marks: Marks, recorded: Entry | None, carried: dict[str, Any]
    ) -> None:
        is_same_call = recorded is not None and recorded.call == begun.call
        before = _notes_of(recorded).get("marks") if is_same_call else None
        is_replay = self._journal.is_replaying
        moved = self._identities.swapped_with(
            begun.number, begun.call, marks, before, is_replay=is_replay
        )
        if moved is not None:
            raise Mismatch(
                f"The {begun.call} that was call {moved[0] + 1} of the turn is now call "
                f"{moved[1] + 1}, and would get another step's outcome",
                self._find_line(),
                min(moved),
            )
        if before is None or before == marks:
            return
        for name, value in carried.items():
            if type(value) in SCALARS and marks.get(name) != before.get(name, marks.get(name)):
                line = self._find_line()
                warn_once(
                    (line, name),
                    f"The step at {line} ran with another value of `{name}` than this replay has, "
                    "and keeps its outcome. If that is the time or a random value, take it from "
                    "ctx.now(), ctx.uuid() or ctx.random.",
                )

    def _watch(
        self, begun: Try, name: str, given: Given, roots: list[Root], recorded: Entry | None
    ) -> None:
        roots = [root for root in roots if self._changes.may_change(root.value)]
        if not roots:
            return
        watch = begun.watch = self._changes.watch(begun.number, name, self._find_line(), roots)
        if not watch.shared_roots or given.function is None:
            return
        # Another step may be changing an argument right now, so the call's digest is a matter of
        # timing. The rest of the arguments must be as they were.
        passed = _named(given.function, given.arguments, with_bound=True)
        apart = digest([each for _, each in passed if id(each) not in watch.shared_roots])
        begun.notes["apart"] = apart
        if recorded is None or not recorded.call.startswith(f"step {name}("):
            return
        if recorded.kind == EntryKind.OPENED or _notes_of(recorded).get("apart") == apart:
            begun.call = recorded.call

    def traits_of(self, begun: Try, given: Given) -> Traits:
        """What an earlier step must share with this one, beside its call, to be the same step."""
        marks, function = begun.notes.get("marks", {}), given.function
        names = []
        if getattr(function, "__name__", None) == "<lambda>":  # Only its code tells which it is.
            names.append(FUNCTION)
        # What lives outside the turn, such as a client or a counter, may well have changed.
        outside = self._find_outside()
        if function is not None and function not in outside:
            names += captures.of_the_turn(function, outside)
        return Traits({n: marks[n] for n in names if n in marks}, begun.notes.get("apart"))

    def end(self, ended: Try) -> None:
        del self._tries[ended.number]
        if ended.watch is not None:
            self._changes.release(ended.watch)

    # In the first run.

    def add_to(self, record: Record, number: int) -> Record:
        """The record of this operation, with its notes."""
        if (running := self._tries.get(number)) is None:
            return record
        running.is_running = False
        return self._noted(record, running, self._journal.position)

    def _noted(self, record: Record, running: Try, seen: int) -> Record:
        notes = running.notes
        if running.watch is not None and (made := self._changes.take(running.watch)):
            notes = {**notes, "seen": seen}
            payload = sections_of(record.payload or "null")._replace(changes=made).payload
            record = record._replace(payload=payload)
        return record._replace(data={**(record.data or {}), **notes}) if notes else record

    def give_up(self, cancelled: Try) -> Record | None:
        """The turn no longer waits for it. Returns a record if it had changed something by now."""
        recorded = self._journal.recorded(cancelled.number)
        if recorded is not None and _notes_of(recorded).get("seen") == _AT_CANCELLATION:
            self._repeat(recorded)
        elif cancelled.is_running:
            failure = Record(EntryKind.ERROR.value, _CANCELLED, None)
            record = self._noted(failure, cancelled, _AT_CANCELLATION)
            return None if record.payload is None else record
        return None

    # In a replay.

    def preview(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if entry.call.startswith("step ") and "seen" in _notes_of(entry):
                self._due[entry.data["seen"]].append(entry)

    def catch_up(self, next_entry: Entry) -> None:
        """Before each entry is fed: make the changes that steps had made by then."""
        if self._due and (due := self._due.pop(self._journal.position, None)):
            for entry in sorted(due, key=lambda each: recorder.order_of(_changes_of(each))):
                self._repeat(entry)
        if self._journal.reuse is not None and _notes_of(next_entry).get("seen") == SEEN_ON_REUSE:
            self._repeat(next_entry)

    def _repeat(self, entry: Entry) -> None:
        begun = self._tries.get(entry.operation)
        if begun is None or begun.watch is None or begun.call != entry.call:
            return
        try:
            self._changes.repeat(begun.watch, _changes_of(entry))
        except (Exception, SystemExit) as error:
            what = f"What the {entry.call} changed cannot be restored: {message_of(error)}"
            raise Mismatch(what, begun.watch.line, entry.operation) from None


def _notes_of(entry: Entry | None) -> dict[str, Any]:
    return entry.data if entry is not None and isinstance(entry.data, dict) else {}


def _changes_of(entry: Entry) -> str:
    return sections_of(entry.payload or "").changes


def _named(
    function: Any, arguments: tuple[Any, ...], *, with_bound: bool = False
) -> list[tuple[str, Any]]:
    """Name a step's arguments by position, since a parameter may be renamed under a paused run."""
    named = [(f"argument {n + 1}", each) for n, each in enumerate(arguments)]
    if with_bound and isinstance(function, functools.partial):
        named += [("", each) for each in (*function.args, *function.keywords.values())]
    return named

"""What steps change in place: journaled with their outcomes, and made again in a replay.

A step works on the turn's own objects, as in plain Python. When it ends, what it could reach is
compared with its copy, and the edits go into its record. Steps that share an object
share its copy, so each edit is recorded once, by whichever of them ends first.

A record says how many entries the turn had read at that moment. A replay makes the edits at that
same point, and not when it reaches the record: the agent's own code may have run in between.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from retinue.actors.changes import edits
from retinue.actors.changes.edits import Edit, Verb
from retinue.actors.changes.outside import Outside
from retinue.actors.changes.watched import TooMany, Watched, WatchedObjects, checksum_of, with_holds
from retinue.actors.errors.lines import Line
from retinue.actors.errors.tracebacks import may_be_ctrl_c
from retinue.model.codec import from_json, to_json
from retinue.model.ids import short_digest
from retinue.model.objects.leaves import Unstorable
from retinue.model.objects.packing import Packer, Unpacker, is_same, item_of
from retinue.model.objects.shapes import SCALARS, Contents, contents_of
from retinue.model.recent import Recent
from retinue.model.warnings import warn_once

# Each step reads all that it can reach, twice. Its arguments are read for their digest anyway.
ANY_SIZE = sys.maxsize
MOST_IN_AN_OWNER = 50_000  # The parts of a method's object, or of a tool's `deps`.
MOST_IN_A_VARIABLE = 5_000  # Those of one variable of a closure.

_OPT_OUT = "If a replay does not need it, pass keep_changes=False."


@dataclass(frozen=True, slots=True)
class Root:
    """An object that a step is given. One that `may_be_shared` may well outlive the turn."""

    name: str
    value: Any
    most: int
    may_be_shared: bool = False


@dataclass(slots=True)
class StepWatch:
    """The objects that one running step can reach, and that are watched for changes."""

    step: str
    line: Line | None
    roots: list[Root]
    held: list[Watched] = field(default_factory=list)
    shared_roots: set[int] = field(default_factory=set)  # Those that other steps reach too, by id.

    def warn(self, about: str, problem: str) -> None:
        where = "" if self.line is None else f" at {self.line}"
        warn_once((self.line, self.step, about), f"The step {self.step}{where} {problem}")


class ChangeRecorder:
    """Records what one placement's steps change in place, and repeats that in a replay."""

    def __init__(self, outside: Outside, max_chars: int) -> None:
        self.outside = outside
        self._table = WatchedObjects(outside)
        self.may_change = self._table.may_change
        self._max_chars = max_chars
        self._open = 0
        self._records = 0
        self._too_large: Recent[int, Any] = Recent()
        self._changed_roots: Recent[int, Any] = Recent()  # Watched however large they grow.

    def watch(self, number: int, step: str, line: Line | None, roots: list[Root]) -> StepWatch:
        """Begin to watch what the step of this operation is given."""
        watch = StepWatch(step, line, roots)
        for root in roots:
            if id(root.value) in self._too_large and root.most != ANY_SIZE:
                continue
            most = ANY_SIZE if id(root.value) in self._changed_roots else root.most
            try:
                held = self._table.hold(f"{number}:{root.name}", root.value, most)
            except TooMany:
                self._too_large.keep(id(root.value), root.value)
                watch.warn(
                    "large",
                    f"reaches {root.name}, which is too large to watch, so a replay would not have "
                    "what the step changes in it. If it changes nothing, pass keep_changes=False. "
                    "Otherwise pass it as an argument, or return the new values.",
                )
                continue
            if any(each.holders > 1 for each in set(held).difference(watch.held)):
                watch.shared_roots.add(id(root.value))
            watch.held += held
        self._open += 1
        return watch

    def release(self, watch: StepWatch) -> None:
        self._table.release(watch.held)
        self._open -= 1
        if not self._open:
            self._table.clear()

    # In the first run.

    def take(self, watch: StepWatch) -> str:
        """The changes since the last that were taken, as JSON. It is empty if there are none."""
        try:
            return self._take(watch)
        except BaseException as error:  # Keys and members are compared by their own code.
            if may_be_ctrl_c(error):
                raise
            _warn_of_loss(watch, "an object", f"reading it raised {type(error).__name__}")
            return ""

    def _take(self, watch: StepWatch) -> str:
        copies: dict[int, Contents] = {}

        def read(value: Any) -> Contents:  # Once each, as another step's thread may be at work.
            if id(value) not in copies:
                copies[id(value)] = contents_of(value)
            return copies[id(value)]

        packer, stored, made = Packer(self._max_chars, self._refer, read), [], []
        for watched in with_holds(watch.held):
            if watched.checksum is not None:
                self._check_unchanged(watch, watched)
            elif not edits.is_untouched(watched.contents, now := contents_of(watched.value)):
                found = edits.edits_between(watched.contents, now)
                if packed := _storable(watch, watched, found, packer):
                    kept = [edit for edit, _ in packed]
                    guard = self._guard(watched.contents, kept)
                    stored.append([watched.address, guard, [each for _, each in packed]])
                    made.append((watched, kept))
        for name in packer.lost_secrets:
            watch.warn(
                name, f"put a secret in {name}. It is not stored, so a replay cannot read it."
            )
        if not stored:
            return ""
        self._records += 1
        for watched, kept in made:
            self._note(watch, watched, kept, read)
        return to_json([self._records, stored])

    def _refer(self, value: Any) -> list[str] | None:
        if (name := self.outside.private_name(value)) is not None:
            return ["private", name]
        watched = self._table.by_id.get(id(value))
        return None if watched is None else ["watched", watched.address]

    def _check_unchanged(self, watch: StepWatch, watched: Watched) -> None:
        if checksum_of(watched.value) != watched.checksum:
            why = f"a {type(watched.value).__name__} is not plain data"
            _warn_of_loss(watch, watched.name, why)

    def _guard(self, before: Contents, made: list[Edit]) -> str:
        """A digest of what the edited places held, by which a replay knows its own object."""
        places = [[_mark(each) for each in edits.replaced(before, edit)] for edit in made]
        return short_digest(str(places))[:8]

    def _note(self, watch: StepWatch, watched: Watched, made: list[Edit], read: Any) -> None:
        """Bring the copy up to date, and watch what the edits brought in."""
        watched.contents = edits.edited(watched.contents, made)
        for number, value in enumerate(_new_values(made)):
            if self._table.may_change(value):
                address = f"{watched.address}[new {self._records}.{number}]"
                watched.holds += self._table.hold(address, value, read=read)
        for root in watch.roots:
            if root.most != ANY_SIZE:
                self._changed_roots.keep(id(root.value), root.value)

    # In a replay.

    def repeat(self, watch: StepWatch, text: str) -> None:
        """Make the changes that `take` gave. Raises if a value in them cannot be made again."""
        self._records, stored = from_json(text)
        among = _Classes(self._table)
        unpacker, made = Unpacker(among, self._resolve), []
        for address, guard, packed in stored:
            try:
                found = [_unpack(unpacker, each) for each in packed]
            except _NotWatched:
                found = []
            watched = self._table.by_address.get(address)
            if found and watched is not None and self._is_as_before(watched, guard, found):
                made.append((watched, self._with_own_objects(watched, found)))
            elif not any(root.may_be_shared for root in watch.roots):
                watch.warn(
                    "differs",
                    f"changed {address.partition(':')[2]}, but in this replay that was not as "
                    "before the step, so it is left alone. That is right if it is a global. If the "
                    "agent made it, it holds the time or a random value: use ctx.now() or "
                    "ctx.random.",
                )
        for watched, found in made:
            self._note(watch, watched, found, contents_of)
            edits.make(watched.value, found, watched.contents)

    def _resolve(self, reference: list[str]) -> Any:
        kind, name = reference
        try:
            if kind == "private":
                return self.outside.private_value(name)
            return self._table.by_address[name].value
        except KeyError:
            raise _NotWatched from None

    def _is_as_before(self, watched: Watched, guard: str, found: list[Edit]) -> bool:
        try:
            return self._guard(watched.contents, found) == guard
        except TypeError:  # It is another kind of object now.
            return False

    def _with_own_objects(self, watched: Watched, found: list[Edit]) -> list[Edit]:
        """Make the edits reuse any equal object that the agent put there while the step ran."""
        items, attributes = contents_of(watched.value)
        held = [*attributes.values(), *(items.values() if isinstance(items, dict) else items or ())]
        own = [e for e in held if type(e) not in SCALARS and id(e) not in self._table.by_id]
        by_type: defaultdict[type, list[Any]] = defaultdict(list)
        for each in own:
            by_type[type(each)].append(each)

        def own_twin(value: Any) -> Any:
            twins = [] if id(value) in self._table.by_id else by_type[type(value)]
            position = next((n for n, each in enumerate(twins) if is_same(each, value)), None)
            return value if position is None else twins.pop(position)

        return [
            edit._replace(value=[*map(own_twin, v)] if verb is Verb.SPLICE else own_twin(v))
            for edit in found
            for verb, _, v in [edit]
        ]


def order_of(text: str) -> int:
    """Where the changes that `take` gave come among those of their turn."""
    return int(text[1 : text.index(",")])


class _NotWatched(Exception):
    """An edit refers to an object that this replay does not have."""


class _Classes:
    """The watched objects' classes. A class that agent code defines is new in each replay."""

    def __init__(self, table: WatchedObjects) -> None:
        self._table = table

    def __iter__(self) -> Any:
        return iter({type(each.value) for each in self._table.by_id.values()})


def _storable(
    watch: StepWatch, watched: Watched, found: list[Edit], packer: Packer
) -> list[tuple[Edit, list[Any]]]:
    packed = []
    for edit in found:
        is_attribute = edit.verb in (Verb.SET_ATTRIBUTE, Verb.DELETE_ATTRIBUTE)
        name = f"{watched.name}.{edit.key}" if is_attribute else item_of(watched.name, edit.key)
        try:
            key, value = packer.pack([edit.key, edit.value], name)["items"]
        except Unstorable as why:
            _warn_of_loss(watch, name, str(why))
        else:
            packed.append((edit, [edit.verb.value, key, value]))
    return packed


def _unpack(unpacker: Unpacker, packed: list[Any]) -> Edit:
    verb, key, value = packed
    return Edit(Verb(verb), unpacker.unpack(key), unpacker.unpack(value))


def _warn_of_loss(watch: StepWatch, name: str, why: str) -> None:
    watch.warn(
        "unstorable",
        f"changed {name}, and that cannot be stored: {why}. A replay, as after any long wait, will "
        f"not have the change. Return what the agent needs from the step. {_OPT_OUT}",
    )


def _new_values(made: list[Edit]) -> Iterable[Any]:
    for verb, _, value in made:
        yield from value if verb is Verb.SPLICE else [value]


def _mark(value: Any) -> str:
    """A scalar's text, or another object's class. What an object holds has a guard of its own."""
    return ascii(value) if type(value) in SCALARS else type(value).__name__

"""`ctx.state` and `ctx.history`: fixed when a turn starts, and committed when it returns."""

from collections import OrderedDict
from typing import Any, NamedTuple, NoReturn

from retinue.model.codec import PLAIN, encode, from_json, to_json
from retinue.model.codec.untyped import lost_class
from retinue.model.errors import InvalidCall, InvalidPayload
from retinue.model.text import brief
from retinue.model.warnings import warn_once
from retinue.protocol.values import MemoryChange

_CACHED_SESSIONS = 256
_CACHED_CHARS = 64 * 1024 * 1024


class Snapshot(NamedTuple):
    """State and history as JSON. The state's keys are JSON too, so any text can be one."""

    version: int
    state: dict[str, str]
    history: list[str]
    chars: int = 0


class NoteKey(NamedTuple):
    """A note is stored with the state. Its key is a JSON array, and users' keys are all strings."""

    turn: int
    attempt: int
    number: int
    origin: str  # Its journal's first key, which a redelivered turn shares with the failed one.


EMPTY = Snapshot(0, {}, [])


def snapshot(version: int, state: dict[str, str], history: list[str]) -> Snapshot:
    return Snapshot(version, state, history, sum(map(len, state.values())) + sum(map(len, history)))


class History(list[Any]):
    """A list that can only grow. `ctx.compact` replaces it."""

    __slots__ = ()

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise InvalidCall(
            "ctx.history is append-only. To replace it, use `await ctx.compact(new_history)`."
        )

    __setitem__ = __delitem__ = __imul__ = _refuse
    insert = pop = remove = clear = sort = reverse = _refuse


class Memory:
    """Decodes only what a turn touches, and encodes only what it may have changed."""

    __slots__ = ("_compacted", "_history", "_notes", "_notes_made", "_state", "before")

    def __init__(self, before: Snapshot) -> None:
        self.before = before
        self._state: dict[str, Any] | None = None
        self._history: History | None = None
        self._compacted = False
        self._notes: dict[str, str | None] = {}  # What this turn changes in them.
        self._notes_made = 0

    @property
    def state(self) -> dict[str, Any]:
        if self._state is None:
            stored = sorted(self.before.state.items())  # The store keeps no order of keys.
            self._state = {from_json(key): from_json(text) for key, text in stored if key[0] != "["}
        return self._state

    @property
    def notes(self) -> dict[NoteKey, str]:
        """What tools did in turns that did not return, as far as no model has been told of it."""
        stored = self.before.state.items()
        return {NoteKey(*from_json(key)): from_json(text) for key, text in stored if key[0] == "["}

    def count_note(self) -> int:
        self._notes_made += 1
        return self._notes_made

    def keep_note(self, key: NoteKey, text: str) -> None:
        self._notes[to_json(key)] = to_json(text)

    def forget_notes(self, keys: list[NoteKey]) -> None:
        """Delete these notes when the turn returns."""
        self._notes.update(dict.fromkeys(map(to_json, keys)))

    @property
    def history(self) -> History:
        if self._history is None:
            self._history = History(from_json(f"[{','.join(self.before.history)}]"))
        return self._history

    def compact(self, items: list[Any]) -> None:
        list.__setitem__(self.history, slice(None), items)
        self._compacted = True

    def change(self, agent: str, limit: int) -> MemoryChange | None:
        def text_of(value: Any, what: str) -> str:
            return encode(
                PLAIN, value, what=f"{what} of {agent}", limit=limit, code="invalid_result"
            )

        state = dict(self._notes)
        if self._state is not None:
            after = {
                _key(key, agent): text_of(value, f"ctx.state[{brief(key)}]")
                for key, value in self._state.items()
            }
            if (lost := lost_class(self._state)) is not None:
                warn_once(
                    ("state", agent),
                    f"ctx.state of {agent} has {lost}, which later turns get as plain JSON: a "
                    "string, a number, a list or a dict. Keep only those in it, and convert them "
                    "where you read them.",
                )
            state |= {key: None for key in self.before.state if key not in after and key[0] != "["}
            state.update((k, text) for k, text in after.items() if text != self.before.state.get(k))
        kept = 0 if self._compacted else len(self.before.history)
        added = [] if self._history is None else self._history[kept:]
        history = [text_of(item, f"ctx.history[{n}]") for n, item in enumerate(added, kept)]
        if state or history or self._compacted:
            return MemoryChange(state, history, self._compacted)
        return None

    def after(self, change: MemoryChange, version: int) -> Snapshot:
        merged = {**self.before.state, **change.state}
        state = {key: text for key, text in merged.items() if text is not None}
        kept = [] if change.compacted else self.before.history
        return snapshot(version, state, kept + change.history)


def _key(key: Any, agent: str) -> str:
    if not isinstance(key, str):
        message = f"ctx.state of {agent} has the key {brief(key)}, but keys must be strings."
        raise InvalidPayload(message, "invalid_result")
    return to_json(key)


class MemoryCache:
    """The memory of recently active sessions, so that a long conversation's turn stays cheap."""

    def __init__(self) -> None:
        self._snapshots: OrderedDict[str, Snapshot] = OrderedDict()
        self._chars = 0

    def take(self, session_id: str, version: int) -> Snapshot | None:
        found = self._snapshots.pop(session_id, None)
        if found is not None:
            self._chars -= found.chars
        if version == 0:
            return EMPTY
        return found if found is not None and found.version == version else None

    def keep(self, session_id: str, kept: Snapshot) -> None:
        self.take(session_id, 0)
        self._snapshots[session_id] = kept
        self._chars += kept.chars
        while len(self._snapshots) > _CACHED_SESSIONS or self._chars > _CACHED_CHARS:
            self._chars -= self._snapshots.popitem(last=False)[1].chars

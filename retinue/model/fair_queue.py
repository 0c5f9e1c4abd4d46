"""A queue in which a long line does not hold a short one up."""

from collections import OrderedDict
from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar


class InTree(Protocol):
    @property
    def root_id(self) -> str: ...


T = TypeVar("T", bound=InTree)

# Each root in a batch costs writes of its own, so a root's sessions go a few at a time.
_PER_TURN = 10


class FairQueue(Generic[T]):
    """Sessions, each at most once. Those of one root keep their order, and roots take turns."""

    def __init__(self) -> None:
        self._lines: OrderedDict[str, OrderedDict[T, None]] = OrderedDict()
        self._taken = 0  # From the first line, in its present turn.

    def __bool__(self) -> bool:
        return bool(self._lines)

    def add(self, session: T) -> None:
        line = self._lines.get(session.root_id)
        if line is None:
            line = self._lines[session.root_id] = OrderedDict()
        line[session] = None

    def extend(self, sessions: Iterable[T]) -> None:
        for session in sessions:
            self.add(session)

    def discard(self, session: T) -> None:
        if (line := self._lines.get(session.root_id)) is not None:
            line.pop(session, None)
            if not line:
                del self._lines[session.root_id]

    def pop(self) -> T:
        root_id, line = next(iter(self._lines.items()))
        session, _ = line.popitem(last=False)
        self._taken += 1
        if not line:
            del self._lines[root_id]
            self._taken = 0
        elif self._taken >= _PER_TURN:
            self._lines.move_to_end(root_id)
            self._taken = 0
        return session

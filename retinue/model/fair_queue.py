"""A queue in which a long line does not hold a short one up."""

from collections import OrderedDict
from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar


class InTree(Protocol):
    @property
    def root_id(self) -> str: ...


T = TypeVar("T", bound=InTree)


class FairQueue(Generic[T]):
    """Sessions, each at most once. Those of one root keep their order, and roots take turns."""

    def __init__(self) -> None:
        self._lines: OrderedDict[str, OrderedDict[T, None]] = OrderedDict()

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
        root_id, line = self._lines.popitem(last=False)
        session, _ = line.popitem(last=False)
        if line:
            self._lines[root_id] = line
        return session

"""A rule says what one kind of command does, and which rows it needs in memory to do that."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from types import UnionType
from typing import Any, TypeVar, get_args

from retinue.protocol.client_commands import Requested
from retinue.protocol.revivals import Revival
from retinue.protocol.session_commands import Issued
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow

C = TypeVar("C")


class RowKind(StrEnum):
    """The rows that may have left memory. Those of unfinished work never do."""

    SESSION = "session"
    ROUTE = "route"
    GATE = "gate"
    WORKSPACE = "workspace"
    RECEIPT = "receipt"
    DEAD_LETTER = "dead_letter"
    SCHEDULES_ROUTE = "schedules_route"  # The route of the schedule with this key.


Need = tuple[RowKind, str]  # With the row's key.


def sessions(*ids: str | None) -> list[Need]:
    return [(RowKind.SESSION, id) for id in ids if id is not None]


def of_revival(revival: Revival | None) -> list[Need]:
    if revival is None:
        return []
    letters = (*revival.unread_letters, *revival.obsolete_letters)
    return [*sessions(revival.session_id), *((RowKind.DEAD_LETTER, id) for id in letters)]


class SessionRule:
    """It gives the command's operation an outcome in the journal, now or later."""

    def __init__(
        self,
        command: type[C],
        decide: Callable[[State, SessionRow, Issued, C], None],
        needs: Callable[[C], Iterable[Need]] | None = None,
    ) -> None:
        self.command: type = command
        self.decide: Callable[[State, SessionRow, Issued, Any], None] = decide
        self.needs: Callable[[Any], Iterable[Need]] | None = needs


class ClientRule:
    """What it returns is the client's reply. Its receipt and its route are always loaded."""

    def __init__(
        self,
        command: type[C],
        decide: Callable[[State, Requested, C], object],
        needs: Callable[[Requested, C], Iterable[Need]] | None = None,
    ) -> None:
        self.command: type = command
        self.decide: Callable[[State, Requested, Any], object] = decide
        self.needs: Callable[[Requested, Any], Iterable[Need]] | None = needs


Rule = TypeVar("Rule", SessionRule, ClientRule)


def table_of(commands: UnionType, *rules: Rule) -> dict[type, Rule]:
    """The rules by their commands. Each of the union's must have one."""
    table = {rule.command: rule for rule in rules}
    if odd := table.keys() ^ set(get_args(commands)):
        raise TypeError(f"The union and the rules differ in: {[each.__name__ for each in odd]}")
    return table

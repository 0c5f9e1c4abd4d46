"""What the store asks of a database. Statements are plain SQL with `?` for parameters."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol, TypeVar

Key = TypeVar("Key")

ROWS_PER_STEP = 200  # What one transaction of pruning deletes. Commits wait for it.
_KEYS_PER_STATEMENT = 500


class Unavailable(Exception):
    """The database cannot do this now: a full disk, a lock, a lost connection. Try again.

    A commit that raised it may or may not have happened.
    """


class Damaged(Exception):
    """Trying again will not help: a corrupt page, a changed schema, a file that was deleted."""


class Database(Protocol):
    """One connection, used by one thread at a time."""

    def transaction(self, *, write: bool) -> AbstractContextManager[None]: ...

    def displace_writers(self) -> None:
        """Keep earlier supervisors' connections from holding this one up."""

    def migrate_if_behind(self) -> None:
        """Do the migration that the supervisor was killed in, if there was one."""

    def check_in_place(self) -> None:
        """Raise `Damaged` if the next opening would not find what this writer commits."""

    def corruption(self) -> list[str]:
        """What the database itself finds wrong with its pages, reading all of them."""

    def release_space(self) -> bool:
        """Give the disk back some of the space of deleted rows. True if more is left."""

    def rescue(self) -> str | None:
        """Save what only this connection can still read, if anything, and return where."""

    def rows(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]: ...

    def run(self, sql: str, parameters: Sequence[Any] = ()) -> int:
        """Returns how many rows it changed."""

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        """Run a statement for each row. That may happen, and fail, as late as the commit."""

    def close(self) -> None: ...


def in_chunks(keys: Iterable[Key]) -> Iterator[tuple[str, list[Key]]]:
    """Distinct keys, some at a time, each chunk with its `(?, ?, ...)`."""
    distinct = list(dict.fromkeys(keys))
    for start in range(0, len(distinct), _KEYS_PER_STATEMENT):
        chunk = distinct[start : start + _KEYS_PER_STATEMENT]
        yield f"({', '.join('?' * len(chunk))})", chunk

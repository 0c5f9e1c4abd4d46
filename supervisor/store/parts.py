"""A blob's rows. The first part is written last, so a blob that has it is whole."""

from collections.abc import Iterable, Iterator

from retinue.protocol import values
from retinue.supervisor.store.database import Database

Part = tuple[str, int, str]


def rows_of(reference: str, text: str) -> Iterator[Part]:
    size = values.PART_CHARS
    for start in reversed(range(0, len(text), size)):
        yield reference, start, text[start : start + size]


def write(database: Database, rows: Iterable[Part]) -> None:
    database.run_many("INSERT INTO blobs VALUES (?, ?, ?) ON CONFLICT DO NOTHING", rows)


def is_whole(database: Database, reference: str) -> bool:
    return bool(database.rows("SELECT 1 FROM blobs WHERE reference = ? AND start = 0", [reference]))

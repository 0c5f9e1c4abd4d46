"""Checks that no retry repeated what may happen only once. It shares no code with retries."""

from collections.abc import Iterator

from retinue.model.codec import from_json
from retinue.supervisor.store.database import Database
from retinue.supervisor.store.details import OF_THE_ATTEMPT

_NEVER_REPEATED = ("say(", "charge(", "send ")


def repeated_effects(database: Database) -> Iterator[str]:
    """A sentence for each call that had its effect on both sides of a cut, under one identity."""
    cut = "SELECT DISTINCT session_id, turn, attempt FROM journal WHERE kind = 'cut'"
    for attempt in database.rows(cut):
        for call in _repeats_in(database, attempt):
            yield f"A retry of {attempt[0]} repeated its {call}, which had succeeded."


def _repeats_in(database: Database, attempt: tuple[str, int, int]) -> Iterator[str]:
    entries = database.rows(
        f"SELECT position, operation, call, kind, data FROM journal WHERE {OF_THE_ATTEMPT} "
        "ORDER BY position",
        attempt,
    )
    key = next(from_json(data)[0] for *_, kind, data in entries if kind == "cut")
    stems: dict[int, tuple[str, int]] = {}  # By operation, with the position of its first entry.
    done: dict[str, str] = {}  # Calls by stem.
    for position, operation, call, kind, data in entries:
        if kind == "cut":
            _, key, (_, _, cut, again, *_) = from_json(data)
            stems = {number: each for number, each in stems.items() if each[1] < cut}
            done = {x: c for x, c in done.items() if c[5:].rpartition("(")[0] not in again}
        elif kind == "paired":
            for number, stem, _ in from_json(data):
                stems[number] = stem, stems.get(number, (stem, position))[1]
        elif operation >= 0:
            stem, _ = stems.setdefault(operation, (f"{key}_{operation}", position))
            is_once = call.startswith("step ") and '"once"' in (data or "")
            if kind == "value" and (is_once or call.startswith(_NEVER_REPEATED)):
                if stem in done:
                    yield call
                done[stem] = call

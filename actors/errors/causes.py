"""Which entry of the journal a turn's exception goes back to. A retry cuts the journal there."""

from collections.abc import Iterator
from typing import TypeVar

from retinue.actors.errors import tracebacks
from retinue.model.objects.shapes import attributes_of, set_attribute

E = TypeVar("E", bound=BaseException)

CAUSE = "_retinue_cause"

_MOST_EXCEPTIONS = 10_000


def caused_at(error: E, position: int) -> E:
    """Mark an exception as the failure of the step whose first try ended at this position."""
    set_attribute(error, CAUSE, position)
    return error


def position_of(error: BaseException, last_timer: int | None) -> int | None:
    """The first cause of the exception, of those that it wraps, and of those that it followed.

    A `TimeoutError` of no step's goes back to the timer that rang last.
    """
    positions = (
        attributes_of(each).get(CAUSE, last_timer if issubclass(type(each), TimeoutError) else None)
        for each in _chain(error)
    )
    return min((each for each in positions if type(each) is int), default=None)


def _chain(error: BaseException) -> Iterator[BaseException]:
    pending, seen = [error], set[int]()
    while pending and len(seen) < _MOST_EXCEPTIONS:
        if (each := pending.pop()) is not None and id(each) not in seen:
            seen.add(id(each))
            yield each
            links = (tracebacks.built_in(each, name) for name in ("__cause__", "__context__"))
            pending += [*links, *tracebacks.members_of(each)]

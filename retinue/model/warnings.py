"""Warnings about users' code, each given once in a process."""

from contextvars import ContextVar

from loguru import logger

from retinue.model.recent import Recent
from retinue.model.text import printable

# A replay's log records are dropped. Ours are not, since only a replay can find some faults.
IS_OWN_WARNING: ContextVar[bool] = ContextVar("retinue_warning", default=False)

_given: Recent[object, None] = Recent()


def warn_once(about: object, message: str) -> None:
    """Log `message`, unless this process has already warned about the same thing."""
    if about in _given:
        return
    _given.keep(about, None)
    token = IS_OWN_WARNING.set(True)
    try:
        logger.warning("{}", printable(message))
    finally:
        IS_OWN_WARNING.reset(token)

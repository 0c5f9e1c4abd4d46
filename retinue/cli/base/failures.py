"""How a command logs and fails: in plain text on stderr, and with an exit status."""

import contextlib
import sys
from collections.abc import Iterator
from typing import NoReturn

from loguru import logger

from retinue.cli.base.loader import BrokenFile
from retinue.client.direct.output import severity_of
from retinue.client.extras import MissingExtra
from retinue.client.terminal.runner import INTERRUPTED
from retinue.model import errors
from retinue.model.text import printable

FAILED, WRONG_USAGE = 1, 2
_OF_USAGE = (
    errors.IdConflict,
    errors.InvalidAgent,
    errors.InvalidArgument,
    errors.InvalidCall,
    errors.InvalidPayload,
    errors.StoreError,
    errors.UnknownAgent,
    MissingExtra,
)
# The command was written rightly, and the work is in no state for it.
_REFUSALS = frozenset(
    {
        *("cannot_retry", "has_ended", "not_blocked", "not_paused"),
        *("nothing_to_retry", "over_budget", "still_ending"),
    }
)


@contextlib.contextmanager
def reporting(log_level: str = "WARNING") -> Iterator[None]:
    """Send logs and errors to stderr as plain text, with none of our own frames."""
    try:
        _log_to_stderr(severity_of(log_level))
        yield
    except errors.SessionFailed as error:
        fail(FAILED, str(error), error.completion.traceback)
    except BrokenFile as error:
        fail(WRONG_USAGE, str(error), error.traceback)
    except errors.RetinueError as error:
        is_usage = isinstance(error, _OF_USAGE) and error.code not in _REFUSALS
        fail(WRONG_USAGE if is_usage else FAILED, str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _log_to_stderr(severity: int) -> None:
    def sink(message: str) -> None:
        sys.stderr.write(printable(message, lines=True))  # Looked up now: a chat replaces it.

    logger.remove()
    logger.add(sink, level=severity, format="{level}: {message}", backtrace=False, diagnose=False)


def fail(status: int, message: str, traceback: str | None = None) -> NoReturn:
    if traceback:
        print(printable(traceback.rstrip(), lines=True), file=sys.stderr)
    print(f"retinue: {printable(message, lines=True)}", file=sys.stderr)
    sys.exit(status)

"""The changes to other libraries that turns need. They last while a worker of the process runs."""

import contextlib
import threading
from collections.abc import Iterator

from retinue.actors.replay import output
from retinue.actors.replay.scheduler import TurnLoop
from retinue.patches import on_asyncio, on_logging, on_loguru

_lock = threading.Lock()
_users: list[None] = []
_undo = contextlib.ExitStack()


@contextlib.contextmanager
def libraries_patched() -> Iterator[None]:
    with _lock:
        if not _users:
            _undo.enter_context(on_asyncio.keeping_order(TurnLoop))
            _undo.enter_context(on_loguru.patching(output.bind_session))
            _undo.enter_context(on_logging.dropping_unless(output.is_audible))
        _users.append(None)
    try:
        yield
    finally:
        with _lock:
            _users.pop()
            if not _users:
                _undo.close()

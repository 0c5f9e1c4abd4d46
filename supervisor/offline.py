"""Decides an operator's commands on a store that no deployment has open.

It changes only what each command does itself. Starting, stopping and delivering are left to the
next supervisor, which finds them in the rows as it would after a crash.
"""

import contextlib
import time
from collections.abc import Iterator
from typing import Any

from retinue.model.ids import new_id
from retinue.policies import Policy
from retinue.protocol.client_commands import ClientCommand, Requested
from retinue.protocol.settings import Settings
from retinue.protocol.values import Caller
from retinue.supervisor.core import decide, needs, recovery
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import Changes
from retinue.supervisor.store import loader, locations
from retinue.supervisor.store.database import Database
from retinue.supervisor.store.read_only import translated
from retinue.supervisor.store.writer import Writer


class OfflineOwner:
    def __init__(self, database: Database, name: str) -> None:
        self._writer = Writer(database)
        owner_id = new_id("client")
        claim = self._writer.claim(owner_id, now=time.time())
        settings = Settings(
            name,
            owner_id,
            "",
            Policy(),
            {},
            isolated=False,
            log_severity=0,
            completes_results=False,
        )
        self._state = State(settings, claim.seq, claim.event_seq, max(time.time(), claim.time))
        self._state.paused = True  # So the store does not say that an owner may come back.
        recovery.rebuild(self._state, loader.load_live(database))
        self._commit()

    def submit(self, command: ClientCommand, caller: Caller, id: str | None) -> Any:
        """Decide and commit a command, and return its reply, which may be a `Refusal`."""
        request = Requested(id, "", caller, command)
        with translated():
            missing = needs.missing(self._state, [request])
            recovery.install(self._state, loader.load(self._writer.database, missing))
            reply = decide.decide(self._state, request)
            self._commit()
        return reply

    def _commit(self) -> None:
        changes, self._state.changes = self._state.changes, Changes()
        self._writer.commit(changes, {}, self._state)


@contextlib.contextmanager
def owning(location: str, name: str) -> Iterator[OfflineOwner]:
    """Take a store, and migrate it if it is of an older format. Raises if it has an owner."""
    with contextlib.ExitStack() as stack:
        with translated():
            path = stack.enter_context(locations.own(location, name))
            database = stack.enter_context(contextlib.closing(locations.connect(path, name)))
            owner = OfflineOwner(database, name)
        yield owner

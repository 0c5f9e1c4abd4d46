"""Checking new code against a real store's unfinished sessions, before it is deployed."""

import contextlib
import os
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from retinue.actors.definition.code import check_adapter
from retinue.actors.definition.registry import Registry
from retinue.actors.replay.memory import snapshot
from retinue.actors.replay.patches import libraries_patched
from retinue.actors.session import adapter_calls
from retinue.actors.session.services import Services
from retinue.actors.steps.processes import Processes
from retinue.actors.steps.threads import StepThreads
from retinue.client.startup.options import check_store
from retinue.model.errors import StoreError
from retinue.model.statuses import FINAL, Kind, Status
from retinue.model.text import check_name
from retinue.policies import Policy
from retinue.protocol.link import Gone
from retinue.protocol.requests import ReadJournal, ReadTurn
from retinue.protocol.session_commands import Block
from retinue.protocol.settings import Settings
from retinue.protocol.values import Entry
from retinue.supervisor.core import recovery
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow
from retinue.supervisor.core.workers import placement
from retinue.supervisor.store import locations, migrations, tables
from retinue.supervisor.store.database import Damaged, Database, Unavailable
from retinue.supervisor.store.details import attempt_of
from retinue.supervisor.store.queries import Queries
from retinue.testing._rehearsal import rehearsal, rehearse

_NO_LIMIT = 1 << 62  # The store holds no policy, and what it holds has passed the limit once.


@dataclass(frozen=True, slots=True)
class Misfit:
    """A session that the new code could not go on with. `reason` is the code it would get."""

    session_id: str
    agent: str
    reason: str
    error: str


async def replay_store(
    store: str | os.PathLike[str],
    agents: Any,
    *,
    name: str = "default",
    adapter: object = None,
    deps: Any = None,
) -> list[Misfit]:
    """Replay each unfinished session of a store against `agents`, and list those that do not fit.

    No step runs and the store is not changed, so it may be in use. Pass the `adapter` if agent
    code reads `ctx.config`: its `prepare` is then called. `deps` stands in for the lifespan's
    value, which an LLM agent's instructions may read.
    """
    check_adapter(adapter)
    async with _idle_services(check_name("name", name), agents, adapter, deps) as services:
        with _snapshot(check_store(store), name) as database:
            state = _state_of(database, services.settings)
            found = state.sessions.values()
            blocks = [(each, await _block_of(database, services, state, each)) for each in found]
    return [Misfit(s.id, s.agent, block.reason, block.error) for s, block in blocks if block]


@contextlib.asynccontextmanager
async def _idle_services(
    name: str, agents: Any, adapter: Any, deps: Any
) -> AsyncIterator[Services]:
    async def ask(request: Any) -> NoReturn:
        raise Gone

    settings = Settings(
        name, "", "", Policy(), {}, isolated=False, log_severity=0, completes_results=False
    )
    threads = StepThreads()  # It starts none, since no step runs.
    processes = Processes(threads, lambda ended: None)
    services = Services(settings, ask, threads, processes, Registry(agents), adapter, deps=deps)
    with libraries_patched():
        async with services.resources:
            yield services


@contextlib.contextmanager
def _snapshot(location: str, name: str) -> Iterator[Database]:
    with contextlib.ExitStack() as stack:
        if not locations.is_postgres(location):
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="retinue-"))
            _copy(Path(location).expanduser().resolve(), copy := f"{folder}/copy.db")
            location = stack.enter_context(locations.own(copy, name))  # This migrates it.
        try:
            database = stack.enter_context(contextlib.closing(locations.connect(location, name)))
            with database.transaction(write=False):
                if locations.is_postgres(location):
                    _check_format(database, name)
                yield database
        except (Unavailable, Damaged) as error:
            raise StoreError(f"The store cannot be read: {error}.") from None


def _check_format(database: Database, name: str) -> None:
    """PostgreSQL is read where it is, and so cannot be migrated first."""
    if database.rows("SELECT to_regclass('format')") == [(None,)]:
        raise StoreError(f"The database holds no deployment named {name!r}. Pass its name=.")
    [(version,)] = database.rows("SELECT version FROM format")
    migrations.check_format(f"of {name!r}", version)
    if version < len(migrations.scripts("postgres")):
        raise StoreError(
            f"The store of {name!r} has the older format {version}. Check the new agents with the "
            "version of Retinue that is deployed."
        )


def _copy(source: Path, target: str) -> None:
    if not source.is_file():
        raise StoreError(f"There is no store at {source}.")
    try:
        with (
            contextlib.closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as old,
            contextlib.closing(sqlite3.connect(target)) as new,
        ):
            old.backup(new)
    except sqlite3.Error as error:
        raise StoreError(f"Cannot read {source} as a store: {error}.") from None


def _state_of(database: Database, settings: Settings) -> State:
    """A state that holds the store's unfinished sessions, in the order of their creation."""
    statuses = [status.value for status in Status if status not in FINAL]
    sessions = sorted(tables.SESSIONS.find(database, "status", statuses), key=lambda s: s.seq)
    trees = tables.TREES.find(database, "id", [each.tree_id or "" for each in sessions])
    state = State(settings, 0, 0, time.time())
    recovery.install(state, recovery.Loaded(sessions, trees))
    return state


async def _block_of(
    database: Database, services: Services, state: State, session: SessionRow
) -> Block | None:
    if session.ending is not None or session.status is Status.DELIVERING:
        return None  # Its code need not run again.
    if session.tree_id is None:
        agent = services.registry.get(session.agent)
        if agent is not None and agent.kind is Kind.CONVERSATION:
            return None
        return Block("unknown_agent", f"No conversation agent is named {session.agent!r} any more.")
    queries, entries = Queries(database, dict), list[Entry]()
    data = queries.turn(ReadTurn(session.id))
    while page := queries.journal(ReadJournal(*attempt_of(session), len(entries))):
        entries += page
    start = placement.start_of(state, session)._replace(
        heard=len(entries),
        payload=data.payload,
        messages=data.messages if session.kind is Kind.CONVERSATION else None,
        max_payload_bytes=_NO_LIMIT,
        inherited=False,  # The set-up is not what is being checked.
        lacking=(),
    )
    attempt = rehearsal(start, services, snapshot(data.memory, data.state, data.history), entries)
    if await adapter_calls.before_turn(attempt) is not None:
        return Block("access_denied", "The adapter's prepare raised.")
    return outcome if isinstance(outcome := rehearse(attempt), Block) else None

"""Checking new code against a real store's unfinished sessions, before it is deployed."""

import contextlib
import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from retinue.actors.definition.registry import Registry
from retinue.actors.replay import output
from retinue.actors.replay.memory import snapshot
from retinue.actors.session import adapter_calls
from retinue.actors.worker.worker import Code, Worker
from retinue.client.options import check_store
from retinue.model.errors import StoreError
from retinue.model.statuses import FINAL, Kind, Status
from retinue.model.text import check_name
from retinue.policies import Policy
from retinue.protocol.effects import Start
from retinue.protocol.link import Gone
from retinue.protocol.requests import ReadJournal, ReadTurn, TurnData
from retinue.protocol.session_commands import Block
from retinue.protocol.settings import Settings
from retinue.protocol.values import Entry
from retinue.supervisor.core.rows import Session
from retinue.supervisor.store import migrations, opening, tables
from retinue.supervisor.store.database import Damaged, Database, Unavailable
from retinue.supervisor.store.queries import Queries
from retinue.testing._rehearsal import Rehearsal

_NO_LIMIT = 1 << 62  # The store holds no policy, and what it holds has passed the limit once.


@dataclass(frozen=True, slots=True)
class Misfit:
    """A session that the new code could not go on with. `reason` is the code it would get."""

    session_id: str
    agent: str
    reason: str
    error: str


@dataclass(frozen=True)
class _Turn:
    start: Start
    data: TurnData
    entries: list[Entry]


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
    adapter_calls.check_adapter(adapter)
    code = Code(Registry(agents), adapter=adapter)
    with _snapshot(check_store(store), check_name("name", name)) as database:
        statuses = [status.value for status in Status if status not in FINAL]
        sessions = sorted(tables.SESSIONS.find(database, "status", statuses), key=lambda s: s.seq)
        async with _idle_worker(name, code, deps) as host:
            blocks = [(each, await _block_of(database, host, each)) for each in sessions]
    return [Misfit(s.id, s.agent, block.reason, block.error) for s, block in blocks if block]


class _NoSupervisor:
    async def call(self, request: Any) -> NoReturn:
        raise Gone

    def tell(self, request: Any) -> None:
        pass


@contextlib.asynccontextmanager
async def _idle_worker(name: str, code: Code, deps: Any) -> AsyncIterator[Worker]:
    settings = Settings(
        name, "", "", Policy(), {}, isolated=False, log_severity=0, completes_results=False
    )
    worker = Worker("replay", settings, _NoSupervisor(), "replay")
    worker.code, worker.registry, worker.deps = code, code.registry, deps
    with output.binding_logs():
        async with worker.resources:
            yield worker


@contextlib.contextmanager
def _snapshot(location: str, name: str) -> Iterator[Database]:
    with contextlib.ExitStack() as stack:
        if not opening.is_postgres(location):
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="retinue-"))
            _copy(Path(location).expanduser().resolve(), copy := f"{folder}/copy.db")
            location = stack.enter_context(opening.own(copy, name))  # This migrates it.
        try:
            database = stack.enter_context(contextlib.closing(opening.connect(location, name)))
            with database.transaction(write=False):
                if opening.is_postgres(location):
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


async def _block_of(database: Database, host: Worker, session: Session) -> Block | None:
    if session.ending is not None or session.status is Status.DELIVERING:
        return None  # Its code need not run again.
    if session.tree_id is None:
        agent = host.registry.agents.get(session.agent)
        if agent is not None and agent._kind is Kind.CONVERSATION:
            return None
        return Block("unknown_agent", f"No conversation agent is named {session.agent!r} any more.")
    turn = _read_turn(database, session)
    memory = snapshot(turn.data.memory, turn.data.state, turn.data.history)
    rehearsal = Rehearsal(host, turn.start, memory, turn.entries)
    if await adapter_calls.before_turn(rehearsal) is not None:
        return Block("access_denied", "The adapter's prepare raised.")
    return rehearsal.run()


def _read_turn(database: Database, session: Session) -> _Turn:
    queries, entries = Queries(database, dict), list[Entry]()
    data = queries.turn(ReadTurn(session.id))
    attempt = session.id, session.turn, session.attempt
    while page := queries.journal(ReadJournal(*attempt, len(entries))):
        entries += page
    (tree,) = tables.TREES.find(database, "id", [session.tree_id or ""])
    start = Start(
        session_id=session.id,
        incarnation=session.incarnation,
        agent=session.agent,
        label=session.label,
        lineage=session.lineage,
        route=tree.route,
        principal=tree.principal,
        tree_id=tree.id,
        turn=session.turn,
        attempt=session.attempt,
        started_at=session.started_at or session.created_at,
        position=len(entries),
        heard=len(entries),
        memory=data.memory,
        payload=data.payload,
        letters=data.letters if session.kind is Kind.CONVERSATION else None,
        max_payload_bytes=_NO_LIMIT,
        delivering=False,
        nonce=tree.nonce,
    )
    return _Turn(start, data, entries)

"""After a commit, the supervisor's memory must be what a successor would load from the store.

A row that was changed and not written shows nothing until a crash comes at just that moment. This
sees it at once.
"""

import contextlib

from retinue.model.statuses import RESTING, UNDER_WAY
from retinue.supervisor.core import recovery
from retinue.supervisor.core.kernel import mailboxes
from retinue.supervisor.core.state import State, rows
from retinue.supervisor.store import loader, tables
from retinue.supervisor.store.sqlite import Sqlite

# The alarms that a reload must set to the very same time. It works the others out anew.
EXACT_ALARMS = ("timer", "wake", "deadline", "fence", "quiet", "grant", "drain")
TABLES = {table.row: table for table in (tables.SESSIONS, *tables.WRITTEN_WHOLE)}


def differences(state, store):
    with contextlib.closing(Sqlite(store)) as database:
        live = loader.load_live(database)
        # Memory also has what this batch finished or needed, which a successor loads on demand.
        needs = [("session", id) for id in state.sessions] + [("gate", id) for id in state.gates]
        visited = loader.load(database, needs)
        visited.trees = tables.TREES.find(database, "id", state.trees)
    # A load brings the holders of its sessions' routes along, which may be at rest.
    at_rest = {each.id for each in live.sessions + visited.sessions if each.status in RESTING}
    at_rest -= {*state.sessions, *(tree.root_id for tree in live.trees if tree.live)}
    stored = [row for each in (visited, live) for row in _rows_loaded(each)]
    stored = [row for row in stored if _session_of(row) not in at_rest]
    yield from _compare(_columns(_rows_in_memory(state)), _columns(stored))

    if not state.workers:
        return  # A successor would wake every session, to see whether its code still fits.
    successor = State(state.settings, state.seq, state.event_seq, state.now)
    recovery.restore(successor, live, reopened=False)
    yield from _compare(_indexes(state), _indexes(successor))


def _compare(memory, stored):
    for key in sorted(memory.keys() | stored.keys(), key=repr):
        if memory.get(key) != stored.get(key):
            yield f"{key} is {memory.get(key)!r} in memory, and {stored.get(key)!r} after a reload."


def _session_of(row):
    """The session with which this row is loaded and evicted, if there is one."""
    if isinstance(row, rows.OutputRow):
        return row.root_id if row.route is None else None
    if isinstance(row, rows.MessageRow | rows.BindingRow):
        return row.session_id
    return row.id if isinstance(row, rows.SessionRow) else None


def _rows_loaded(loaded):
    for name in ("sessions", "trees", "messages", "bindings", "outputs", "gates", "waits"):
        yield from getattr(loaded, name)
    for name in ("groups", "workers", "processes", "limiters", "grants", "surfaces", "schedules"):
        yield from getattr(loaded, name)


def _rows_in_memory(state):
    for name in ("sessions", "trees", "bindings", "gates", "workers", "processes", "limiters"):
        yield from getattr(state, name).values()
    yield from (*state.grants.values(), *state.surfaces.values(), *state.schedules.values())
    for session in state.sessions.values():
        yield from (*mailboxes.all_messages(session), *session.waits.values(), *session.held)
    for groups in state.groups.values():
        yield from groups.values()
    for lane in state.lanes.values():
        yield from lane


def _columns(all_rows):
    found = {}
    for row in all_rows:
        if isinstance(row, rows.LimiterRow) and not (row.starts or row.paused_until):
            continue  # It is stored once it has something to remember.
        table = TABLES[type(row)]
        values = dict(zip(table.columns, table.encode(row), strict=True))
        values.pop("applied", None)  # Commands that changed nothing are not worth a commit.
        key = table.name, values.get("id") or tuple(values[each] for each in table._key)
        found |= {(*key, values.get("session_id"), name): value for name, value in values.items()}
    return found


def _indexes(state):
    """What the core keeps beside the rows, and so must rebuild from them."""
    alarms = {alarm: time for time, _, alarm in state.alarms._set.values() if time > state.now}
    found = {("alarm", *alarm): time for alarm, time in alarms.items() if alarm[0] in EXACT_ALARMS}
    for id, session in state.sessions.items():
        slots = session.slots
        found["phase", id] = session.status in UNDER_WAY and session.phase
        found["children", id] = set(session.children)
        found["processes", id] = set(session.processes)
        found["receiver", id] = session.receiver and session.receiver.operation
        found["slots used", id] = slots and slots.used
        found["slots wanted", id] = slots and {each.id for each in (*slots.new, *slots.woken)}
    for id, worker in state.workers.items():
        found["sessions on", id] = {each.id for each in worker.sessions}
        found["active on", id] = worker.active
    for name, rate in state.limiters.items():
        found["limiter used", name] = rate.used
        found["limiter queue", name] = [wait.seq for wait in rate.queue]
    for id, waits in state.followers.items():
        found["followers", id] = {wait.seq for wait in waits}
    for key, lane in state.lanes.items():
        found["lane", key] = [output.id for output in lane]
    return {key: value for key, value in found.items() if value}

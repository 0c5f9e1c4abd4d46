"""Reads rows for the core: all that are live, or those that a batch needs."""

from retinue.model.statuses import UNDER_WAY, Kind
from retinue.supervisor.core.recovery import Loaded
from retinue.supervisor.core.rules import Need
from retinue.supervisor.core.state.rows import SessionRow
from retinue.supervisor.store import tables
from retinue.supervisor.store.database import Database


def load_live(database: Database) -> Loaded:
    """Read all live rows. Each read goes through an index of them, so history costs nothing."""
    with database.transaction(write=False):
        loaded = Loaded(
            outputs=tables.OUTPUTS.read(database, "route IS NOT NULL"),
            gates=tables.GATES.read(database, "open"),
            waits=tables.WAITS.read(database),
            groups=tables.GROUPS.read(database),
            workers=tables.WORKERS.read(database),
            sizes=tables.WORKER_GROUP_SIZES.read(database),
            processes=tables.PROCESSES.read(database),
            limiters=tables.LIMITERS.read(database),
            grants=tables.GRANTS.read(database),
            schedules=tables.SCHEDULES.read(database),
            surfaces=tables.SURFACES.read(database),
        )
        live_trees = tables.TREES.read(database, "ended_at IS NULL", tail="ORDER BY ended_at")
        sessions = tables.SESSIONS.find(database, "status", map(str, UNDER_WAY))
        # An ancestor has ended if a retry revived a session below it alone.
        above = dict.fromkeys(
            id for each in sessions if each.accounts.retries for id in each.lineage
        )
        _gather(database, loaded, sessions, [*(tree.root_id for tree in live_trees), *above], [])
        loaded.trees += live_trees
    return loaded


def load(database: Database, needs: list[Need]) -> Loaded:
    def keys(wanted: str) -> list[str]:
        return [key for kind, key in needs if kind == wanted]

    with database.transaction(write=False):
        loaded = Loaded(
            gates=tables.GATES.find(database, "id", keys("gate")),
            workspaces=tables.WORKSPACES.find(database, "key", keys("workspace")),
            receipts=tables.RECEIPTS.find(database, "id", keys("receipt")),
            dead_letters=tables.DEAD_LETTERS.find(database, "id", keys("dead_letter")),
        )
        addressees = [each.source.get("to", each.session_id) for each in loaded.dead_letters]
        _gather(database, loaded, [], keys("session") + addressees, keys("route"))
    return loaded


def _gather(
    database: Database, loaded: Loaded, known: list[SessionRow], ids: list[str], keys: list[str]
) -> None:
    """Add sessions and routes, each with the other: no conversation comes without its route."""
    sessions = {each.id: each for each in known}
    bound: dict[str, str] = {}
    keys = keys + [each.route for each in known if each.route is not None]
    while ids or keys:
        bindings = tables.ROUTES.find(database, "key", [key for key in keys if key not in bound])
        loaded.bindings += bindings
        bound.update({each.key: each.session_id for each in bindings})
        targets = {each.session_id for each in bindings}
        wanted = [id for id in ids + sorted(targets) if id not in sessions]
        found = tables.SESSIONS.find(database, "id", wanted)
        sessions.update({each.id: each for each in found})
        keys = [each.route for each in found if each.route is not None]
        # A route that points at a delegate is repaired with the help of that delegate's root.
        ids = [sessions[id].root_id for id in sorted(targets) if id in sessions]
    loaded.sessions = sorted(sessions.values(), key=lambda each: each.seq)
    _add_related_rows(database, loaded)


def _add_related_rows(database: Database, loaded: Loaded) -> None:
    unfinished = [each.id for each in loaded.sessions if not each.status.is_final]
    conversations = [each.id for each in loaded.sessions if each.kind is Kind.CONVERSATION]
    tree_ids = [each.tree_id for each in loaded.sessions if each.tree_id is not None]
    loaded.trees = tables.TREES.find(database, "id", tree_ids)
    loaded.messages = tables.MESSAGES.find(database, "session_id", unfinished)
    loaded.visits = tables.VISITS.find(database, "session_id", conversations)
    loaded.outputs += tables.OUTPUTS.find(database, "root_id", conversations, "route IS NULL")

"""Background processes: who owns each, and who hears of its end."""

from typing import Any

from retinue.model.ids import report_id
from retinue.model.statuses import Status
from retinue.protocol.effects import KillProcess
from retinue.protocol.values import CONTINUED, MessageKind
from retinue.supervisor.core.kernel import cancellation, mailboxes, trees
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import ProcessRow, SessionRow, TreeRow


def register(state: State, session: SessionRow, process_id: str) -> None:
    tree = state.tree_of(session)
    process = ProcessRow(
        process_id, session.id, session.id, tree.id, session.placement.worker_id or ""
    )
    state.put(process)
    index(state, process)
    trees.add_member(state, tree)
    state.audit("process_started", session.id, id=process_id)
    state.agenda.unsettled[session] = None


def index(state: State, process: ProcessRow) -> None:
    state.processes[process.id] = process
    state.sessions[process.owner_id].processes |= {process.id: process}
    state.workers[process.worker_id].processes[process.id] = process
    if process.killed:
        state.sessions[process.owner_id].stopping |= {process.id: None}


def kill_unowned(state: State, session: SessionRow) -> None:
    """Kill the processes that must not outlive what is ending."""
    for process in session.processes.values():
        if not process.killed and _is_unowned(state, session, process):
            process.killed = True
            session.stopping |= {process.id: None}
            state.put(process)
            state.tell(process.worker_id, KillProcess(process.id))


def _is_unowned(state: State, owner: SessionRow, process: ProcessRow) -> bool:
    tree = state.trees[process.tree_id]
    if tree.ending is not None:
        return True
    if owner.ending is None or (owner.parent_id is None and tree.turn is not None):
        return False  # A conversation's processes outlive its turns.
    if owner.ending == CONTINUED:
        return False
    completed = owner.ending.status is Status.COMPLETED and not owner.ending.again
    return (
        not completed
        or owner.parent_id is None
        or cancellation.pending_ending(state, owner) is not None
    )


def transfer(state: State, process: ProcessRow, owner: SessionRow) -> None:
    del state.sessions[process.owner_id].processes[process.id]
    process.owner_id = owner.id
    owner.processes |= {process.id: process}
    state.put(process)
    state.agenda.unsettled[owner] = None


def end(state: State, process: ProcessRow, payload: str | None) -> None:
    """Remove a process and tell its owner. With no outcome, it was lost with its worker."""
    owner, worker = state.sessions[process.owner_id], state.workers[process.worker_id]
    del state.processes[process.id], owner.processes[process.id], worker.processes[process.id]
    state.delete(process)
    owner.stopping.pop(process.id, None)
    state.agenda.unsettled[owner] = None
    state.agenda.vacated[worker] = 0
    reason = "killed" if process.killed else "lost" if payload is None else None
    state.audit("process_ended", process.origin_id, reason, id=process.id)
    tree = state.trees[process.tree_id]
    if not process.killed:
        data = {"id": process.id, "origin": process.origin_id, "handed_off": process.handed_off}
        report(state, tree, owner, data, payload)
    trees.remove_member(state, tree)


def report(
    state: State, tree: TreeRow, owner: SessionRow, data: dict[str, Any], payload: str | None
) -> None:
    """Post a notice, unless it is of a process that the owner only inherited."""
    is_own = data["origin"] == owner.id or data["handed_off"]
    if is_own or tree.policy.surface_child_notices:
        id = report_id(data["id"])
        mailboxes.post(
            state,
            owner,
            MessageKind.NOTICE,
            id,
            data,
            payload,
            principal=tree.principal,
            tree_id=tree.id,
        )
    else:
        suppress(state, owner, data)


def suppress(state: State, owner: SessionRow, data: dict[str, Any]) -> None:
    state.audit("notice_suppressed", owner.id, id=data["id"], origin=data["origin"])

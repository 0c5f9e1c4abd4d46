"""Which rows a command needs in memory, and which may leave once its batch has committed."""

from collections.abc import Iterator
from typing import Any

from retinue.model.statuses import RESTING
from retinue.protocol import client_commands as commands
from retinue.protocol.client_commands import Requested
from retinue.protocol.session_commands import Issued, Merge, Seed, Spawn
from retinue.supervisor.core.conversations import posts
from retinue.supervisor.core.decide import Command, ExpireHeld, FromWorker
from retinue.supervisor.core.kernel import replies
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import GateRow, SessionRow, TreeRow

Need = tuple[str, str]  # A kind of row, and its key.


def missing(state: State, batch: list[Command]) -> list[Need]:
    present: dict[str, Any] = {
        "session": state.sessions,
        "route": state.bindings,
        "gate": state.gates,
        "workspace": state.workspaces,
        "receipt": state.receipts,
        "dead_letter": state.dead_letters,
    }
    needs = dict.fromkeys(need for command in batch for need in _needs(command))
    return [(kind, key) for kind, key in needs if key not in present[kind]]


def _needs(command: Command) -> Iterator[Need]:
    if isinstance(command, FromWorker):
        for each in command.commands:
            if type(each) is not Issued:
                continue
            if type(each.command) in (Merge, Seed):
                yield "workspace", each.command.workspace
            elif (id := _target(each.command)) is not None:
                yield "session", id
    elif isinstance(command, Requested):
        yield from _needs_of_request(command)
    elif isinstance(command, ExpireHeld):
        yield "session", command.target_id


def _target(command: Any) -> str | None:
    return command.continues if type(command) is Spawn else getattr(command, "target_id", None)


def _needs_of_request(request: Requested) -> Iterator[Need]:
    if request.id is not None:
        yield "receipt", request.id
    if request.terms.key is not None:
        yield "receipt", request.terms.key.id
    if request.caller.route is not None:
        yield "route", request.caller.route
    if (id := _target(request.command)) is not None:
        yield "session", id
    match request.command:
        case commands.StartRun(id=id) | commands.Branch(id):
            yield "session", id
        case commands.Post(id=id, birth=birth):
            yield "session", birth.id
            yield "receipt", posts.own_id(id, request.caller.principal)
        case commands.NewConversation(birth):
            yield "session", birth.id
        case commands.Watch(("reply", id)):
            yield "receipt", id
            yield "receipt", replies.receipt_id(id)
        case commands.Watch((_, id)):
            yield "session", id
        case commands.HasReceipt(id):
            yield "receipt", id
        case commands.Move(key):
            yield "route", key
        case commands.AnswerPrompt(prompt_id=id):
            yield "gate", id
        case commands.Redeliver(id):
            yield "dead_letter", id


def evict(state: State) -> None:
    """Forget what no live work needs, so that memory follows the live work alone."""
    state.workspaces.clear()
    state.receipts.clear()
    state.dead_letters.clear()
    visitors, state.visitors = state.visitors, []
    for row in visitors:
        if isinstance(row, SessionRow):
            _evict_session(state, row)
        elif isinstance(row, TreeRow) and row.live == 0:
            state.trees.pop(row.id, None)
        elif isinstance(row, GateRow) and not row.open:
            state.gates.pop(row.id, None)


def _evict_session(state: State, session: SessionRow) -> None:
    is_over = session.status.is_final or session.status in RESTING
    if not is_over or session.children or session.processes:
        return
    state.agenda.parents.pop(session, None)
    if state.sessions.pop(session.id, None) is not None and session.binding is not None:
        del state.bindings[session.binding.key]

"""A route's transcript: the lines that are stored, and the draft of a reply that is streaming."""

from typing import Any

from retinue.model.codec import from_json
from retinue.protocol.client_commands import NoteCommand, Requested
from retinue.protocol.session_commands import Emit
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import Draft, NewLine
from retinue.supervisor.core.state.rows import OutputRow, SessionRow

_MAX_DRAFT_CHARS = 200_000


def note_message(
    state: State, key: str, session_id: str, id: str, data: dict[str, Any], payload: str | None
) -> None:
    line = NewLine(state.next_seq(), state.now, key, "user", id, session_id, "", data, payload)
    state.changes.lines.append(line)


def note_output(state: State, key: str, output: OutputRow, *, is_repeat: bool = False) -> None:
    ids = output.id, output.session_id, output.tree_id
    state.changes.lines.append(
        NewLine(
            output.seq, state.now, key, "assistant", *ids, output.data, output.payload, is_repeat
        )
    )
    if output.session_id == output.root_id and "reason" not in output.data:
        end_draft(state, key, output.session_id)


def note_command(state: State, request: Requested, command: NoteCommand) -> None:
    data = {"text": command.text, "reason": "command"}
    if command.role == "user":
        data["principal"] = request.caller.principal
    where = state.next_seq(), state.now, request.caller.route or ""
    state.changes.lines.append(NewLine(*where, command.role, command.id, "", "", data, None))


def extend_draft(state: State, key: str, conversation: SessionRow, emit: Emit) -> None:
    """Add text that was emitted. A placement begins afresh, as it repeats an unfinished step."""
    old, text = state.drafts.get(key), ""
    origin = conversation.id, conversation.tree_id or "", conversation.placement.incarnation
    if old is not None and (old.session_id, old.turn_id, old.incarnation) == origin:
        text = old.text
    match from_json(emit.text):
        case str(more) if len(text) < _MAX_DRAFT_CHARS:
            text += more[:_MAX_DRAFT_CHARS]
        case {"discard": int(count)}:  # An LLM agent takes back what a failed request streamed.
            text = text[: max(len(text) - count, 0)]
        case _:
            return
    state.drafts[key] = state.changes.drafts[key] = Draft(*origin, state.now, text, emit.markdown)


def end_draft(state: State, key: str | None, session_id: str) -> None:
    if key is not None and key in state.drafts and state.drafts[key].session_id == session_id:
        del state.drafts[key]
        state.changes.drafts[key] = None

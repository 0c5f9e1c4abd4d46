"""Supervision groups: members stop in reverse order, one at a time, and restart in order."""

from retinue.model.statuses import Status
from retinue.protocol.values import Ending
from retinue.supervisor.core.kernel import cancellation
from retinue.supervisor.core.sessions import lifecycle, restarts
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import GroupRow, SessionRow

ESCALATED = Ending(Status.CANCELLED, "escalated", "Its group used up its restarts.")
_SIBLING_FAILED = Ending(Status.CANCELLED, "sibling_failed", "Another member of its group failed.")


def advance(state: State, group: GroupRow) -> None:
    parent = state.sessions[group.parent_id]
    if not group.pending or parent.ending is not None:
        return  # An ending parent takes the members with it.
    members = [parent.children[id] for id in group.pending if id in parent.children]
    for member in reversed(members):
        cancellation.cancel(state, member, _ending_for(group, member))
        is_quiet = member not in state.agenda.unsettled and lifecycle.is_quiet(member)
        if not (is_quiet and member.ending is not None and member.ending.again):
            return  # The member's own progress brings the group back here.
    group.pending = []
    state.put(group)
    for member in members:
        lifecycle.start_again(state, member, group.delay)


def _ending_for(group: GroupRow, member: SessionRow) -> Ending:
    if group.escalated:
        return ESCALATED
    return _SIBLING_FAILED._replace(again=restarts.rule_of(member).when != "never")

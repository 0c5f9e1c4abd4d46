"""What a tree relies on in the set-up that it began under, and which of that an opening lacks.

Someone may open a store only to look at it, and leave out `policy=` or `adapter=`. Unfinished work
must then wait. It would otherwise fail for good, or run without its approvals.
"""

from retinue.policies import Approvals, Limits, Policy
from retinue.protocol.settings import Settings
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import TreeRow

_SIZES = ("max_depth", "max_sessions", "max_journal", "max_payload_bytes")
_RULES = ("require", "auto", "auto_sources", "auto_agents", "approvers", "requester_may_answer")


def relied_on(settings: Settings, policy: Policy) -> str:
    """The parts of this set-up that a new tree would miss, as words with spaces between."""
    parts = list(settings.given)
    if any(getattr(policy.limits, name) > Limits.model_fields[name].default for name in _SIZES):
        parts.append("limits")
    rules = policy.approvals
    if any(getattr(rules, name) != Approvals.model_fields[name].default for name in _RULES):
        parts.append("approvals")
    return " ".join(parts)


def is_inherited(state: State, tree: TreeRow) -> bool:
    """Whether the tree began under an earlier opening of the store."""
    return tree.opening_id != state.settings.owner_id


def lacking(state: State, tree: TreeRow) -> tuple[str, ...]:
    """The parts of its set-up that a tree relies on and this opening of the store lacks.

    A part that was given with another value does not count as lacking.
    """
    if not is_inherited(state, tree):
        return ()
    return not_given(state.settings, tree.policy, tree.setup)


def not_given(settings: Settings, policy: Policy, setup: str) -> tuple[str, ...]:
    given = {*settings.given, *policy.model_fields_set}
    return tuple(part for part in setup.split() if part not in given)

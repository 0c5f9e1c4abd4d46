"""Changes a session's `Accounts`. No other module assigns their fields."""

from retinue.protocol.session_commands import Charge
from retinue.protocol.values import Entry, EntryKind
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import NewCharge
from retinue.supervisor.core.state.rows import NO_ACCOUNTS, Accounts, SessionRow, TreeRow

_MAX_TOKENS = 2**63 - 1  # What a database's integer holds.


def _edit(state: State, session: SessionRow) -> Accounts:
    if session.accounts is NO_ACCOUNTS:
        session.accounts = Accounts()
    state.put(session)
    return session.accounts


def count_in_ancestors(state: State, session: SessionRow, *changes: tuple[str, int]) -> None:
    """Add to each ancestor's counts of descendants by status, so that reading one costs nothing."""
    parent_id = session.parent_id
    while parent_id is not None:
        ancestor = state.sessions[parent_id]
        accounts, parent_id = _edit(state, ancestor), ancestor.parent_id
        below = accounts.below = accounts.below or {}
        for status, change in changes:
            below[status] = below.get(status, 0) + change


def add_spend(state: State, row: SessionRow | TreeRow, charge: Charge) -> None:
    totals = row if isinstance(row, TreeRow) else _edit(state, row)
    totals.tokens = min(totals.tokens + charge.tokens, _MAX_TOKENS)
    totals.usd = round(totals.usd + charge.usd, 12)  # So that 0.1 + 0.2 fits a budget of 0.3.
    state.put(row)


def record_charge(state: State, session: SessionRow, tree: TreeRow, charge: Charge) -> None:
    """Count it as this session's own, and keep it for the reports of spend."""
    accounts, tokens = _edit(state, session), min(charge.tokens, _MAX_TOKENS)
    accounts.own_tokens = min((accounts.own_tokens or 0) + tokens, _MAX_TOKENS)
    accounts.own_usd = round((accounts.own_usd or 0) + charge.usd, 12)
    whose = session.id, session.root_id, session.agent, tree.principal, tree.route
    state.changes.charges.append(NewCharge(state.now, *whose, tokens, charge.usd))


def count_restart(state: State, session: SessionRow) -> None:
    _edit(state, session).restarts += 1


def count_retry(state: State, session: SessionRow) -> None:
    """Count a revival. What had counted towards giving up starts again."""
    accounts = _edit(state, session)
    accounts.retries += 1
    accounts.restart_times, accounts.delivery_failures = None, 0
    forget_crashes(state, session)


def set_restart_times(state: State, session: SessionRow, times: list[float] | None) -> None:
    if times != session.accounts.restart_times:
        _edit(state, session).restart_times = times


def count_failed_delivery(state: State, session: SessionRow) -> None:
    _edit(state, session).delivery_failures += 1


def count_crash(state: State, session: SessionRow) -> None:
    """Count a crash. The count starts again if the session has made progress since the last."""
    accounts, position = _edit(state, session), session.attempt.position
    last = accounts.crashed_at_position
    accounts.crashes = accounts.crashes + 1 if last is not None and position <= last else 1
    accounts.crashed_at_position = position


def note_entry_after_crash(state: State, session: SessionRow, entry: Entry) -> None:
    """Move the mark of the last crash past an entry that is no progress, such as a timer's."""
    was_cut = entry.kind == EntryKind.ERROR and entry.data.get("code") == "outcome_unknown"
    is_outcome = entry.kind != EntryKind.OPENED and not was_cut
    if not (is_outcome and entry.call.startswith(("step ", "spawn ", "await ", "receive"))):
        _edit(state, session).crashed_at_position = entry.position + 1


def forget_crashes(state: State, session: SessionRow) -> None:
    if session.accounts.crashes:
        accounts = _edit(state, session)
        accounts.crashes, accounts.crashed_at_position = 0, None

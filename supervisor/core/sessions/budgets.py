"""Charges spend to a session, its ancestors and its tree, and cancels what is over its budget."""

from retinue.model.statuses import Kind, Status
from retinue.protocol.session_commands import Charge, Issued
from retinue.protocol.values import Ending, StoredBudget
from retinue.supervisor.core.kernel import accounts, cancellation, journal
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow, TreeRow


def charge(state: State, session: SessionRow, issued: Issued, charge: Charge) -> None:
    add(state, session, charge)
    journal.answer(state, session, issued)


def add(state: State, session: SessionRow, charge: Charge) -> None:
    tree = state.tree_of(session)
    if (ending := _spend(state, tree, tree.budget, charge, "its turn")) is not None:
        cancellation.cancel_tree(state, tree, ending)
    spent = None
    above: SessionRow | None = session
    while above is not None:
        budget = above.options.budget if above.kind is Kind.DELEGATE else None
        if (ending := _spend(state, above, budget, charge, above.agent)) is not None:
            cancellation.cancel(state, above, ending)
            spent = ending
        above = state.parent_of(above)
    if (ending := spent or cancellation.pending_ending(state, session)) is not None:
        cancellation.cancel(state, session, ending)  # Before the answer lets it spend more.


def _spend(
    state: State, row: SessionRow | TreeRow, budget: StoredBudget | None, charge: Charge, name: str
) -> Ending | None:
    tokens, usd = accounts.add_spend(state, row, charge)
    if budget is None:
        return None
    if budget.tokens is not None and tokens > budget.tokens:
        spent = f"{tokens:,} tokens of {budget.tokens:,}"
    elif budget.usd is not None and usd > budget.usd:
        spent = f"${usd:g} of ${budget.usd:g}"
    else:
        return None
    return Ending(Status.FAILED, "budget_exceeded", f"The budget of {name} is spent: {spent}.")

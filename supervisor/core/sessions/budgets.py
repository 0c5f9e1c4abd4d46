"""Charges spend to a session, its ancestors and its tree, and holds each to its budget."""

from retinue.model.advice import advice_for_pause
from retinue.model.errors import InvalidCall
from retinue.model.statuses import Kind, Status
from retinue.protocol.client_commands import Requested, ResumeSession, SetBudget
from retinue.protocol.session_commands import Charge, Issued
from retinue.protocol.values import Ending, StoredBudget
from retinue.supervisor.core.kernel import (
    accounts,
    attempts,
    authority,
    cancellation,
    journal,
    trees,
)
from retinue.supervisor.core.output import delivery
from retinue.supervisor.core.sessions import pauses
from retinue.supervisor.core.sessions.pauses import OVER_BUDGET
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow, TreeRow


def charge(state: State, session: SessionRow, issued: Issued, charge: Charge) -> None:
    add(state, session, charge)
    journal.answer(state, session, issued)


def add(state: State, session: SessionRow, charge: Charge) -> None:
    tree = state.tree_of(session)
    accounts.record_charge(state, session, tree, charge)
    accounts.add_spend(state, tree, charge)
    _enforce_on_turn(state, tree)
    spent = None
    above: SessionRow | None = session
    while above is not None:
        accounts.add_spend(state, above, charge)
        spent = _enforce(state, above) or spent
        above = state.parent_of(above)
    if (ending := spent or cancellation.pending_ending(state, session)) is not None:
        cancellation.cancel(state, session, ending)  # Before the answer lets it spend more.


def _enforce(state: State, session: SessionRow) -> Ending | None:
    """Pause or cancel a delegate that is over its budget. Returns the ending, if it is to fail."""
    budget = session.options.budget
    if budget is None or (sentence := excess_of(session)) is None:
        return None
    if budget.when_spent == "pause":
        _pause(state, session, state.tree_of(session), sentence)
        return None
    cancellation.cancel(state, session, ending := Ending(Status.FAILED, OVER_BUDGET, sentence))
    return ending


def _enforce_on_turn(state: State, tree: TreeRow) -> None:
    if tree.budget is None or (sentence := _excess_of_turn(tree)) is None:
        return
    if tree.budget.when_spent == "fail":
        cancellation.cancel_tree(state, tree, Ending(Status.FAILED, OVER_BUDGET, sentence))
    elif tree.ending is None:
        _pause(state, state.sessions[tree.root_id], tree, sentence)


def excess_of(session: SessionRow) -> str | None:
    """A sentence, if this delegate is over its budget. A conversation's budget is for each turn."""
    budget = session.options.budget if session.kind is Kind.DELEGATE else None
    excess = budget and budget.excess(session.accounts.tokens, session.accounts.usd)
    return f"The budget of {session.agent} is spent: {excess}." if excess else None


def _excess_of_turn(tree: TreeRow) -> str | None:
    excess = tree.budget and tree.budget.excess(tree.tokens, tree.usd)
    return f"The budget of its turn is spent: {excess}." if excess else None


def _any_excess(state: State, session: SessionRow) -> str | None:
    if session.kind is Kind.DELEGATE:
        return excess_of(session)
    turns = (tree for tree in trees.of_conversation(state, session) if tree.ending is None)
    return next(filter(None, map(_excess_of_turn, turns)), None)


def _pause(state: State, session: SessionRow, tree: TreeRow, sentence: str) -> None:
    if session.pause is not None or (session.kind is Kind.DELEGATE and session.ending is not None):
        return
    pauses.pause(state, session, OVER_BUDGET, None)
    advice = advice_for_pause(session.id, OVER_BUDGET)
    state.warn(f"{session.agent} ({session.id}) is paused. {sentence} {advice}", session)
    text = f"{session.agent} is paused, since its budget is spent. The operator can raise it."
    delivery.tell_route(state, session, OVER_BUDGET, text, tree)


def set_for_client(state: State, request: Requested, command: SetBudget) -> None:
    target = authority.find_allowed(state, request.caller, command.target_id)
    pauses.check_unfinished(target)
    change(state, target, command.budget, request.caller.principal)


def change(state: State, session: SessionRow, budget: StoredBudget | None, by: str) -> None:
    attempts.set_options(state, session, session.options._replace(budget=budget))
    tokens, usd, when_spent = budget or (None, None, None)
    state.audit("budget_set", session.id, by=by, tokens=tokens, usd=usd, when_spent=when_spent)
    if session.kind is Kind.DELEGATE:
        _enforce(state, session)
    else:
        for tree in trees.of_conversation(state, session):
            tree.budget = budget
            state.put(tree)
            _enforce_on_turn(state, tree)
    review_pause(state, session)


def review_pause(state: State, session: SessionRow) -> None:
    """End a budget's pause if nothing is over the budget any more."""
    is_for_budget = session.pause is not None and session.pause.reason == OVER_BUDGET
    if is_for_budget and _any_excess(state, session) is None:
        pauses.resume(state, session, None)


def resume_for_client(state: State, request: Requested, command: ResumeSession) -> None:
    """Resume a session, unless it would only spend more of a budget that is spent."""
    target = authority.find_allowed(state, request.caller, command.target_id)
    if target.pause is not None and (sentence := _any_excess(state, target)) is not None:
        raise InvalidCall(f"{sentence} {advice_for_pause(target.id, OVER_BUDGET)}", "over_budget")
    pauses.resume_for_client(state, request, command)

"""What a session reports of its model's work: spend, outages, and tools that had effects.

None of these is an operation, so none is in the journal.
"""

from retinue.model.statuses import Kind
from retinue.protocol.session_commands import Charge, Issued, NoteEffect, Outage, Spend, Unpriced
from retinue.supervisor.core.kernel import memory
from retinue.supervisor.core.output import delivery
from retinue.supervisor.core.sessions import budgets
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow


def spend(state: State, session: SessionRow, issued: Issued, spent: Spend) -> None:
    budgets.add(state, session, Charge(spent.tokens, spent.usd))


def warn_of_unpriced(state: State, session: SessionRow, issued: Issued, model: Unpriced) -> None:
    above: SessionRow | None = session
    limits = [state.tree_of(session).budget]
    while above is not None:
        limits.append(above.options.budget)
        above = state.parent_of(above)
    if any(each is not None and each.usd is not None for each in limits):
        state.warn(
            f"The price of the model {model.name!r} is not known, so {session.agent} spends "
            "nothing of its budget in dollars. Give it price=retinue.integrations.Price(input=..., "
            "output=...), or use Budget(tokens=...).",
            session,
        )


def note_outage(state: State, session: SessionRow, issued: Issued, outage: Outage) -> None:
    if outage.has_given_up and session.kind is Kind.CONVERSATION:
        delivery.mark_turn(state, session, "outage")
    elif not outage.has_given_up:
        delivery.tell_of_delay(state, session)


def note_effect(state: State, session: SessionRow, issued: Issued, note: NoteEffect) -> None:
    """Store what a tool did at once, so that the note outlives a turn that does not return."""
    memory.commit_note(state, session, note.key, note.text)
    delivery.mark_turn(state, session, "acted")

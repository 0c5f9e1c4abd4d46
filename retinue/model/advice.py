"""The command that goes on, for the end of a message about work that has stopped."""

from retinue.model.text import command_line

# These stand for numbers that the reader chooses.
BUDGET_FLAGS = ("--tokens", "N", "--usd", "X")


def advice_for_ending(session_id: str, reason: str | None) -> str:
    if reason == "budget_exceeded":
        return f"To go on with a larger budget: {command_line('retry', session_id, *BUDGET_FLAGS)}"
    when = "To go on" if reason in ("stopped", "declined") else "Once the cause is fixed, go on"
    return f"{when} from where it got to: {command_line('retry', session_id)}"


def advice_for_block(session_id: str, reason: str | None) -> str:
    """Advice to append to a blocked session's message, beginning with a space.

    A retry helps only if the code does not fit the journal. Any other cause must be removed.
    """
    if reason != "replay_mismatch":
        return ""
    return f" To keep all that still fits and run the rest: {command_line('retry', session_id)}"


def advice_for_pause(session_id: str, reason: str | None) -> str:
    if reason == "budget_exceeded":
        return f"To go on, raise the budget: {command_line('budget', session_id, *BUDGET_FLAGS)}"
    return f"To go on: {command_line('resume', session_id)}"

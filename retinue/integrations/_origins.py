"""What brought a turn about."""

from retinue.actors.api.context import Context
from retinue.actors.session.attempt import attempt_of


def has_webhook_data(ctx: Context) -> bool:
    """Whether a webhook's delivery is among the messages of this conversation's turn."""
    return any("webhook" in each.data for each in attempt_of(ctx).start.messages or ())

"""What brought a turn about."""

from retinue.actors.api.context import Context
from retinue.actors.session.attempt import attempt_of
from retinue.model.items import File


def has_webhook_data(ctx: Context) -> bool:
    """Whether a webhook's delivery is among the messages of this conversation's turn."""
    return any("webhook" in each.data for each in attempt_of(ctx).start.messages or ())


def is_conversation(ctx: Context) -> bool:
    return attempt_of(ctx).start.messages is not None


def attached_files(ctx: Context) -> list[File]:
    """The files that a person attached to this turn's messages. A delegate has none."""
    return list(ctx._input.files) if is_conversation(ctx) else []

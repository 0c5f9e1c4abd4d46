"""Chat channels: a conversation answers, reports and asks for approval where people already are."""

from typing import TYPE_CHECKING, Any

from retinue.channels import _environment
from retinue.channels._channel import Channel
from retinue.channels._environment import from_environment
from retinue.channels._values import Button, Sender, Unauthorized

if TYPE_CHECKING:
    from retinue.channels._discord import DiscordChannel
    from retinue.channels._slack import SlackChannel
    from retinue.channels._telegram import TelegramChannel

__all__ = [
    "Button",
    "Channel",
    "DiscordChannel",
    "Sender",
    "SlackChannel",
    "TelegramChannel",
    "Unauthorized",
    "from_environment",
]


def __getattr__(name: str) -> Any:
    """Each platform's SDK is imported only when its channel is asked for."""
    if name in __all__:
        return _environment.load(name.removesuffix("Channel").lower())
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

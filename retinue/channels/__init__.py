"""Chat channels: a conversation answers, reports and asks for approval where people already are."""

from typing import TYPE_CHECKING, Any

from retinue.channels import _environment
from retinue.channels._channel import Channel
from retinue.channels._environment import from_environment
from retinue.channels._formatted import Block, Formatted, Span
from retinue.channels._notes import Notes
from retinue.channels._rich import RichChannel
from retinue.channels._values import Button, Sender, Unauthorized

if TYPE_CHECKING:
    from retinue.channels._discord import DiscordChannel
    from retinue.channels._feishu import FeishuChannel
    from retinue.channels._matrix import MatrixChannel
    from retinue.channels._slack import SlackChannel
    from retinue.channels._telegram import TelegramChannel
    from retinue.channels._zulip import ZulipChannel

__all__ = [
    "Block",
    "Button",
    "Channel",
    "DiscordChannel",
    "FeishuChannel",
    "Formatted",
    "MatrixChannel",
    "Notes",
    "RichChannel",
    "Sender",
    "SlackChannel",
    "Span",
    "TelegramChannel",
    "Unauthorized",
    "ZulipChannel",
    "from_environment",
]


def __getattr__(name: str) -> Any:
    """Each platform's SDK is imported only when its channel is asked for."""
    if name in __all__:
        return _environment.load(name.removesuffix("Channel").lower())
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

"""The Zulip channel."""

from retinue.channels._zulip.channel import ZulipChannel

__all__ = ["ZulipChannel"]

"""The Telegram channel."""

from retinue.channels._telegram.channel import TelegramChannel

__all__ = ["TelegramChannel"]

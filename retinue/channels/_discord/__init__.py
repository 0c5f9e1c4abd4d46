"""The Discord channel."""

from retinue.channels._discord.channel import DiscordChannel

__all__ = ["DiscordChannel"]

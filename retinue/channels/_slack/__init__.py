"""The Slack channel."""

from retinue.channels._slack.channel import SlackChannel

__all__ = ["SlackChannel"]

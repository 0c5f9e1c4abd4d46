"""The Feishu channel."""

from retinue.channels._feishu.channel import FeishuChannel

__all__ = ["FeishuChannel"]

"""The kit with which an agent framework's model requests and tools become steps.

`retinue.llm`, `retinue.integrations.openai_agents` and `retinue.integrations.langchain` are built
on it.
"""

from retinue.integrations._bridge import Bridge
from retinue.integrations._delegation import DelegationTool
from retinue.integrations._prices import Price

__all__ = ["Bridge", "DelegationTool", "Price"]

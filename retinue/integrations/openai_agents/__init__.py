"""Run an agent of the OpenAI Agents SDK in a turn, with its requests and tools as steps."""

from retinue.client.extras import needing_extra

with needing_extra("openai-agents", "retinue.integrations.openai_agents"):
    from retinue.integrations.openai_agents._running import run

__all__ = ["run"]

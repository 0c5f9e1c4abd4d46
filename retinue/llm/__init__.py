"""Run an ordinary `pydantic_ai.Agent` as a durable, steerable agent."""

from retinue.client.extras import needing_extra

with needing_extra("llm", "retinue.llm"):
    from retinue.llm._agents import llm_agent, llm_conversation
    from retinue.llm._durability import as_step, context
    from retinue.llm._running import run
    from retinue.llm._tools import question_tools, schedule_tools

__all__ = [
    "as_step",
    "context",
    "llm_agent",
    "llm_conversation",
    "question_tools",
    "run",
    "schedule_tools",
]

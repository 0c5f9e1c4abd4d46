"""Run an ordinary `pydantic_ai.Agent` as a durable, steerable agent."""

from retinue.client.extras import needing_extra

with needing_extra("llm", "retinue.llm"):
    from retinue.llm._agents import llm_agent, llm_conversation
    from retinue.llm._durability import as_step, context
    from retinue.llm._files import file_tools
    from retinue.llm._notes import note_tools
    from retinue.llm._running import run
    from retinue.llm._shell import shell_tools
    from retinue.llm._tools import question_tools, schedule_tools

__all__ = [
    "as_step",
    "context",
    "file_tools",
    "llm_agent",
    "llm_conversation",
    "note_tools",
    "question_tools",
    "run",
    "schedule_tools",
    "shell_tools",
]

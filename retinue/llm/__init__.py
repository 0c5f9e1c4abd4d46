"""Run an ordinary `pydantic_ai.Agent` as a durable, steerable agent."""

from importlib.util import find_spec

if find_spec("pydantic_ai") is None:
    raise ModuleNotFoundError(
        "retinue.llm needs the llm extra: pip install 'retinue[llm]'", name="pydantic_ai"
    )

from retinue.llm._agents import llm_agent, llm_conversation
from retinue.llm._durability import context

__all__ = ["context", "llm_agent", "llm_conversation"]

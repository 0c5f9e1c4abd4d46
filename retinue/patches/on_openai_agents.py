"""The OpenAI Agents SDK: a wrapper for `Runner`'s two methods, and a few private names.

`Agent.as_tool` and most guardrails call `Runner` themselves, with an agent that nothing public can
replace.
"""

import functools
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

from agents import Agent, FunctionTool, Handoff, Model, Runner, RunResult, RunState

# From the agent and the `run_config` of a run that starts in this context, those to run it with.
ADAPT: ContextVar[Callable[[Any, Any], tuple[Any, Any]] | None] = ContextVar(
    "retinue_adapt_run", default=None
)

unadapted_run = Runner.run


@functools.cache
def install() -> None:
    for name in ("run", "run_streamed"):
        setattr(Runner, name, classmethod(_adapting(vars(Runner)[name].__func__)))


def _adapting(method: Any) -> Any:
    @functools.wraps(method)
    def start(cls: type, starting_agent: Any, input: Any, *arguments: Any, **options: Any) -> Any:
        if (adapt := ADAPT.get()) is not None:
            agent, options["run_config"] = adapt(starting_agent, options.get("run_config"))
            starting_agent = starting_agent if isinstance(input, RunState) else agent
        return method(cls, starting_agent, input, *arguments, **options)

    @functools.wraps(method)
    async def run(*arguments: Any, **options: Any) -> Any:
        return await start(*arguments, **options)

    return run if method.__name__ == "run" else start


def agent_behind(part: FunctionTool | Handoff[Any, Any]) -> Agent[Any] | None:
    """The agent of `Agent.as_tool` or of `handoff`."""
    found = part._agent_instance if isinstance(part, FunctionTool) else part._agent_ref
    found = found() if callable(found) else found
    return found if isinstance(found, Agent) else None


def set_last_agent(result: RunResult, agent: Agent[Any]) -> None:
    result._last_agent = agent


class ForwardingModel(Model):
    """It passes what the runner asks about a model on to `wrapped`."""

    def __init__(self, wrapped: Model) -> None:
        self.wrapped = wrapped

    def __getattr__(self, name: str) -> Any:
        return getattr(self.wrapped, name)

    def get_default_model_settings(self) -> Any:
        return self.wrapped.get_default_model_settings()

    def get_retry_advice(self, request: Any) -> Any:
        return self.wrapped.get_retry_advice(request)

    def _get_request_settings(self, *arguments: Any, **options: Any) -> Any:
        return self.wrapped._get_request_settings(*arguments, **options)

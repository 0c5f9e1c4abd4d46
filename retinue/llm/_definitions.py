"""What `llm_agent` was given, and how that reaches a worker."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any

import pydantic_ai
from pydantic_ai import capabilities

from retinue.actors.api.context import Context
from retinue.actors.definition import imports
from retinue.actors.definition.agents import Agent, AnyAgent, spec_of
from retinue.integrations import _excerpts, _worker
from retinue.llm import _history
from retinue.llm._running import LibraryAgent, run_with
from retinue.model.errors import InvalidAgent
from retinue.model.statuses import Kind
from retinue.patches import on_pydantic_ai
from retinue.protocol.tasks import awaited

Source = LibraryAgent | Callable[[], LibraryAgent]


@dataclass(frozen=True, slots=True)
class AgentSettings:
    name: str
    kind: Kind
    delegates: tuple[AnyAgent, ...]
    deps: Any
    options: dict[str, Any]  # Those of `run`.


class Definition:
    def __init__(self, source: Source, settings: AgentSettings, module: str) -> None:
        self._source, self.settings, self.module = source, settings, module

    @cached_property
    def agent(self) -> LibraryAgent:
        """Made at the first turn, so only a process that runs the agent needs its key."""
        return self._source if isinstance(self._source, pydantic_ai.Agent) else self._source()

    async def take_turn(self, ctx: Context, prompt: Any) -> Any:
        """One run, over the session's history."""
        settings, past = self.settings, _history.load(ctx.history)
        meaning = [_excerpts.MEANING] if settings.delegates else []
        options = {
            "message_history": past.messages,
            "instructions": [*_history.instructions_of(past), *meaning] or None,
            "deps": await self._deps(ctx),
            "capabilities": [capabilities.ReinjectSystemPrompt()] if past.is_foreign else [],
            "delegates": settings.delegates,
            **settings.options,
        }
        result = await run_with(ctx, self.agent, prompt, options, has_caller=False)
        await _history.save(ctx, past, result)
        return result.output

    async def _deps(self, ctx: Context) -> Any:
        deps = self.settings.deps
        if deps is None:
            return await _worker.lifespan_value(ctx)
        return await awaited(deps(ctx)) if inspect.isroutine(deps) else _worker.Shared(deps)

    def __reduce__(self) -> tuple[Any, ...]:
        """By name where a worker can import it, and otherwise by value."""
        if on_pydantic_ai.overridden(self._source):
            raise InvalidAgent(
                "its pydantic-ai agent is overridden, and a worker would call the real model. Test "
                'it with retinue.testing.TestApp, or runtime="inline"'
            )
        if imports.is_importable(self.module):
            for name, value in list(vars(sys.modules[self.module]).items()):
                if _definition_of(value) is self:
                    return _import_definition, (self.module, name)
        state = {"_source": self._source, "settings": self.settings, "module": self.module}
        return object.__new__, (Definition,), state  # As state, since a tool may refer back to us.


def _definition_of(value: Any) -> Definition | None:
    return getattr(spec_of(value).function, "definition", None) if type(value) is Agent else None


def _import_definition(module: str, name: str) -> Definition | None:
    return _definition_of(getattr(import_module(module), name))

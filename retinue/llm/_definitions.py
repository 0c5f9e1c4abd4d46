"""What `llm_agent` was given, and how that reaches a worker."""

import sys
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import Any

import pydantic_ai

from retinue.actors.definition import imports
from retinue.actors.definition.agents import Agent, spec_of
from retinue.llm import _shipping
from retinue.llm._running import AgentSettings, LibraryAgent, Runner
from retinue.model.errors import InvalidAgent

Source = LibraryAgent | Callable[[], LibraryAgent]


class Definition:
    def __init__(
        self, source: Source | _shipping.Parcel, settings: AgentSettings, module: str
    ) -> None:
        self._source, self.settings, self.module = source, settings, module

    @cached_property
    def runner(self) -> Runner:
        """Made at the first turn, so only a process that runs the agent needs its key."""
        source = self._source
        agent = source.open() if isinstance(source, _shipping.Parcel) else source
        return Runner(agent if isinstance(agent, pydantic_ai.Agent) else agent(), self.settings)

    def __reduce__(self) -> tuple[Any, ...]:
        """By name where a worker can import it, and otherwise by value."""
        if imports.is_importable(self.module):
            for name, value in list(vars(sys.modules[self.module]).items()):
                if _definition_of(value) is self:
                    return _import_definition, (self.module, name)
        state = {"_source": self._packed(), "settings": self.settings, "module": self.module}
        return object.__new__, (Definition,), state  # As state, since a tool may refer back to us.

    def _packed(self) -> Any:
        if not isinstance(self._source, pydantic_ai.Agent):
            return self._source
        try:
            return _shipping.pack(self._source)
        except Exception as error:
            raise InvalidAgent(
                f"its pydantic-ai agent cannot be copied ({error}). Pass a function that makes "
                "the agent instead, and each worker will call it"
            ) from None


def _definition_of(value: Any) -> Definition | None:
    return getattr(spec_of(value).function, "definition", None) if type(value) is Agent else None


def _import_definition(module: str, name: str) -> Definition | None:
    return _definition_of(getattr(import_module(module), name))

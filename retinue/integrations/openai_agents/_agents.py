"""Copies of a user's agents, whose models and tools go through a `Bridge`."""

import copy
import dataclasses
from collections.abc import Collection
from typing import Any

import agents
from agents import Agent, FunctionTool, Handoff, Model, ModelRetrySettings, ModelSettings, RunConfig

from retinue.integrations import Bridge
from retinue.integrations._worker import is_in_step
from retinue.integrations.openai_agents import _tools
from retinue.integrations.openai_agents._models import DurableModel, DurableProvider
from retinue.integrations.openai_agents._steers import Steers
from retinue.model.errors import InvalidAgent
from retinue.patches.on_openai_agents import agent_behind

# The provider runs these, inside a request.
_HOSTED = (
    agents.CodeInterpreterTool,
    agents.FileSearchTool,
    agents.HostedMCPTool,
    agents.ImageGenerationTool,
    agents.ProgrammaticToolCallingTool,
    agents.ToolSearchTool,
    agents.WebSearchTool,
)


class Copies:
    """Journaled copies of the agents that one run uses. The user's own agents are never changed."""

    def __init__(
        self, bridge: Bridge, *, streams: bool, repeatable: Collection[str], keep_changes: bool
    ) -> None:
        self._bridge, self._streams = bridge, streams
        self._repeatable, self._keep_changes = repeatable, keep_changes
        self._copies: dict[int, Agent[Any]] = {}
        self._originals: dict[int, Agent[Any]] = {}
        self.tool_names: set[str] = set()

    def for_inner_run(self, agent: Agent[Any], config: Any) -> tuple[Agent[Any], RunConfig]:
        """For a run that a tool or a guardrail starts. It neither streams nor reads steers."""
        quiet = Copies(
            self._bridge,
            streams=False,
            repeatable=self._repeatable,
            keep_changes=self._keep_changes,
        )
        return quiet.agent(self.original(agent)), quiet.config(config, agent)

    def original(self, agent: Agent[Any]) -> Agent[Any]:
        return self._originals.get(id(agent), agent)

    def agent(self, original: Agent[Any]) -> Agent[Any]:
        if id(original) in self._originals:
            return original
        if id(original) not in self._copies:  # Handoffs may form a cycle.
            made = self._copies[id(original)] = copy.copy(original)
            self._originals[id(made)] = original
            if not is_in_step():
                _check(original)
            made.model = self._model(original.model)
            made.tools = [self._tool(each) for each in original.tools]
            made.handoffs = [self._handoff(each) for each in original.handoffs]
        return self._copies[id(original)]

    def config(self, given: Any, agent: Agent[Any]) -> RunConfig:
        config = given if isinstance(given, RunConfig) else RunConfig(**(given or {}))
        if config.sandbox is not None and not is_in_step():
            raise InvalidAgent("RunConfig.sandbox cannot be journaled. Run that agent in a step.")
        provider, filter = config.model_provider, config.call_model_input_filter
        provider = provider.wrapped if isinstance(provider, DurableProvider) else provider
        settings = config.model_settings or ModelSettings()
        if settings.retry is None and agent.model_settings.retry is None and not is_in_step():
            # A client that retried by itself would multiply our tries, and hide a 429 from others.
            settings = dataclasses.replace(settings, retry=ModelRetrySettings(max_retries=0))
        return dataclasses.replace(
            config,
            model=self._model(config.model),
            model_provider=DurableProvider(provider, self._bridge, streams=self._streams),
            model_settings=settings,
            call_model_input_filter=filter.then if isinstance(filter, Steers) else filter,
        )

    def _model(self, model: str | Model | None) -> str | Model | None:
        """A name goes to the provider, which an instance would pass by."""
        if not isinstance(model, Model):
            return model
        wrapped = model.wrapped if isinstance(model, DurableModel) else model
        return DurableModel(wrapped, self._bridge, streams=self._streams)

    def _tool(self, tool: Any) -> Any:
        if not isinstance(tool, FunctionTool) or _tools.is_adapted(tool):
            return tool
        self.tool_names.add(tool.name)
        if (inner := agent_behind(tool)) is not None:
            self.agent(inner)  # So that it is refused now, if it must be.
            return _tools.as_agent_code(tool)
        once = tool.name not in self._repeatable
        return _tools.as_step(tool, self._bridge, once=once, keep_changes=self._keep_changes)

    def _handoff(self, target: Any) -> Any:
        if not isinstance(target, Handoff):
            return self.agent(target)
        if (known := agent_behind(target)) is not None:
            self.agent(known)

        async def invoke(context: Any, arguments: str) -> Agent[Any]:
            return self.agent(await target.on_invoke_handoff(context, arguments))

        made = copy.copy(target)
        made.on_invoke_handoff = invoke
        return made


def _check(agent: Agent[Any]) -> None:
    if agent.mcp_servers:
        raise InvalidAgent(
            f"The mcp_servers of {agent.name} cannot be journaled. Use a HostedMCPTool, or call "
            "the server from a function tool."
        )
    for tool in agent.tools:
        is_hosted_shell = isinstance(tool, agents.ShellTool) and tool.executor is None
        if not (isinstance(tool, (FunctionTool, *_HOSTED)) or is_hosted_shell):
            raise InvalidAgent(
                f"The {type(tool).__name__} of {agent.name} cannot be journaled. Make it a "
                "function tool."
            )

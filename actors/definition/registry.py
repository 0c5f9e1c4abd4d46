"""The agents that an app knows, by name."""

from collections.abc import Iterable
from types import ModuleType
from typing import Any

from retinue.actors.definition.agents import Agent, AgentSpec, AnyAgent, spec_of
from retinue.model.codec import PLAIN, DoesNotFit, encode, from_json
from retinue.model.errors import InvalidAgent, InvalidArgument, InvalidPayload, UnknownAgent
from retinue.model.statuses import Kind
from retinue.model.text import brief


class Registry:
    def __init__(self, sources: Iterable[AnyAgent | ModuleType] | AnyAgent | ModuleType) -> None:
        self.agents: dict[str, AnyAgent] = {}
        given: Any = sources
        for source in (
            given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
        ):
            for agent in _agents_in(source):
                self._add(agent)

    def _add(self, agent: AnyAgent) -> None:
        if self.agents.get(agent.name) is agent:
            return
        other = self.agents.setdefault(agent.name, agent)
        if other is not agent:
            raise InvalidAgent(
                f"Two agents are named {agent.name!r}: {_where(other)} and {_where(agent)}. Give "
                'one of them another, with @agent(name="...").'
            )
        spec_of(agent).types.codecs()
        for used in spec_of(agent).uses:
            self._add(used)

    def get(self, name: str) -> AgentSpec | None:
        agent = self.agents.get(name)
        return None if agent is None else spec_of(agent)

    def specs(self) -> list[AgentSpec]:
        return [spec_of(each) for each in self.agents.values()]

    def find(self, agent: AnyAgent | str, kind: Kind) -> AgentSpec:
        if not isinstance(agent, Agent | str):
            raise InvalidAgent(f"{brief(agent)} is not an agent. Put @agent above its definition.")
        name = agent if isinstance(agent, str) else agent.name
        found = self.get(name)
        if found is None:
            known = ", ".join(sorted(self.agents)) or "none"
            raise UnknownAgent(
                f"The app has no agent named {brief(name)}. It has: {known}. Add it to the "
                "agents that Retinue(...) is given."
            )
        if found.kind is not kind:
            use = "app.route(...)" if found.kind is Kind.CONVERSATION else "spawn, start or run"
            raise InvalidArgument(f"{name} is a {found.kind}, not a {kind}. Use it with {use}.")
        return found

    def decode_input(self, agent_name: str, text: str) -> Any:
        """As the annotated type or, if the agent is gone or has changed, as plain JSON."""
        agent = self.get(agent_name)
        try:
            return (PLAIN if agent is None else agent.input).decode(text)
        except DoesNotFit:
            return from_json(text)

    def decode_result(self, agent_name: str, text: str) -> Any:
        """As the annotated type or, for an agent that is gone, as plain JSON."""
        agent = self.get(agent_name)
        try:
            return (PLAIN if agent is None else agent.result).decode(text)
        except DoesNotFit as misfit:
            raise InvalidPayload(
                f"The stored result of {agent_name} no longer fits its type: {misfit}.",
                "invalid_result",
            ) from None


def encode_input(agent: AgentSpec, value: Any, limit: int) -> str:
    if value is not None and not agent.takes_input:
        raise InvalidPayload(f"{agent.name} takes no input, but was given {brief(value)}.")
    return encode(agent.input, value, what=f"The input of {agent.name}", limit=limit)


def _agents_in(source: object) -> list[AnyAgent]:
    if isinstance(source, Agent):
        return [source]
    if isinstance(source, ModuleType):
        return [value for value in list(vars(source).values()) if isinstance(value, Agent)]
    hint = " Put @agent above its definition." if callable(source) else ""
    raise InvalidAgent(f"Expected an agent or a module of agents, not {brief(source)}.{hint}")


def _where(agent: AnyAgent) -> str:
    code = spec_of(agent).function.__code__
    return f"{code.co_filename}:{code.co_firstlineno}"

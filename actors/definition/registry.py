"""The agents that an app knows, by name."""

from collections.abc import Iterable
from types import ModuleType
from typing import Any

from retinue.actors.definition.agents import Agent
from retinue.model.codec import PLAIN, Misfit, encode
from retinue.model.errors import InvalidAgent, InvalidArgument, InvalidPayload, UnknownAgent
from retinue.model.statuses import Kind
from retinue.model.text import brief

AnyAgent = Agent[Any, Any]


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
        agent._codecs()
        for used in agent._uses:
            self._add(used)

    def find(self, agent: AnyAgent | str, kind: Kind) -> AnyAgent:
        if not isinstance(agent, Agent | str):
            raise InvalidAgent(f"{brief(agent)} is not an agent. Put @agent above its definition.")
        name = agent if isinstance(agent, str) else agent.name
        found = self.agents.get(name)
        if found is None:
            known = ", ".join(sorted(self.agents)) or "none"
            raise UnknownAgent(
                f"The app has no agent named {brief(name)}. It has: {known}. Add it to the "
                "agents that Retinue(...) is given."
            )
        if found._kind is not kind:
            use = "app.route(...)" if found._kind is Kind.CONVERSATION else "spawn, start or run"
            raise InvalidArgument(f"{name} is a {found._kind}, not a {kind}. Use it with {use}.")
        return found

    def decode_result(self, agent_name: str, text: str) -> Any:
        """As the annotated type or, for an agent that is gone, as plain JSON."""
        agent = self.agents.get(agent_name)
        try:
            return (PLAIN if agent is None else agent._codecs()[1]).decode(text)
        except Misfit as misfit:
            raise InvalidPayload(
                f"The stored result of {agent_name} no longer fits its type: {misfit}.",
                "invalid_result",
            ) from None


def encode_input(agent: AnyAgent, value: Any, limit: int) -> str:
    if value is not None and not agent._takes_input:
        raise InvalidPayload(f"{agent.name} takes no input, but was given {brief(value)}.")
    return encode(agent._codecs()[0], value, what=f"The input of {agent.name}", limit=limit)


def _agents_in(source: object) -> list[AnyAgent]:
    if isinstance(source, Agent):
        return [source]
    if isinstance(source, ModuleType):
        return [value for value in list(vars(source).values()) if isinstance(value, Agent)]
    hint = " Put @agent above its definition." if callable(source) else ""
    raise InvalidAgent(f"Expected an agent or a module of agents, not {brief(source)}.{hint}")


def _where(agent: AnyAgent) -> str:
    code = agent._function.__code__
    return f"{code.co_filename}:{code.co_firstlineno}"

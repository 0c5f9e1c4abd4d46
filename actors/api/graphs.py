"""`graph`: one agent made of several, each starting when those before it have completed."""

import asyncio
import contextlib
import graphlib
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Unpack

from retinue.actors.api.context import Context
from retinue.actors.definition.agents import (
    Agent,
    AgentSpec,
    SessionOptions,
    Types,
    define,
    spec_of,
)
from retinue.model.codec import PLAIN, UNTYPED, Codec, DoesNotFit, from_json, json_of
from retinue.model.codec.json_text import sections_of
from retinue.model.errors import InvalidAgent
from retinue.model.statuses import Kind
from retinue.model.text import brief, is_name


def graph(
    name: str,
    members: Mapping[str, Agent[Any, Any]],
    edges: Iterable[tuple[str, str]] = (),
    **options: Unpack[SessionOptions],
) -> Agent[Any, dict[str, Any]]:
    """Make an agent of an acyclic graph. Its result is a dict of its members' results.

    A member with no predecessor gets the graph's input. Any other gets a dict of its predecessors'
    results by name, or a lone predecessor's result itself if its input's type takes no such dict.
    A member that fails stops those that depend on it; the others finish, and then the graph fails.
    """
    members = _checked_members(name, members)
    before = _predecessors(name, members, edges)

    async def run_graph(ctx: Context, input: Any) -> dict[str, Any]:
        async def run_member(member: str) -> Any:
            results = {each: await tasks[each] for each in before[member]}
            agent = members[member]
            return await ctx.spawn(agent, _input_for(spec_of(agent), input, results), label=member)

        tasks = {member: asyncio.create_task(run_member(member)) for member in members}
        await asyncio.gather(*tasks.values(), return_exceptions=True)
        return {member: task.result() for member, task in tasks.items()}

    spec = define(run_graph, Kind.DELEGATE, {**options, "name": name})
    module = sys._getframe(1).f_globals.get("__name__", spec.module)
    first = [spec_of(members[member]) for member in members if not before[member]]
    result = Codec(dict[str, Any])  # It does not warn, since the user cannot annotate it.
    types = Types(lambda: (_GraphInput([each.input for each in first]), result))
    return Agent(replace(spec, types=types, module=module, uses=tuple(members.values())))


class _GraphInput(Codec):
    """Any JSON, but kept exact if the first members that take an input agree on its type."""

    def __init__(self, of_members: list[Codec]) -> None:
        super().__init__()
        typed = [each for each in of_members if each.annotation is not None]
        is_agreed = typed and all(each.annotation == typed[0].annotation for each in typed)
        self._typed = typed[0] if is_agreed else UNTYPED

    def __reduce__(self) -> tuple[Any, ...]:
        return _GraphInput, ([self._typed],)

    def encode(self, value: Any, limit: int = sys.maxsize) -> str:
        value = from_json(PLAIN.encode(value, limit)) if isinstance(value, Iterator) else value
        with contextlib.suppress(DoesNotFit):  # It is then the member that says so.
            if sections_of(payload := self._typed.encode(value, limit)).corrections:
                return payload
        return json_of(super().encode(value, limit))

    def decode(self, payload: str) -> Any:
        is_exact = bool(sections_of(payload).corrections)
        return self._typed.decode(payload) if is_exact else super().decode(payload)


def _input_for(agent: AgentSpec, input: Any, results: dict[str, Any]) -> Any:
    if not agent.takes_input:
        return None
    if len(results) == 1:
        try:
            agent.input.encode(results)
        except DoesNotFit:
            return next(iter(results.values()))
    return results or input


def _checked_members(name: str, members: Any) -> dict[str, Agent[Any, Any]]:
    if not isinstance(members, Mapping) or not members:
        raise InvalidAgent(f"The graph {name!r} needs members: a dict from name to agent.")
    for member, agent in members.items():
        if (
            not is_name(member)
            or not isinstance(agent, Agent)
            or spec_of(agent).kind is not Kind.DELEGATE
        ):
            raise InvalidAgent(
                f"Each member of the graph {name!r} needs a name and an @agent, and "
                f"{brief(member)} has {brief(agent)}."
            )
    return dict(members)


def _predecessors(name: str, members: Mapping[str, Any], edges: Any) -> dict[str, list[str]]:
    before: dict[str, list[str]] = {member: [] for member in members}
    for edge in edges:
        if not isinstance(edge, tuple | list) or len(edge) != 2:
            raise InvalidAgent(f"An edge of the graph {name!r} must be a pair, not {brief(edge)}.")
        for end in edge:
            if not isinstance(end, str) or end not in members:
                raise InvalidAgent(
                    f"An edge of the graph {name!r} names {brief(end)}, which is no member. "
                    f"It has: {', '.join(members)}."
                )
        before[edge[1]].append(edge[0])
    try:
        graphlib.TopologicalSorter(before).prepare()
    except graphlib.CycleError as error:
        cycle = " -> ".join(error.args[1])
        raise InvalidAgent(f"The graph {name!r} has a cycle: {cycle}. Remove an edge.") from None
    return before

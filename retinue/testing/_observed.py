"""What the fixture's app and a simulated one share: fakes, `deps`, and a surface that records."""

import asyncio
import contextlib
import dataclasses
import inspect
from collections.abc import Mapping
from typing import Any, Self

from retinue.actors.definition.agents import Agent, AgentSpec, AnyAgent, define, spec_of
from retinue.actors.definition.registry import Registry
from retinue.client.app import Retinue
from retinue.model.errors import InvalidAgent, InvalidArgument, InvalidCall
from retinue.model.items import Item, Prompt, Said
from retinue.model.text import brief
from retinue.protocol.arguments import check_type

Fakes = Mapping[AnyAgent, Any]


class ObservedApp(Retinue):
    """An inline app that keeps what it says and asks.

    Args:
        replace: From an agent to its fake: an agent or an `async def`. The fake runs under the
            real one's name, types and options.
        deps: What steps get as `current().deps`.
        surface: False attaches no surface, as when nobody is there to be asked.
        options: Those of `Retinue`, but for `runtime`. The store is ":memory:" unless given.
    """

    def __init__(
        self,
        agents: Any,
        *,
        replace: Fakes | None = None,
        deps: Any = None,
        surface: bool = True,
        **options: Any,
    ) -> None:
        if options.setdefault("runtime", "inline") != "inline":
            raise InvalidArgument("A test's app is always inline. For Ray, use Retinue(...).")
        if deps is not None:
            if options.get("lifespan") is not None:
                raise InvalidArgument("deps stands in for the lifespan's value. Pass only one.")
            options["lifespan"] = contextlib.nullcontext(deps)
        super().__init__(agents, **{"store": ":memory:", **options})
        _put_fakes(self._plan.code.registry, {} if replace is None else replace)
        self.deps = deps
        """What steps get as `current().deps`."""
        self.said: list[Said] = []
        """All the output so far, in the order it was shown."""
        self._has_surface = check_type("surface", surface, bool)
        self._seen: set[tuple[type, str]] = set()
        self._unread: asyncio.Queue[Prompt] = asyncio.Queue()

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        if self._has_surface and self._exit is not None:
            await self._exit.enter_async_context(self.surface(self._record))
        return self

    async def next_prompt(self) -> Prompt:
        """Wait for the oldest prompt that this has not yet returned."""
        if not self._has_surface:
            raise InvalidCall("With surface=False no prompt is shown. Use app.prompts().")
        return await self._unread.get()

    async def _record(self, item: Item) -> None:
        if (type(item), item.id) in self._seen:
            return
        self._seen.add((type(item), item.id))
        if isinstance(item, Said):
            self.said.append(item)
        elif isinstance(item, Prompt):
            self._unread.put_nowait(item)


def _put_fakes(registry: Registry, fakes: Fakes) -> None:
    if not isinstance(fakes, Mapping):
        raise InvalidArgument(f"replace must be a dict from agent to fake, not {brief(fakes)}.")
    for real, fake in fakes.items():
        if not isinstance(real, Agent):
            raise InvalidAgent(
                f"replace takes agents, and {brief(real)} is not an agent. To fake what a step "
                "calls, reach that through current().deps, and pass deps=."
            )
        registry.agents[real.name] = _stand_in(spec_of(real), fake)


def _stand_in(real: AgentSpec, fake: Any) -> AnyAgent:
    given = spec_of(fake) if isinstance(fake, Agent) else None
    if inspect.isfunction(fake):
        given = define(fake, real.kind, {})
    if given is None or given.kind is not real.kind:
        raise InvalidAgent(
            f"The fake of {real.name} must be a {real.kind} agent or an `async def`, not "
            f"{brief(fake)}."
        )
    if given.takes_input != real.takes_input:
        wanted = "(ctx, input)" if real.takes_input else "(ctx)"
        raise InvalidAgent(f"The fake of {real.name} must take {wanted}, as {real.name} does.")
    return Agent(dataclasses.replace(real, function=given.function))

"""Agents: users' functions, with their types and options."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypedDict, TypeVar, get_type_hints

from retinue.actors.definition import imports
from retinue.model.codec import Codec
from retinue.model.errors import InvalidAgent, InvalidArgument
from retinue.model.statuses import Kind
from retinue.model.text import brief, check_name
from retinue.policies import Budget, Restart
from retinue.protocol.arguments import check_seconds, check_type
from retinue.protocol.values import Options, RestartRule, StoredBudget

In = TypeVar("In")
Out = TypeVar("Out")


class SessionOptions(TypedDict, total=False):
    restart: Restart | None
    timeout: float | None
    budget: Budget | None
    gated: bool
    isolated: bool
    on: str | None


class AgentOptions(SessionOptions, total=False):
    name: str | None


class Types:
    """The codecs of an agent's input and result. They are made late, as a type may come later."""

    def __init__(self, make: Callable[[], tuple[Codec, Codec]]) -> None:
        self._make: Callable[[], tuple[Codec, Codec]] | None = make

    def codecs(self) -> tuple[Codec, Codec]:
        """Raises `InvalidAgent` if a type cannot be stored."""
        if self._make is not None:
            self._codecs, self._make = self._make(), None
        return self._codecs


@dataclass(frozen=True)
class AgentSpec:
    """All that Retinue knows of an agent."""

    name: str
    kind: Kind
    function: Callable[..., Awaitable[Any]]
    takes_input: bool
    options: Options
    gated: bool
    types: Types
    module: str  # Where it was defined.
    uses: tuple[AnyAgent, ...] = ()  # An app that has this agent has these too.
    markdown: bool = False  # Whether what a conversation returns is.

    @property
    def input(self) -> Codec:
        return self.types.codecs()[0]

    @property
    def result(self) -> Codec:
        return self.types.codecs()[1]


class Agent(Generic[In, Out]):
    """An agent that `@agent` or `@conversation` defined. `ctx.spawn` or a client starts it."""

    def __init__(self, spec: AgentSpec) -> None:
        self._spec = spec
        self.name: str = spec.name
        self.__doc__, self.__module__ = spec.function.__doc__, spec.module

    def __repr__(self) -> str:
        return f"<{self._spec.kind} agent {self.name}>"

    if not TYPE_CHECKING:  # So that a type checker reports the call too.

        def __call__(self, *args, **kwargs):
            raise InvalidAgent(
                f"{self.name} is an agent, and is not called like a function. Use "
                f"ctx.spawn({self.name}, input) in an agent, or retinue.run({self.name}, input)."
            )

    def __reduce_ex__(self, protocol: Any) -> Any:
        """By name where a worker can import it, so that it shares its module's globals there."""
        module, name = self._spec.module, self._spec.function.__qualname__
        if getattr(sys.modules.get(module), name, None) is self and imports.is_importable(module):
            return _import_agent, (module, name)
        self._spec.types.codecs()  # Or all the variables around its definition would go with it.
        return super().__reduce_ex__(protocol)


AnyAgent = Agent[Any, Any]


def spec_of(agent: AnyAgent) -> AgentSpec:
    return agent._spec


def define(
    function: Any, kind: Kind, options: AgentOptions, namespace: dict[str, Any] | None = None
) -> AgentSpec:
    """Check a function and its options. Its annotations may name what is in `namespace`."""
    check_options(options)
    takes_input = _check_signature(function, kind)
    given_name, on = options.get("name"), options.get("on")
    name = check_name("An agent's name", function.__name__ if given_name is None else given_name)
    gated = check_type("gated", options.get("gated", False), bool)
    placement = Options(
        isolated=check_type("isolated", options.get("isolated", False), bool),
        on=None if on is None else check_name("on=", on),
    )
    overrides = options.get("restart"), options.get("timeout"), options.get("budget")
    stored = with_overrides(placement, *overrides)
    types = Types(lambda: _make_codecs(spec, namespace))
    spec = AgentSpec(name, kind, function, takes_input, stored, gated, types, function.__module__)
    return spec


def _import_agent(module: str, name: str) -> Any:
    return getattr(import_module(module), name)


def check_options(options: AgentOptions) -> None:
    if unknown := options.keys() - AgentOptions.__annotations__.keys():
        known = ", ".join(AgentOptions.__annotations__)
        raise InvalidArgument(f"An agent has no option {min(unknown)!r}. It has: {known}.")


def _check_signature(function: Any, kind: Kind) -> bool:
    decorator = "@conversation" if kind is Kind.CONVERSATION else "@agent"
    if not inspect.isfunction(function):
        raise InvalidAgent(
            f"{decorator} takes an `async def` function, not {brief(function)}. Options go by "
            f'keyword: {decorator}(name="...").'
        )
    name = function.__name__
    if not inspect.iscoroutinefunction(function):
        raise InvalidAgent(
            f"{decorator} needs `async def {name}`, with no `yield`. A plain function is a step: "
            f"run it from an agent with `await ctx.step({name}, ...)`."
        )
    signature = inspect.signature(function)
    for count in (2,) if kind is Kind.CONVERSATION else (2, 1):
        try:
            signature.bind(*[None] * count)
        except TypeError:
            continue
        return count == 2
    wanted = "(ctx, turn)" if kind is Kind.CONVERSATION else "(ctx, input) or (ctx)"
    raise InvalidAgent(
        f"{name} must take {wanted}, but takes ({', '.join(signature.parameters)}). To pass "
        "several values, put them in one dataclass or pydantic model."
    )


def _make_codecs(agent: AgentSpec, namespace: dict[str, Any] | None) -> tuple[Codec, Codec]:
    function = inspect.unwrap(agent.function)
    names = list(inspect.signature(function).parameters)

    def codec(name: str, what: str) -> Codec:
        # One at a time: the annotation of `ctx` may be imported for type checkers only.
        holder = type("_", (), {"__annotations__": {name: function.__annotations__.get(name, Any)}})
        try:
            hints = get_type_hints(holder, function.__globals__, namespace or {}, True)
            return Codec(hints[name], warns=True)
        except Exception as error:
            why = str(error).split(". ")[0].splitlines()[0]
            raise InvalidAgent(
                f"The {what} type of {agent.name} cannot be stored as JSON: {why}. Use a type "
                "that pydantic knows, such as a dataclass, a model or a list."
            ) from None

    if agent.kind is Kind.CONVERSATION:
        return Codec(None), Codec(str | None)
    takes = codec(names[min(1, len(names) - 1)], "input") if agent.takes_input else Codec(None)
    return takes, codec("return", "result")


def with_overrides(
    options: Options, restart: Restart | None, timeout: float | None, budget: Budget | None
) -> Options:
    if restart is not None:
        options = options._replace(restart=RestartRule.of(check_type("restart", restart, Restart)))
    if timeout is not None:
        options = options._replace(timeout=check_seconds("timeout", timeout, positive=True))
    if budget is not None:
        options = options._replace(budget=StoredBudget.of(check_type("budget", budget, Budget)))
    return options

"""Agents: users' functions, with their types and options."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypedDict, TypeVar, Unpack, get_type_hints, overload

from retinue.actors.definition import imports
from retinue.model.codec import Codec
from retinue.model.errors import InvalidAgent, InvalidArgument
from retinue.model.messages import Turn
from retinue.model.statuses import Kind
from retinue.model.text import brief, check_name
from retinue.policies import Budget, Restart
from retinue.protocol.arguments import check_seconds, check_type
from retinue.protocol.values import Allowance, Options, RestartRule

if TYPE_CHECKING:
    from retinue.actors.api.context import Context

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


class Agent(Generic[In, Out]):
    """What `@agent` and `@conversation` make of a function. `ctx.spawn` or the client starts it."""

    def __init__(
        self,
        function: Callable[..., Awaitable[Any]],
        kind: Kind,
        options: AgentOptions,
        namespace: dict[str, Any],
    ) -> None:
        _check_options(options)
        self._takes_input = _check_signature(function, kind)
        self._function = function
        self._kind = kind
        name = options.get("name")
        self.name: str = check_name("An agent's name", function.__name__ if name is None else name)
        self._gated = check_type("gated", options.get("gated", False), bool)
        on = options.get("on")
        self._options = with_overrides(
            Options(
                isolated=check_type("isolated", options.get("isolated", False), bool),
                on=None if on is None else check_name("on=", on),
            ),
            options.get("restart"),
            options.get("timeout"),
            options.get("budget"),
        )
        self._namespace: dict[str, Any] | None = namespace
        self._uses: tuple[Agent[Any, Any], ...] = ()  # An app that has this agent has these too.
        self._types: tuple[Codec, Codec] | None = None
        self.__doc__, self.__module__ = function.__doc__, function.__module__

    def __repr__(self) -> str:
        return f"<{self._kind} agent {self.name}>"

    if not TYPE_CHECKING:  # So that a type checker reports the call too.

        def __call__(self, *args, **kwargs):
            raise InvalidAgent(
                f"{self.name} is an agent, and is not called like a function. Use "
                f"ctx.spawn({self.name}, input) in an agent, or retinue.run({self.name}, input)."
            )

    def __reduce_ex__(self, protocol: Any) -> Any:
        """By name where a worker can import it, so that it shares its module's globals there."""
        module, name = self.__module__, self._function.__qualname__
        if getattr(sys.modules.get(module), name, None) is self and imports.is_importable(module):
            return _import_agent, (module, name)
        self._codecs()
        return super().__reduce_ex__(protocol)

    def _codecs(self) -> tuple[Codec, Codec]:
        """For the input and the result. Made late, as a type may be defined further down."""
        if self._types is None:
            self._types = _make_codecs(self)
            self._namespace = None
        return self._types


def _import_agent(module: str, name: str) -> Any:
    return getattr(import_module(module), name)


def _check_options(options: AgentOptions) -> None:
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


def _make_codecs(agent: Agent[Any, Any]) -> tuple[Codec, Codec]:
    function = inspect.unwrap(agent._function)
    names = list(inspect.signature(function).parameters)

    def codec(name: str, what: str) -> Codec:
        # One at a time: the annotation of `ctx` may be imported for type checkers only.
        holder = type("_", (), {"__annotations__": {name: function.__annotations__.get(name, Any)}})
        try:
            hints = get_type_hints(holder, function.__globals__, agent._namespace, True)
            return Codec(hints[name])
        except Exception as error:
            why = str(error).split(". ")[0].splitlines()[0]
            raise InvalidAgent(
                f"The {what} type of {agent.name} cannot be stored as JSON: {why}. Use a type "
                "that pydantic knows, such as a dataclass, a model or a list."
            ) from None

    if agent._kind is Kind.CONVERSATION:
        return Codec(None), Codec(str | None)
    takes = codec(names[min(1, len(names) - 1)], "input") if agent._takes_input else Codec(None)
    return takes, codec("return", "result")


def with_overrides(
    options: Options, restart: Restart | None, timeout: float | None, budget: Budget | None
) -> Options:
    if restart is not None:
        options = options._replace(restart=RestartRule.of(check_type("restart", restart, Restart)))
    if timeout is not None:
        options = options._replace(timeout=check_seconds("timeout", timeout, positive=True))
    if budget is not None:
        options = options._replace(budget=Allowance.of(check_type("budget", budget, Budget)))
    return options


class _Decorator:
    def __init__(self, kind: Kind, options: AgentOptions) -> None:
        _check_options(options)
        self._kind, self._options = kind, options

    def _make(self, function: Any) -> Agent[Any, Any]:
        # Under `from __future__ import annotations`, a type may be a local of the definer.
        frame = sys._getframe(2)
        namespace = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
        return Agent(function, self._kind, self._options, namespace)


class _AgentDecorator(_Decorator):
    @overload
    def __call__(self, function: Callable[[Context, In], Awaitable[Out]], /) -> Agent[In, Out]: ...
    @overload
    def __call__(self, function: Callable[[Context], Awaitable[Out]], /) -> Agent[None, Out]: ...
    def __call__(self, function: Any, /) -> Agent[Any, Any]:
        return self._make(function)


class _ConversationDecorator(_Decorator):
    def __call__(
        self, function: Callable[[Context, Turn], Awaitable[str | None]], /
    ) -> Agent[Turn, str | None]:
        return self._make(function)


@overload
def agent(function: Callable[[Context, In], Awaitable[Out]], /) -> Agent[In, Out]: ...
@overload
def agent(function: Callable[[Context], Awaitable[Out]], /) -> Agent[None, Out]: ...
@overload
def agent(**options: Unpack[AgentOptions]) -> _AgentDecorator: ...
def agent(function: Any = None, /, **options: Unpack[AgentOptions]) -> Any:
    """Make a delegate of `async def (ctx, input) -> result`. The input may be left out.

    Options: `name` (the function's by default), `restart`, `timeout`, `budget`, `gated` (spawning
    it needs approval), `isolated` (a worker of its own) and `on` (a group of workers).
    """
    decorator = _AgentDecorator(Kind.DELEGATE, options)
    return decorator if function is None else decorator._make(function)


@overload
def conversation(
    function: Callable[[Context, Turn], Awaitable[str | None]], /
) -> Agent[Turn, str | None]: ...
@overload
def conversation(**options: Unpack[AgentOptions]) -> _ConversationDecorator: ...
def conversation(function: Any = None, /, **options: Unpack[AgentOptions]) -> Any:
    """Make a conversation of `async def (ctx, turn) -> str | None`. What it returns is said.

    It takes the options of `agent`. `timeout` and `budget` apply to each turn.
    """
    decorator = _ConversationDecorator(Kind.CONVERSATION, options)
    return decorator if function is None else decorator._make(function)

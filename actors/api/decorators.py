"""`@agent` and `@conversation`."""

import sys
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar, Unpack, overload

from retinue.actors.api.context import Context
from retinue.actors.definition.agents import Agent, AgentOptions, check_options, define
from retinue.model.messages import Turn
from retinue.model.statuses import Kind
from retinue.protocol.arguments import check_type

In = TypeVar("In")
Out = TypeVar("Out")


class _Decorator:
    def __init__(self, kind: Kind, options: AgentOptions, markdown: bool = False) -> None:
        check_options(options)
        self._kind, self._options = kind, options
        self._markdown = check_type("markdown", markdown, bool)

    def _make(self, function: Any) -> Agent[Any, Any]:
        # Under `from __future__ import annotations`, a type may be a local of the definer.
        frame = sys._getframe(2)
        namespace = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
        spec = define(function, self._kind, self._options, namespace)
        return Agent(replace(spec, markdown=self._markdown))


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
    """Define an agent from `async def (ctx, input) -> result`. The input may be left out.

    Such an agent is a delegate: each session of it takes one input and ends with one result.

    - `name`: the agent's name. By default, the function's.
    - `restart`: a `Restart`, which says what to do after a crash or an exception.
    - `timeout`: the seconds after which a session ends as timed out.
    - `budget`: a `Budget` for a session and all its descendants.
    - `gated`: a person must approve each spawn of it.
    - `isolated`: each session gets a worker process of its own.
    - `on`: the group of workers that it runs on.
    """
    decorator = _AgentDecorator(Kind.DELEGATE, options)
    return decorator if function is None else decorator._make(function)


@overload
def conversation(
    function: Callable[[Context, Turn], Awaitable[str | None]], /
) -> Agent[Turn, str | None]: ...
@overload
def conversation(
    *, markdown: bool = False, **options: Unpack[AgentOptions]
) -> _ConversationDecorator: ...
def conversation(
    function: Any = None, /, *, markdown: bool = False, **options: Unpack[AgentOptions]
) -> Any:
    """Define a conversation from `async def (ctx, turn) -> str | None`, called once for each turn.

    What the function returns is its reply. It takes the options of `agent`, of which `timeout` and
    `budget` apply to each turn. With `markdown`, a surface may render the reply as Markdown.
    """
    decorator = _ConversationDecorator(Kind.CONVERSATION, options, markdown)
    return decorator if function is None else decorator._make(function)

"""`llm_agent` and `llm_conversation`: checking what they are given, and making an `Agent` of it."""

import inspect
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from types import FrameType
from typing import Any, TypeVar, Unpack, cast

import pydantic_ai
from pydantic_ai import UsageLimits, UserError

from retinue.actors.api.context import Context
from retinue.actors.definition.agents import Agent, AgentOptions, AnyAgent, define
from retinue.integrations import _delegation
from retinue.integrations._prices import Prices, check_prices
from retinue.integrations._text import text_of
from retinue.llm._definitions import AgentSettings, Definition, Source
from retinue.llm._durability import Durability
from retinue.llm._history import prompt_from, prompt_of
from retinue.llm._outputs import result_type
from retinue.llm._running import LibraryAgent, check_agent
from retinue.model.errors import InvalidAgent, InvalidArgument
from retinue.model.messages import Turn
from retinue.model.statuses import Kind
from retinue.model.text import brief, check_name
from retinue.policies import Retry
from retinue.protocol.arguments import check_count, check_type

Out = TypeVar("Out")


class LLMOptions(AgentOptions, total=False):
    description: str | None
    deps: Any
    keep_changes: bool
    limiter: str | None
    retry: Retry
    price: Prices | None
    stream: bool
    compact_at: int | None
    result_chars: int
    usage_limits: UsageLimits | None


def llm_agent(
    agent: pydantic_ai.Agent[Any, Out] | Callable[[], pydantic_ai.Agent[Any, Out]],
    /,
    delegates: Iterable[AnyAgent] = (),
    *,
    input_type: Any = str,
    **options: Unpack[LLMOptions],
) -> Agent[Any, Out]:
    """Make a delegate of a pydantic-ai agent, or of a function that makes one.

    Its input is the prompt, as JSON unless it is text or media, and its result is the agent's
    output. `delegates` are the agents that the model may start. Beside the options of `@agent`:

    - `description`: what a parent's model is told of this agent.
    - `deps`: the run's dependencies, or a function of `ctx` that gives them. By default, the value
      of the worker's lifespan.
    - `keep_changes`: False keeps what tools change in `deps` out of the store, and so of a replay.
    - `limiter`: the limiter of its model requests. By default "llm", if the policy has it.
    - `retry`: for a model request's passing faults. By default, it waits an outage out.
    - `price`: a `retinue.integrations.Price`, or a dict of them by the names of models.
    - `stream`: emit the model's text as it comes.
    - `compact_at`: the tokens past which history is summarised. With None, only on overflow.
    - `result_chars`: how much of its children's results one request may add, all together.
    - `usage_limits`: pydantic-ai's own limits on a run.
    """
    built, definition = _read(agent, Kind.DELEGATE, delegates, options, sys._getframe(1))

    async def run(ctx: Context, input: Any) -> Any:
        return await definition.take_turn(ctx, prompt_from(input))

    run.__annotations__ = {"input": input_type, "return": result_type(built.output_type)}
    return _make(run, definition, built, options)


def llm_conversation(
    agent: Source,
    /,
    delegates: Iterable[AnyAgent] = (),
    *,
    markdown: bool | None = None,
    **options: Unpack[LLMOptions],
) -> Agent[Turn, str | None]:
    """Make a conversation of a pydantic-ai agent. Each turn is one run, over the history so far.

    It takes the options of `llm_agent`, and streams unless `stream` is False. Its reply is the
    agent's output, as JSON unless it is text. It is marked as `markdown`, by default if the agent's
    `output_type` is `str`.
    """
    built, definition = _read(agent, Kind.CONVERSATION, delegates, options, sys._getframe(1))
    budget = definition.settings.options["result_chars"]

    async def run(ctx: Context, turn: Turn) -> str | None:
        output = await definition.take_turn(ctx, prompt_of(turn, budget))
        return None if output is None else text_of(output) or None

    return _make(run, definition, built, options, markdown)


def _make(
    run: Any,
    definition: Definition,
    built: LibraryAgent,
    options: LLMOptions,
    markdown: bool | None = False,
) -> AnyAgent:
    settings = definition.settings
    run.definition, run.__name__ = definition, settings.name
    if (description := options.get("description")) is not None:
        run.__doc__ = check_type("description", description, str)
    elif isinstance(built.description, str):
        run.__doc__ = built.description
    own = {key: value for key, value in options.items() if key in AgentOptions.__annotations__}
    spec = define(run, settings.kind, cast(AgentOptions, own))
    writes_prose = settings.kind is Kind.CONVERSATION and built.output_type is str
    markdown = check_type("markdown", writes_prose if markdown is None else markdown, bool)
    return Agent(
        replace(spec, module=definition.module, uses=settings.delegates, markdown=markdown)
    )


def _read(
    source: Any, kind: Kind, delegates: Any, options: LLMOptions, caller: FrameType
) -> tuple[LibraryAgent, Definition]:
    if unknown := options.keys() - LLMOptions.__annotations__.keys():
        known = ", ".join(LLMOptions.__annotations__)
        raise InvalidArgument(f"An LLM agent has no option {min(unknown)!r}. It has: {known}.")
    built = _build(source)
    name = options.get("name") or built.name or _variable_name(source, caller)
    _check_agent(check_name("An agent's name", name), built)
    limiter, limits = options.get("limiter"), options.get("usage_limits")
    compact_at = options.get("compact_at", 100_000)
    check_prices(options.get("price"))
    of_runs = {
        "keep_changes": check_type("keep_changes", options.get("keep_changes", True), bool),
        "limiter": None if limiter is None else check_name("limiter", limiter),
        "retry": check_type("retry", options["retry"], Retry) if "retry" in options else None,
        "price": options.get("price"),
        "stream": check_type("stream", options.get("stream", kind is Kind.CONVERSATION), bool),
        "compact_at": None
        if compact_at is None
        else check_count("compact_at", compact_at, least=1),
        "result_chars": check_count("result_chars", options.get("result_chars", 24_000), least=1),
        "usage_limits": None if limits is None else check_type("usage_limits", limits, UsageLimits),
    }
    checked = tuple(_delegation.checked(name, delegates).values())
    settings = AgentSettings(name, kind, checked, options.get("deps"), of_runs)
    return built, Definition(source, settings, caller.f_globals.get("__name__", "__main__"))


def _build(source: Any) -> LibraryAgent:
    is_maker = callable(source) and not isinstance(source, pydantic_ai.Agent | Agent | type)
    built = source() if is_maker else source
    if not isinstance(built, pydantic_ai.Agent):
        raise InvalidAgent(
            f"Expected a pydantic_ai.Agent, or a function that returns one, not {brief(built)}."
        )
    return built


def _variable_name(source: Any, caller: FrameType) -> str:
    """As pydantic-ai itself names an agent that was given no name."""
    if inspect.isfunction(source) and source.__name__.isidentifier():
        return source.__name__
    for name, value in (*caller.f_locals.items(), *caller.f_globals.items()):
        if value is source:
            return name
    raise InvalidAgent('This LLM agent needs a name. Pass name="...", here or to its Agent.')


def _check_agent(name: str, agent: LibraryAgent) -> None:
    """What would fail its first turn fails its definition."""
    check_agent(name, agent)
    try:
        Durability(name=name).for_agent(agent)
    except UserError as error:
        raise InvalidAgent(f"{name} cannot be made durable. {error}") from None

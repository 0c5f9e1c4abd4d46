"""Retinue as a durable engine of pydantic-ai: each of the library's durable units is a step."""

import asyncio
import contextlib
import functools
import inspect
from collections.abc import AsyncIterable, Awaitable, Callable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, ParamSpec, TypeVar

import pydantic_ai
from pydantic_ai import ModelResponse, RunContext, ToolFailed, ToolsetTool, WrapperToolset
from pydantic_ai import durable_exec as engine
from pydantic_ai import messages as m
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.models import Model, ModelRequestContext

from retinue.actors.api.context import Context
from retinue.actors.steps.calls import codec_of
from retinue.integrations import Bridge, _worker
from retinue.integrations._bridge import Body
from retinue.integrations._text import text_of
from retinue.llm import _format_1, _requests
from retinue.model.errors import InvalidArgument, InvalidCall, OutcomeUnknown
from retinue.model.text import brief
from retinue.patches import on_pydantic_ai

P = ParamSpec("P")
T = TypeVar("T")

on_pydantic_ai.install(is_local=_worker.is_in_session)


@dataclass(slots=True)
class Run:
    """One run of an agent, in a turn."""

    ctx: Context
    bridge: Bridge
    changes: Mapping[str, Any] | None = None  # What its tools may change.
    has_caller: bool = False
    has_own_retry: bool = False
    attempts: int = _format_1.DEFAULT_ATTEMPTS
    fallbacks: list[Model | str] = field(default_factory=list)
    passes: int = 1
    has_fallback_left: bool = False  # For the request that is under way.
    results: dict[str, Any] = field(default_factory=dict)  # Those of `step_once`.

    async def request(self, name: str, body: Body) -> Any:
        old_faults = _format_1.OldFaults(0 if self.has_own_retry else self.attempts)
        patience: Any = "brief" if self.has_fallback_left else "full"
        while True:
            value = await self.bridge.request(
                _requests.sender(self.bridge, body),
                name=name,
                patience="none" if self.has_own_retry else patience,
                is_passing=_requests.is_passing,
            )
            if "fault" not in value:
                return value
            await self.ctx.sleep(old_faults.wait_after(value))

    async def step(self, name: str, body: Body, returns: Any = Any) -> Any:
        return await self.bridge.step(
            name, self._charging(body), returns=returns, changes=self.changes
        )

    async def step_once(self, name: str, body: Body) -> Any:
        """For instructions, which are asked for before each request."""
        if name not in self.results:
            self.results[name] = await self.bridge.step(name, body)
        return self.results[name]

    async def tool(self, name: str, body: Body, tool: Any, returns: Any = Any) -> Any:
        hints = None if tool is None else tool.tool_def.annotations
        arguments, charging = _ARGUMENTS.get(), self._charging(body)
        if hints and hints.read_only:
            return await self.bridge.step(
                name, charging, arguments, returns=returns, changes=self.changes
            )
        try:
            return await self.bridge.tool(
                name,
                charging,
                arguments,
                returns=returns,
                once=not (hints and hints.idempotent),
                changes=self.changes,
                describe=_describe,
            )
        except OutcomeUnknown as error:
            raise ToolFailed(str(error)) from None

    def _charging(self, body: Body) -> Body:
        async def charging() -> Any:
            on_pydantic_ai.ADDED_TO_RUNS.set(_Charging(self.bridge))
            return await body()

        return charging


_RUN: ContextVar[Run | None] = ContextVar("retinue_llm", default=None)
# As the model wrote them. The validated ones may hold a fresh id or the time.
_ARGUMENTS: ContextVar[Any] = ContextVar("retinue_llm_arguments", default=())


def _describe(result: Any) -> str:
    is_wrapped = isinstance(result, dict) and result.get("kind") == "tool_return"
    return text_of(result.get("result") if is_wrapped else result)


@dataclass
class _Charging(AbstractCapability[Any]):
    """For an agent that a step runs for itself."""

    bridge: Bridge

    async def after_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, response: ModelResponse
    ) -> ModelResponse:
        _requests.charge(self.bridge, response)
        return response


def context(run_context: RunContext[Any]) -> Context:
    """Return the turn's `Context`, in an async tool that was added with `durable=False`."""
    if _worker.is_in_step():
        raise InvalidCall(
            f"The tool {run_context.tool_name} runs as a step, which has no `ctx`. Use "
            "retinue.current(), or make it an async tool with durable=False."
        )
    return current_run().ctx


def current_run() -> Run:
    if (run := _RUN.get()) is None:
        raise InvalidCall(
            "retinue.llm.context works only in a run that retinue.llm.run, llm_agent or "
            "llm_conversation started."
        )
    return run


def is_in_run() -> bool:
    return _RUN.get() is not None and not _worker.is_in_step()


def as_step(function: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
    """Make a step of async instructions, a system prompt or an output validator that does I/O.

    Put it below pydantic-ai's own decorator. Outside Retinue, it changes nothing.
    """
    if not inspect.iscoroutinefunction(function):
        raise InvalidArgument(
            f"as_step takes an async function, not {brief(function)}. Put it below pydantic-ai's "
            "decorator, and write `async def`."
        )

    @functools.wraps(function)
    async def stepped(*arguments: P.args, **options: P.kwargs) -> Any:
        call = functools.partial(function, *arguments, **options)
        if not is_in_run():
            return await call()
        returns = codec_of(function).annotation
        return await current_run().step(
            function.__name__, call, object if returns is Any else returns
        )

    return stepped


@contextlib.contextmanager
def journaled(run: Run) -> Iterator[None]:
    """Inside this, a run with `Durability` goes through the journal of that turn."""
    token = _RUN.set(run)
    try:
        with (
            pydantic_ai.Agent.using_thread_executor(_worker.Threads(run.ctx)),
            engine.replay_scope(),
            on_pydantic_ai.all_overrides(),
        ):
            yield
    finally:
        _RUN.reset(token)


class ToolsAsSteps(WrapperToolset[Any]):
    """The library makes steps only of the toolsets that an agent was made with."""

    async def call_tool(
        self, name: str, tool_args: dict[str, Any], ctx: RunContext[Any], tool: ToolsetTool[Any]
    ) -> Any:
        call = functools.partial(self.wrapped.call_tool, name, tool_args, ctx, tool)
        if tool.tool_def.durable is False:
            return await call()
        return await current_run().tool(name, call, tool, object)


@dataclass(frozen=True, slots=True)
class _Unit:
    name: str | None = None
    tool: Any = None
    is_call: bool = False


def _unit_for_tool(operation: engine.DurableOperationId, tool: Any, name: str) -> _Unit:
    is_call = isinstance(operation, engine.ToolsetCallToolId)
    return _Unit(name or None, tool, is_call=True) if is_call else _Unit()


_UNITS = engine.RoleBasedOperationConfig(
    model=_Unit(), event=_Unit(), capability=_Unit(), tool=_Unit(), resolve_tool=_unit_for_tool
)


class _Backend(engine.JournalCallableOperationBackend[_Unit]):
    async def execute(
        self,
        *,
        operation_id: engine.DurableOperationId,
        name: str,
        body: Body,
        cache_key: tuple[object, ...],
        config: _Unit,
    ) -> object:
        if isinstance(operation_id, engine.EventStreamHandlerId):
            return None  # `emit_text` wants a model's events only, and those come in its own step.
        has_run, run = False, current_run()

        async def noting() -> Any:
            nonlocal has_run
            has_run = True
            return await body()

        name = config.name or name.partition("__")[2]
        try:
            if isinstance(operation_id, engine.ModelRequestId):
                return await run.request("model.request", noting)
            if isinstance(operation_id, engine.ModelCompactMessagesId):
                return await run.request("model.compact", noting)
            if config.is_call:
                return await run.tool(name, noting, config.tool)
            return await run.step(name, noting)
        finally:
            engine.record_durable_unit(executed=has_run or _worker.has_unsent_spans(run.ctx))


async def emit_text(ctx: RunContext[Any], events: AsyncIterable[m.AgentStreamEvent]) -> None:
    """It is called inside a request's step, so a replay is silent."""
    async for event in events:
        match event:
            case (
                m.PartStartEvent(part=m.TextPart(content=text))
                | m.PartDeltaEvent(delta=m.TextPartDelta(content_delta=text))
            ):
                current_run().bridge.emit(text)


class Durability(engine.BaseDurabilityCapability[Any]):
    engine_spec = engine.DurabilityEngineSpec(
        engine_name="Retinue",
        durable_unit_noun="step",
        durable_container_noun="turn",
        codec=engine.JSON_CODEC,
        # A turn can do no I/O, so each step connects to its MCP server for itself.
        toolset_lifecycles={
            "function": "enter-always",
            "mcp": "enter-outside-durable",
            "dynamic": "enter-never",
        },
        thread_wakeable_loop=False,
    )

    @property
    def in_durable_context(self) -> bool:
        return is_in_run()

    def get_durable_operation_backend(self) -> engine.DurableOperationBackend[Any]:
        return _Backend(agent_name="agent", default_model_id=self.default_model_id, config=_UNITS)

    def get_default_run_id(self) -> str | None:
        return _worker.new_run_id(current_run().ctx)

    def get_default_conversation_id(self, run_id: str) -> str | None:
        return current_run().ctx.execution.id

    def get_run_clock(self) -> Callable[[], datetime]:
        loop = asyncio.get_running_loop()
        return lambda: datetime.fromtimestamp(loop.time(), UTC)

    async def wrap_tool_execute(self, ctx: RunContext[Any], **details: Any) -> Any:
        token = _ARGUMENTS.set(details["call"].args_as_dict())
        try:
            return await super().wrap_tool_execute(ctx, **details)
        finally:
            _ARGUMENTS.reset(token)

    async def prepare_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        """A client that retried by itself would multiply our tries, and hide a 429 from others."""
        request_context = await super().prepare_model_request(ctx, request_context)
        layers = _layers_of(request_context.model)
        if self.in_durable_context and (run := current_run()).fallbacks:
            last = run.fallbacks[-1]
            is_last = last == request_context.model_id or any(each is last for each in layers)
            run.has_fallback_left = run.passes > 1 or not is_last
        if "max_retries" not in layers[-1].unsupported_settings:
            settings = request_context.model_settings or {}
            request_context.model_settings = {**settings, "max_retries": 0}
        return request_context


class OneRunDurability(Durability):
    """A `Durability` that is made for a single run."""

    async def before_run(self, ctx: RunContext[Any]) -> None:
        run = current_run()  # A tool passes `ctx.usage` to the agent that it runs.
        run.changes = {"usage": ctx.usage, **(run.changes or {})}
        await super().before_run(ctx)

    async def wrap_model_request(self, ctx: RunContext[Any], **details: Any) -> ModelResponse:
        """A step runs in the turn's own process, so it may use whichever model was chosen."""
        model = _layers_of(details["request_context"].model)[-1]
        self.register_model(f"chosen-{id(model)}", model)
        return await super().wrap_model_request(ctx, **details)


def _layers_of(model: Any) -> list[Any]:
    wrapped = getattr(model, "wrapped", None)
    return [model] if wrapped is None else [model, *_layers_of(wrapped)]

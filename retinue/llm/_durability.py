"""Retinue as a durable engine of pydantic-ai: each of the library's durable units is a step."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import pydantic_ai
from pydantic_ai import RunContext, ToolFailed
from pydantic_ai import durable_exec as engine
from pydantic_ai.models import ModelRequestContext

from retinue.actors.api.context import Context
from retinue.actors.replay.scheduler import InTurnExecutor
from retinue.actors.replay.scope import STEP
from retinue.actors.session.attempt import attempt_of
from retinue.llm._requests import Body, LibraryStep, Requests
from retinue.model.codec import PLAIN
from retinue.model.errors import InvalidCall, OutcomeUnknown

_REQUESTS: ContextVar[Requests | None] = ContextVar("retinue_llm", default=None)
_UNKNOWN = (
    "The outcome of this call is unknown: a crash cut it, and it was not run again. It may or may "
    "not have had its effect. Check that before you repeat it."
)


def context(run_context: RunContext[Any]) -> Context:
    """The `Context` of the turn, for an orchestrating tool: an async one with `durable=False`."""
    if STEP.get() is not None:
        raise InvalidCall(
            f"The tool {run_context.tool_name} runs as a step, which has no `ctx`. Use "
            "retinue.current(), or make it an async tool with durable=False."
        )
    return _requests().ctx


def _requests() -> Requests:
    if (requests := _REQUESTS.get()) is None:
        raise InvalidCall(
            "retinue.llm.context works only in a run that llm_agent or llm_conversation started."
        )
    return requests


@contextlib.contextmanager
def journaled(requests: Requests) -> Iterator[None]:
    """Inside this, a run with `Durability` goes through the journal of that turn."""
    threads = _Threads(attempt_of(requests.ctx).threads)
    token = _REQUESTS.set(requests)
    try:
        with pydantic_ai.Agent.using_thread_executor(threads), engine.replay_scope():
            yield
    finally:
        _REQUESTS.reset(token)


class _Threads(InTurnExecutor):
    """The library sends every plain function to a thread. Only a step's really goes to one."""

    def __init__(self, threads: Executor) -> None:
        self._threads = threads

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return self._threads.submit(fn, *args, **kwargs)


@dataclass(frozen=True, slots=True)
class _Unit:
    name: str | None = None
    once: bool = False


def _unit_for_tool(operation: engine.DurableOperationId, tool: Any, name: str) -> _Unit:
    if not isinstance(operation, engine.ToolsetCallToolId):
        return _Unit()
    hints = None if tool is None else tool.tool_def.annotations
    return _Unit(name or None, once=not (hints and (hints.idempotent or hints.read_only)))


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
        has_run, attempt = False, attempt_of(_requests().ctx)

        async def run() -> Any:
            nonlocal has_run
            has_run = True
            return await body()

        try:
            return await _perform(operation_id, config.name or name.partition("__")[2], run, config)
        finally:
            # A placement may have ended between a step's record and the end of the span around it.
            is_unsent = attempt.services.tracing is not None and attempt.is_live()
            engine.record_durable_unit(executed=has_run or is_unsent)


async def _perform(operation: engine.DurableOperationId, name: str, body: Body, unit: _Unit) -> Any:
    """A replay checks the name alone: a prompt may hold the time, and may be edited meanwhile."""
    requests = _requests()
    if isinstance(operation, engine.ModelRequestId):
        return await requests.perform("model.request", body)
    if isinstance(operation, engine.ModelCompactMessagesId):
        return await requests.perform("model.compact", body)
    try:
        step = LibraryStep(attempt_of(requests.ctx), name, body, (), PLAIN, once=unit.once)
        step.given = requests.given
        return await step.perform(())
    except OutcomeUnknown:
        raise ToolFailed(_UNKNOWN) from None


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
        return _REQUESTS.get() is not None and STEP.get() is None

    def get_durable_operation_backend(self) -> engine.DurableOperationBackend[Any]:
        return _Backend(agent_name="agent", default_model_id=self.default_model_id, config=_UNITS)

    def get_default_run_id(self) -> str | None:
        attempt = attempt_of(_requests().ctx)
        return f"{attempt.key}-{attempt.journal.next_number}"

    def get_default_conversation_id(self, run_id: str) -> str | None:
        return _requests().ctx.execution.id

    def get_run_clock(self) -> Callable[[], datetime]:
        loop = asyncio.get_running_loop()
        return lambda: datetime.fromtimestamp(loop.time(), UTC)

    async def prepare_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        """A client that retried by itself would multiply our tries, and hide a 429 from others."""
        request_context = await super().prepare_model_request(ctx, request_context)
        if "max_retries" not in _innermost(request_context.model).unsupported_settings:
            settings = request_context.model_settings or {}
            request_context.model_settings = {**settings, "max_retries": 0}
        return request_context


def _innermost(model: Any) -> Any:
    while (wrapped := getattr(model, "wrapped", None)) is not None:
        model = wrapped
    return model

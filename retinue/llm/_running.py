"""One run of a pydantic-ai agent, as one turn."""

import contextlib
import inspect
import weakref
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pydantic_ai
from pydantic_ai import RunUsage, UsageLimits, capabilities
from pydantic_ai.models import Model, infer_model
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.instrumented import InstrumentationSettings, InstrumentedModel

from retinue.actors.api.context import Context
from retinue.actors.changes.notes import Given
from retinue.actors.changes.recorder import ANY_SIZE, MOST_IN_AN_OWNER, Root
from retinue.actors.definition.agents import AnyAgent
from retinue.actors.errors import blocks
from retinue.actors.session.attempt import attempt_of
from retinue.actors.session.services import Services
from retinue.llm import _delegation, _excerpts, _history
from retinue.llm._boundaries import Gates, Steering
from retinue.llm._compaction import Summarising
from retinue.llm._durability import Durability, journaled
from retinue.llm._requests import Requests
from retinue.llm._streaming import emit_text
from retinue.model.statuses import Kind
from retinue.policies import Retry
from retinue.protocol.tasks import awaited

LibraryAgent = pydantic_ai.Agent[Any, Any]

_DEFAULT_LIMITER = "llm"
_MIN_SECRET_CHARS = 8  # A shorter key is a placeholder, and may be a part of any word.


@dataclass(frozen=True, slots=True)
class AgentSettings:
    name: str
    kind: Kind
    delegates: Mapping[str, AnyAgent]
    deps: Any
    keep_changes: bool
    limiter: str | None
    retry: Retry
    stream: bool
    compact_at: int | None
    result_chars: int
    usage_limits: UsageLimits | None


class Runner:
    """What one process keeps for all the turns of one agent."""

    def __init__(self, agent: LibraryAgent, settings: AgentSettings) -> None:
        self._agent, self._settings = agent, settings
        own: list[Any] = []
        agent.root_capability.apply(own.append)
        has_retry = any(isinstance(each, capabilities.RetryOnModelErrors) for each in own)
        self._retry = None if has_retry else settings.retry
        named = _named_model(agent)
        self._model = next(iter(named.values()), agent.model)
        self._registered = named | _fallback_models(own)
        models = (agent.model, *self._registered.values())
        self._models = [each for each in models if isinstance(each, Model)]
        self._secrets = tuple(key for each in self._models for key in _keys_of(each))
        self._toolsets = [_delegation.toolset(settings.delegates)] if settings.delegates else []
        self._capabilities = self._added_to(own)
        self._has_own_spans = agent.instrument is not None or any(
            isinstance(each, capabilities.Instrumentation | InstrumentedModel)
            for each in (*own, agent.model)
        )
        self._open_on: weakref.WeakSet[contextlib.AsyncExitStack] = weakref.WeakSet()

    def _added_to(self, own: list[Any]) -> list[Any]:
        settings, model = self._settings, self._model
        added: list[Any] = [Steering(), Gates(), Summarising()]
        has_threshold = any(isinstance(each, capabilities.CompactionThreshold) for each in own)
        if settings.compact_at is not None and not has_threshold:
            added.append(capabilities.CompactionThreshold(tokens=settings.compact_at))
        can_stream = not (isinstance(model, FunctionModel) and model.stream_function is None)
        handler = emit_text if settings.stream and can_stream else None
        durability = Durability(
            name=settings.name, models=self._registered, event_stream_handler=handler
        )
        return [*added, durability]

    async def run(self, ctx: Context, prompt: Any) -> Any:
        settings, services = self._settings, attempt_of(ctx).services
        await self._keep_models_open(services)
        past = _history.load(ctx.history)
        meaning = [_excerpts.MEANING] if settings.delegates else []
        reinject = [capabilities.ReinjectSystemPrompt[Any]()] if past.is_foreign else []
        children = _delegation.Children(
            ctx, settings.kind, settings.delegates, settings.result_chars
        )
        _delegation.CHILDREN.set(children)
        deps, usage = await self._deps(ctx), RunUsage()
        given = self._given_to_tools(deps, usage)
        with journaled(Requests(ctx, self._retry, self._limiter(services), self._secrets, given)):
            result = await self._agent.run(
                prompt,
                message_history=past.messages,
                instructions=[*_history.instructions_of(past), *meaning] or None,
                deps=deps,
                usage=usage,
                usage_limits=settings.usage_limits,
                toolsets=self._toolsets,
                capabilities=[*reinject, *self._instrumentation(ctx), *self._capabilities],
                infer_name=False,
            )
        await _history.save(ctx, past, result)
        return result.output

    def _given_to_tools(self, deps: Any, usage: RunUsage) -> Given:
        """`deps` that no function made for this run are those of every run in the process."""
        settings = self._settings
        roots = [Root("usage", usage, ANY_SIZE)]
        if settings.keep_changes:
            roots.append(Root("deps", deps, MOST_IN_AN_OWNER, may_be_shared=deps is settings.deps))
        return Given(None, roots=tuple(roots))

    async def _keep_models_open(self, services: Services) -> None:
        """Or else the last run to leave would close their connections, which a turn cannot do."""
        if services.resources not in self._open_on:
            self._open_on.add(services.resources)
            for model in self._models:
                await services.resources.enter_async_context(model)

    def _instrumentation(self, ctx: Context) -> list[Any]:
        """An agent that its author has instrumented, or told not to be, is left so."""
        if (tracing := attempt_of(ctx).services.tracing) is None or self._has_own_spans:
            return []
        settings = InstrumentationSettings(
            tracer_provider=tracing,
            include_content=tracing.spans.has_content,
            include_binary_content=False,
            include_model_request_parameters=tracing.spans.has_content,
        )
        return [capabilities.Instrumentation(settings)]

    def _limiter(self, services: Services) -> str | None:
        has_default = _DEFAULT_LIMITER in services.settings.policy.limits.limiters
        return self._settings.limiter or (_DEFAULT_LIMITER if has_default else None)

    async def _deps(self, ctx: Context) -> Any:
        deps = self._settings.deps
        if deps is None and "lifespan" in attempt_of(ctx).start.lacking:
            await attempt_of(ctx).block(blocks.for_missing("lifespan"))
        if not inspect.isroutine(deps):
            return attempt_of(ctx).deps if deps is None else deps
        return await awaited(deps(ctx))


def _named_model(agent: LibraryAgent) -> dict[str, Model]:
    """The library would make a client for each request to a model that it has only the name of."""
    if isinstance(agent.model, str) and not agent.root_capability.has_resolve_model_id:
        return {agent.model: infer_model(agent.model)}
    return {}


def _fallback_models(own: list[Any]) -> dict[str, Model]:
    """A step may use only the model objects that the engine has been told of."""
    fallbacks = (each for each in own if isinstance(each, capabilities.ModelFallback))
    models = (model for each in fallbacks for model in each.models if isinstance(model, Model))
    return {f"fallback-{number}": model for number, model in enumerate(models)}


def _keys_of(model: Any) -> list[str]:
    inner = [*getattr(model, "models", ()), *filter(None, [getattr(model, "wrapped", None)])]
    key = getattr(getattr(model, "client", None), "api_key", None)
    own = [key] if isinstance(key, str) and len(key) >= _MIN_SECRET_CHARS else []
    return own + [key for each in inner for key in _keys_of(each)]

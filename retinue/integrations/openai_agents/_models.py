"""A model whose requests are steps."""

import dataclasses
from collections.abc import AsyncIterator
from typing import Any

from agents import (
    FunctionTool,
    Model,
    ModelBehaviorError,
    ModelProvider,
    ModelResponse,
    ModelSettings,
    Usage,
)
from openai.types.responses import Response, ResponseCompletedEvent
from pydantic import TypeAdapter

from retinue.integrations import Bridge
from retinue.integrations._worker import is_in_step
from retinue.integrations.openai_agents._tools import is_adapted
from retinue.model.errors import InvalidAgent
from retinue.patches.on_openai_agents import ForwardingModel

_USAGE = TypeAdapter(Usage)


class DurableProvider(ModelProvider):
    def __init__(self, wrapped: ModelProvider, bridge: Bridge, *, streams: bool) -> None:
        self.wrapped, self._bridge, self._streams = wrapped, bridge, streams

    def get_model(self, model_name: str | None) -> Model:
        return DurableModel(self.wrapped.get_model(model_name), self._bridge, streams=self._streams)


class DurableModel(ForwardingModel):
    def __init__(self, wrapped: Model, bridge: Bridge, *, streams: bool) -> None:
        super().__init__(wrapped)
        self._bridge, self._streams = bridge, streams

    async def get_response(
        self,
        system_instructions: str | None,
        input: Any,
        model_settings: ModelSettings,
        tools: list[Any],
        *others: Any,
        **options: Any,
    ) -> ModelResponse:
        async def ask() -> ModelResponse:
            if self._streams:
                counted = dataclasses.replace(model_settings, include_usage=True)
                settings = counted if model_settings.include_usage is None else model_settings
                response = await self._consume(
                    self.wrapped.stream_response(
                        system_instructions, input, settings, tools, *others, **options
                    )
                )
            else:
                response = await self.wrapped.get_response(
                    system_instructions, input, model_settings, tools, *others, **options
                )
            self._charge(response.usage)
            return response

        async def send() -> Any:
            return _dump(await ask())

        if is_in_step():  # A tool runs this agent for itself.
            return await ask()
        _check_tools(tools)
        has_own_retry = model_settings.retry is not None and bool(model_settings.retry.max_retries)
        return _load(await self._bridge.request(send, patience="none" if has_own_retry else "full"))

    async def stream_response(self, *arguments: Any, **options: Any) -> AsyncIterator[Any]:
        """For `Runner.run_streamed` inside a run. A turn hears only of the whole response."""
        if is_in_step():
            async for event in self.wrapped.stream_response(*arguments, **options):
                if isinstance(event, ResponseCompletedEvent):
                    self._charge(_usage_of(event.response))
                yield event
            return
        response = await self.get_response(*arguments, **options)
        whole = Response.construct(
            id=response.response_id,
            output=[_item_to_dict(each) for each in response.output],
            usage=_USAGE.dump_python(response.usage, exclude={"requests", "request_usage_entries"}),
        )
        yield ResponseCompletedEvent.construct(
            type="response.completed", response=whole, sequence_number=0
        )

    async def _consume(self, events: AsyncIterator[Any]) -> ModelResponse:
        items, whole = [], None
        async for event in events:
            if event.type == "response.output_text.delta":
                self._bridge.emit(event.delta)
            elif event.type == "response.output_item.done":
                items.append(event.item)
            elif event.type == "response.completed":
                whole = event.response
            elif event.type in ("response.failed", "response.incomplete", "error"):
                raise ModelBehaviorError(f"The model's stream ended with {event.type}.")
        if whole is None:
            raise ConnectionError("The stream ended before the response did.")
        return ModelResponse(whole.output or items, _usage_of(whole), whole.id)

    def _charge(self, usage: Usage) -> None:
        self._bridge.charge(
            str(getattr(self.wrapped, "model", type(self.wrapped).__name__)),
            usage.input_tokens,
            usage.output_tokens,
            cached_tokens=usage.input_tokens_details.cached_tokens,
        )


def _check_tools(tools: list[Any]) -> None:
    for tool in tools:
        if isinstance(tool, FunctionTool) and not is_adapted(tool):
            raise InvalidAgent(
                f"The tool {tool.name} was added during the run, so it cannot be journaled. Give "
                "it to the agent beforehand, with is_enabled= to say when it is offered."
            )


def _usage_of(response: Response) -> Usage:
    if (usage := response.usage) is None:
        return Usage(requests=1)
    return Usage(
        requests=1,
        input_tokens=usage.input_tokens,
        input_tokens_details=usage.input_tokens_details,
        output_tokens=usage.output_tokens,
        output_tokens_details=usage.output_tokens_details,
        total_tokens=usage.total_tokens,
    )


def _item_to_dict(item: Any) -> Any:
    return item.model_dump(exclude_unset=True, by_alias=True, warnings=False)


def _dump(response: ModelResponse) -> dict[str, Any]:
    return {
        "output": [_item_to_dict(each) for each in response.output],
        "usage": _USAGE.dump_python(response.usage),
        "response_id": response.response_id,
        "request_id": response.request_id,
        "raw_usage": response.raw_usage,
    }


def _load(stored: dict[str, Any]) -> ModelResponse:
    response = ModelResponse(**{**stored, "output": []})
    # As the client itself reads them, with no validation: providers stray from the schema.
    response.output = Response.construct(output=stored["output"]).output
    return response

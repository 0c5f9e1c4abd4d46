"""The callbacks of a step: ours, which charge and stream, and without the graph's own streams."""

from typing import Any

from langchain_core.callbacks import AsyncCallbackManager, BaseCallbackHandler, BaseCallbackManager
from langchain_core.messages import AIMessage
from langchain_core.outputs import LLMResult
from langchain_core.runnables import RunnableConfig

from retinue.integrations import Bridge


class _Meter(BaseCallbackHandler):
    """A callback that hears of every model that a step calls, in a tool's own agent too."""

    run_inline = True
    raise_error = True

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._models: dict[Any, str] = {}

    def on_chat_model_start(self, *_: Any, run_id: Any, metadata: Any = None, **__: Any) -> None:
        self._models[run_id] = (metadata or {}).get("ls_model_name") or ""

    def on_llm_new_token(self, token: Any, *, chunk: Any = None, **_: Any) -> None:
        self._bridge.emit(str(token if chunk is None else chunk.text))

    def on_llm_end(self, response: LLMResult, *, run_id: Any, **_: Any) -> None:
        asked = self._models.pop(run_id, "")
        for first, *_others in filter(None, response.generations):
            message = getattr(first, "message", None)
            if isinstance(message, AIMessage) and (usage := message.usage_metadata):
                self._bridge.charge(
                    message.response_metadata.get("model_name") or asked,
                    usage["input_tokens"],
                    usage["output_tokens"],
                    cached_tokens=usage.get("input_token_details", {}).get("cache_read") or 0,
                )


def for_step(config: RunnableConfig, bridge: Bridge) -> BaseCallbackManager:
    """`astream`'s handlers write to the turn, which may hear of a step only through its journal."""
    given = config.get("callbacks")
    if isinstance(given, BaseCallbackManager):
        manager = given.copy()
    else:
        manager = AsyncCallbackManager(list(given or ()), list(given or ()))
    for handler in [*manager.handlers, *manager.inheritable_handlers]:
        if type(handler).__module__.startswith("langgraph."):
            manager.remove_handler(handler)
    manager.add_handler(_Meter(bridge))
    return manager

"""`Durable`. The graph and all other middleware are agent code, which a replay runs again."""

import dataclasses
from collections.abc import Awaitable, Callable, Collection
from typing import Any, Unpack

from langchain.agents.middleware import (
    AgentMiddleware,
    ModelRequest,
    ModelResponse,
    ToolCallRequest,
    hook_config,
)
from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage, ToolMessage
from langchain_core.runnables.config import ensure_config, var_child_runnable_config
from langchain_core.tools import BaseTool, StructuredTool, ToolException
from langgraph.graph.message import REMOVE_ALL_MESSAGES
from langgraph.runtime import Runtime

from retinue.actors.api.context import Context
from retinue.integrations import Bridge, DelegationTool
from retinue.integrations._bridge import BridgeOptions, check_names
from retinue.integrations._steps import Patience
from retinue.integrations._worker import is_in_turn
from retinue.integrations.langchain import _callbacks, _setup, _stored
from retinue.model.errors import InvalidAgent, InvalidArgument, InvalidCall, OutcomeUnknown
from retinue.patches import on_langchain
from retinue.protocol.arguments import check_type

_UUID_CHARS = 36


class Durable(AgentMiddleware[Any, Any]):
    """Makes a step of each model request and tool call. List it last, in an agent of this turn.

    It takes `delegates`, `limiter`, `retry`, `price`, `stream` and `result_chars`, as a `Bridge`
    does. `approve` names the tools that wait at a gate, and `repeatable` those that may run again
    if a crash cuts them. With `keep_changes` False, what tools change in the run's `context` is not
    stored, and a replay lacks it.
    """

    def __init__(
        self,
        ctx: Context,
        *,
        approve: Collection[str] = (),
        repeatable: Collection[str] = (),
        keep_changes: bool = True,
        **options: Unpack[BridgeOptions],
    ) -> None:
        self._ctx = ctx
        self._bridge = Bridge(ctx, **options)
        self._streams = options.get("stream", False)
        self._approve = check_names("approve", approve)
        self._repeatable = check_names("repeatable", repeatable)
        self._keep_changes = check_type("keep_changes", keep_changes, bool)
        self._delegation = {each.name: _for_delegation(each) for each in self._bridge.tools}
        self._setup = _setup.Setup()
        on_langchain.keep_langsmith_off_threads(is_in_turn)

    @property
    def tools(self) -> list[BaseTool]:  # type: ignore[override]
        """`create_agent` reads this first, so it is where the rest of its arguments are checked."""
        if (arguments := on_langchain.arguments_of_create_agent()) is not None:
            self._setup = _setup.read(self, arguments)
            self._check_names(arguments)
        if self._setup.reviewed and not isinstance(self, _PastTheReviewer):
            # Hooks are found by class, and each is a node that every request would pay for.
            self.__class__ = type(self.name, (_PastTheReviewer, type(self)), {})
        return list(self._delegation.values())

    def _check_names(self, arguments: dict[str, Any]) -> None:
        """A misspelt name in `approve` would let its tool run unasked."""
        others = [each for each in arguments["middleware"] if each is not self]
        tools = [*arguments["tools"], *(x for each in others for x in getattr(each, "tools", ()))]
        names = {getattr(each, "name", None) or getattr(each, "__name__", "") for each in tools}
        if taken := names & self._delegation.keys():
            raise InvalidAgent(
                f"Durable needs the name {min(taken)!r} to delegate. Rename that tool."
            )
        if unknown := (self._approve | self._repeatable) - names - self._delegation.keys():
            raise InvalidArgument(
                f"Durable's approve= or repeatable= names {min(unknown)!r}, but no tool has that "
                "name."
            )

    def before_agent(self, state: Any, runtime: Runtime[Any]) -> None:
        raise InvalidCall(
            "An agent with Durable is async. Use `await agent.ainvoke(...)` or astream."
        )

    async def abefore_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        messages = list(state["messages"])
        await self._keep_ids(messages)
        if (earlier := self._bridge.earlier()) is None:
            return None
        ends_with_a_person = bool(messages) and isinstance(messages[-1], HumanMessage)
        messages.insert(len(messages) - ends_with_a_person, self._message(earlier))
        return {"messages": [RemoveMessage(id=REMOVE_ALL_MESSAGES), *messages]}

    async def _keep_ids(self, messages: list[Any]) -> None:
        """The graph has given a random id to each message that had none."""
        fresh = [each for each in messages if len(each.id or "") == _UUID_CHARS]

        async def read() -> list[str]:
            return [each.id for each in fresh]

        ids = await self._bridge.step("message.ids", read)
        if len(ids) == len(fresh):
            for message, id in zip(fresh, ids, strict=True):
                message.id = id

    def _message(self, text: str) -> HumanMessage:
        return HumanMessage(text, id=self._ctx.uuid().hex)

    async def abefore_model(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        steers = await self._bridge.steers()
        return {"messages": [self._message(each) for each in steers]} if steers else None

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[Any], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        if self._streams:
            counting = {"stream_usage": True} if hasattr(request.model, "stream_usage") else {}
            settings = {**counting, **request.model_settings, "stream": True}
            request = request.override(model_settings=settings)

        async def send() -> Any:
            config = ensure_config()
            config["callbacks"] = _callbacks.for_step(config, self._bridge)
            var_child_runnable_config.set(config)
            response = await handler(request)
            return [_stored.dump(response.result), response.structured_response]

        patience = self._patience(request.model)
        result, structured = await self._bridge.request(send, returns=object, patience=patience)
        return ModelResponse(_stored.load(result), structured)

    def _patience(self, model: Any) -> Patience:
        if self._setup.has_own_retry:
            return "none"
        fallbacks = self._setup.fallbacks
        return "brief" if fallbacks and model is not fallbacks[-1] else "full"

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]
    ) -> Any:
        name, arguments = request.tool_call["name"], request.tool_call["args"]
        if self._needs_approval(request):
            refusal = await self._bridge.approve(name, arguments)
            if refusal is not None:
                return self._failure(request, refusal)
        if request.tool is None or request.tool is self._delegation.get(name):
            message = await handler(request)  # As agent code. An unknown tool gets an error.
            message.id = self._ctx.uuid().hex
            return message
        try:
            result, written = await self._bridge.tool(
                name,
                lambda: self._call(request, handler),
                arguments,
                returns=object,
                once=name not in self._repeatable,
                changes={"context": request.runtime.context} if self._keep_changes else {},
                describe=lambda stored: _describe(_stored.load(stored[0])),
            )
        except OutcomeUnknown as error:
            return self._failure(request, str(error))
        for each in written:
            request.runtime.stream_writer(each)
        return _stored.load(result)

    async def _call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]
    ) -> Any:
        """In the step. What the tool writes to the graph's stream comes with its result."""
        written: list[Any] = []
        config = request.runtime.config  # This call's own, which the handler holds too.
        before = dict(config)
        config["callbacks"] = _callbacks.for_step(config, self._bridge)
        config["configurable"] = {
            key: each.override(stream_writer=written.append) if isinstance(each, Runtime) else each
            for key, each in config.get("configurable", {}).items()
        }
        runtime = dataclasses.replace(request.runtime, stream_writer=written.append)
        try:
            result = await handler(dataclasses.replace(request, runtime=runtime))
        finally:
            config.update(before)  # type: ignore[typeddict-item]
        return [_stored.dump(result), written]

    def _needs_approval(self, request: ToolCallRequest) -> bool:
        name = request.tool_call["name"]
        if name in self._approve or name not in self._setup.reviewed:
            return name in self._approve
        when = self._setup.reviewed[name].get("when")
        return when is None or bool(when(request))

    def _failure(self, request: ToolCallRequest, text: str) -> ToolMessage:
        call, id = request.tool_call, self._ctx.uuid().hex
        return ToolMessage(text, tool_call_id=call["id"], name=call["name"], status="error", id=id)

    async def aafter_agent(self, state: Any, runtime: Runtime[Any]) -> None:
        self._bridge.finish()


class _PastTheReviewer(Durable):
    @hook_config(can_jump_to=["tools"])
    async def aafter_model(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        """Go past HumanInTheLoopMiddleware, which would end the run. A gate takes its place."""
        answers = (each for each in reversed(state["messages"]) if isinstance(each, AIMessage))
        calls = getattr(next(answers, None), "tool_calls", ())
        is_reviewed = any(each["name"] in self._setup.reviewed for each in calls)
        return {"jump_to": "tools"} if is_reviewed else None


def _describe(result: Any) -> str:
    update = getattr(result, "update", None)
    messages = update.get("messages", ()) if isinstance(update, dict) else [result]
    return " ".join(each.text for each in messages if isinstance(each, ToolMessage))


def _for_delegation(tool: DelegationTool) -> BaseTool:
    async def call(**arguments: Any) -> str:
        try:
            return await tool.call(arguments)
        except InvalidArgument as mistake:
            raise ToolException(str(mistake)) from None

    return StructuredTool(
        name=tool.name,
        description=tool.description,
        args_schema=tool.schema,
        coroutine=call,
        handle_tool_error=True,
    )

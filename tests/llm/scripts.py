"""A model that follows a script, and keeps what it was asked."""

import inspect
import re

from pydantic_ai import (
    Agent,
    ModelMessagesTypeAdapter,
    ModelResponse,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models.function import FunctionModel


def call(tool, **arguments):
    return ToolCallPart(tool, arguments)


class Script:
    """A reply is text, a call, a list of calls, a whole response, or a function that gives one."""

    def __init__(self, *replies):
        self.replies = list(replies)
        self.requests = []
        self.infos = []

    def agent(self, name="lead", **options):
        return Agent(FunctionModel(self.respond), name=name, **options)

    async def respond(self, messages, info):
        self.requests.append(list(messages))
        self.infos.append(info)
        reply = self.replies.pop(0)
        if callable(reply):
            reply = reply(messages)
        if inspect.isawaitable(reply):
            reply = await reply
        if isinstance(reply, ModelResponse):
            return reply
        parts = reply if isinstance(reply, list) else [reply]
        return ModelResponse([TextPart(p) if isinstance(p, str) else p for p in parts])

    def results(self, request=-1):
        """The results of tools that this request was the first to carry."""
        return results(self.requests[request][-1:])


def parts(messages, kind):
    return [part for message in messages for part in message.parts if isinstance(part, kind)]


def results(messages):
    return [part.model_response_str() for part in parts(messages, ToolReturnPart)]


def prompts(messages):
    return [part.content for part in parts(messages, UserPromptPart)]


def child_ids(messages):
    return list(dict.fromkeys(re.findall(r"\bs_\w+", " ".join(results(messages)))))


def assert_each_call_has_one_result(history):
    messages = ModelMessagesTypeAdapter.validate_python(history)
    calls = [part.tool_call_id for part in parts(messages, ToolCallPart)]
    assert sorted(calls) == sorted(part.tool_call_id for part in parts(messages, ToolReturnPart))
    assert len(set(calls)) == len(calls)

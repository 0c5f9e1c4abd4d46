"""A server on loopback that speaks OpenAI's and Anthropic's protocols, and fails on cue."""

import asyncio
import contextlib
import json
import time
from dataclasses import dataclass, field

KEY = "sk-test-0123456789"


@dataclass
class Refusal:
    status: int
    message: str = "no"
    kind: str = "api_error"
    headers: dict = field(default_factory=dict)


@dataclass
class Use:
    tool: str
    arguments: dict


HANG = object()
RESET = object()
CUT = object()  # The connection breaks in the middle of a stream.
ENDED_EARLY = object()  # The stream ends in good order, and before its last event.


class Provider:
    """Gives `replies` in turn, and then what `respond` makes of each request."""

    def __init__(self):
        self.replies = []
        self.respond = lambda request: "fine"
        self.requests = []
        self.times = []
        self.keys = set()
        self.url = None
        self._is_asked = asyncio.Event()

    async def asked(self, count):
        """Wait until so many requests have come."""
        while len(self.requests) < count:
            self._is_asked.clear()
            await self._is_asked.wait()

    def model(self, brand):
        if brand == "openai":
            from pydantic_ai.models.openai import OpenAIChatModel
            from pydantic_ai.providers.openai import OpenAIProvider

            provider = OpenAIProvider(base_url=f"{self.url}/v1", api_key=KEY)
            profile = {"openai_chat_streaming_requires_finish_reason": True}
            return OpenAIChatModel("gpt-4o", provider=provider, profile=profile)
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        provider = AnthropicProvider(base_url=self.url, api_key=KEY)
        return AnthropicModel("claude-haiku-4-5", provider=provider)

    @contextlib.asynccontextmanager
    async def serving(self):
        tasks = []
        server = await asyncio.start_server(
            lambda *streams: tasks.append(asyncio.create_task(self._serve(*streams))),
            "127.0.0.1",
            0,
        )
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        try:
            yield self
        finally:
            server.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _serve(self, reader, writer):
        """A connection serves many requests, as a real provider's does."""
        with contextlib.closing(writer), contextlib.suppress(asyncio.IncompleteReadError, OSError):
            while True:
                first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
                headers = {k.lower(): v for k, v in (line.split(": ", 1) for line in lines)}
                request = json.loads(await reader.readexactly(int(headers["content-length"])))
                self.keys.add(headers.get("x-api-key") or headers["authorization"].split()[-1])
                self.requests.append(request)
                self._is_asked.set()
                self.times.append(time.time())
                reply = self.replies.pop(0) if self.replies else self.respond(request)
                if asyncio.iscoroutine(reply):
                    reply = await reply
                if reply is HANG:
                    await reader.read()
                if reply in (HANG, RESET):
                    return
                writer.write(_http(reply, request, first.split()[1], len(self.requests)))
                await writer.drain()
                if reply is CUT:
                    return


def _http(reply, request, path, number):
    is_anthropic = "/messages" in path
    protocol = _anthropic if is_anthropic else _responses if "/responses" in path else _openai
    status, headers, missing = 200, {"content-type": "application/json"}, 0
    if isinstance(reply, Refusal):
        status, headers = reply.status, headers | reply.headers
        error = {"type": reply.kind, "code": reply.kind, "message": reply.message}
        body = json.dumps({"type": "error", "error": error})
    else:
        said = "half" if reply in (CUT, ENDED_EARLY) else reply
        whole, events = protocol(said, request["model"], number)
        body = json.dumps(whole)
        if request.get("stream"):
            headers["content-type"] = "text/event-stream"
            kept = events if said is reply else events[: 3 if is_anthropic else 1]
            body, missing = "".join(kept), 100 * (reply is CUT)
    headers["content-length"] = len(body.encode()) + missing
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"HTTP/1.1 {status} Status\r\n{head}\r\n{body}".encode()


def _openai(reply, model, number):
    message, finish = {"role": "assistant", "content": reply}, "stop"
    if not isinstance(reply, str):
        calls = [
            {
                "index": n,
                "id": f"call_{number}_{n}",
                "type": "function",
                "function": {"name": use.tool, "arguments": json.dumps(use.arguments)},
            }
            for n, use in enumerate(reply)
        ]
        message, finish = {"role": "assistant", "tool_calls": calls}, "tool_calls"
    base = {"id": f"r{number}", "created": 1, "model": model}
    usage = {"usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}}
    choice = {"index": 0, "finish_reason": finish}
    whole = {
        **base,
        **usage,
        "object": "chat.completion",
        "choices": [choice | {"message": message}],
    }
    chunks = [
        {"choices": [{"index": 0, "delta": message}]},
        {"choices": [choice | {"delta": {}}], **usage},
    ]
    texts = [json.dumps({**base, "object": "chat.completion.chunk", **each}) for each in chunks]
    return whole, [f"data: {text}\n\n" for text in (*texts, "[DONE]")]


def _responses(reply, model, number):
    if isinstance(reply, str):
        content = [{"type": "output_text", "text": reply, "annotations": []}]
        output = [{"type": "message", "id": f"m{number}", "role": "assistant", "content": content}]
        place = {"item_id": f"m{number}", "output_index": 0, "content_index": 0}
        events = [{"type": "response.output_text.delta", "delta": reply, **place}]
    else:
        events, output = [], []
        for n, use in enumerate(reply):
            call = {"name": use.tool, "arguments": json.dumps(use.arguments)}
            output.append({"type": "function_call", "call_id": f"call_{number}_{n}", **call})
    usage = {
        "input_tokens": 100,
        "output_tokens": 10,
        "total_tokens": 110,
        "input_tokens_details": {"cached_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0},
    }
    whole = {
        "id": f"r{number}",
        "object": "response",
        "created_at": 1,
        "model": model,
        "status": "completed",
        "output": [{**each, "status": "completed"} for each in output],
        "usage": usage,
    }
    events.append({"type": "response.completed", "response": whole})
    return whole, [f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in events]


def _anthropic(text, model, number):
    usage = {"input_tokens": 100, "output_tokens": 10}
    base = {"id": f"r{number}", "type": "message", "role": "assistant", "model": model}
    whole = {**base, "content": [{"type": "text", "text": text}], "stop_reason": "end_turn"}
    events = {
        "message_start": {"message": {**base, "content": [], "usage": usage}},
        "content_block_start": {"index": 0, "content_block": {"type": "text", "text": ""}},
        "content_block_delta": {"index": 0, "delta": {"type": "text_delta", "text": text}},
        "content_block_stop": {"index": 0},
        "message_delta": {"delta": {"stop_reason": "end_turn"}, "usage": usage},
        "message_stop": {},
    }
    lines = [f"event: {k}\ndata: {json.dumps({'type': k, **v})}\n\n" for k, v in events.items()]
    return whole | {"usage": usage}, lines

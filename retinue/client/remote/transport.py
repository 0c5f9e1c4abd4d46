"""Calls to a gateway. Each is safe to make twice, and is made again until it is answered."""

import asyncio
import contextlib
import re
import weakref
from collections.abc import Callable, Coroutine, Iterator
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from loguru import logger

from retinue.client.base.lifetime import Lifetime
from retinue.model.codec import from_json
from retinue.model.errors import (
    InvalidArgument,
    InvalidCall,
    InvalidPayload,
    RetinueError,
    error_for,
)
from retinue.model.ids import new_id
from retinue.protocol import wire

T = TypeVar("T")

PENDING = object()  # The gateway has taken the request, and its outcome is still to come.
_CALLS_AT_ONCE = 16
_WAITS_AT_ONCE = 128
_WAIT_S, _SHORT_WAIT_S = 10, 0.25
_SILENCE_S = 40  # A gateway says something sooner, even on a quiet stream.
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.05, 2.0


class Away(Exception):
    """No gateway answered, or it cannot reach its supervisor. The call may or may not have run."""


class Throttled(Away):
    """The token is over its rate or its bytes. The call has not run, and soon can."""


def path_of(*segments: str) -> str:
    """The API's path of these segments. Dots are escaped too, since an id may be `..`."""
    return "v1/" + "/".join(quote(each, safe="").replace(".", "%2E") for each in segments)


def pauses() -> Iterator[float]:
    pause = _FIRST_PAUSE_S
    while True:
        yield pause
        pause = min(2 * pause, _LONGEST_PAUSE_S)


def check_url(url: Any) -> httpx.URL:
    """Check a gateway's address. No error quotes it, since it may hold a secret."""
    with contextlib.suppress(httpx.InvalidURL, TypeError, ValueError):
        parsed = httpx.URL(url)
        is_plain = not (parsed.userinfo or parsed.query or parsed.fragment)
        if parsed.scheme in ("http", "https") and parsed.host and is_plain:
            return parsed.copy_with(path=parsed.path.rstrip("/") + "/")
    raise InvalidArgument(
        "url must be the gateway's address, such as http://127.0.0.1:8420, with no user, query or "
        "fragment."
    )


def check_token(token: Any) -> str:
    if isinstance(token, str) and re.fullmatch(r"[!-~]+", token.strip()):
        return token.strip()
    raise InvalidArgument("token must be one of the gateway's tokens: ASCII, with no spaces.")


class Transport(Lifetime):
    def __init__(self, url: httpx.URL, token: str) -> None:
        super().__init__()
        self.url = url
        self.headers = {"Authorization": f"Bearer {token}"}
        self.max_body_bytes = 2**62
        self._http = httpx.AsyncClient(
            base_url=url,
            headers=self.headers,
            timeout=httpx.Timeout(_SILENCE_S, connect=5),
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=_CALLS_AT_ONCE),
        )
        self._calls = asyncio.Semaphore(_CALLS_AT_ONCE)
        self._waits = asyncio.Semaphore(_WAITS_AT_ONCE)
        self._queues = weakref.WeakValueDictionary[str, asyncio.Lock]()
        self._is_away = False

    async def get(self, path: str, **query: Any) -> Any:
        return await self.until_answered(lambda: self.attempt("GET", path, query))

    async def post(self, path: str, body: Any = None, *, order: str | None = None) -> Any:
        """POST once. Calls with the same `order` arrive in the order in which they were made."""
        return await self._in_order(order, self._poster(path, body), {})

    async def at_length(self, method: str, path: str) -> Any:
        """A call that takes as long as the store is large."""
        return await self.until_answered(lambda: self.attempt(method, path, {}, timeout=None))

    async def get_outcome(self, path: str, **more: Any) -> Any:
        return await self._outcome(lambda query: self.attempt("GET", path, query | more))

    async def post_for_outcome(self, path: str, body: Any, *, order: str) -> Any:
        post = self._poster(path, body)
        reply = await self._in_order(order, post, {"wait": 0})
        return await self._outcome(post) if reply is PENDING else reply

    def _poster(self, path: str, body: Any) -> Callable[[Any], Coroutine[Any, Any, Any]]:
        content, key = wire.dumps(body or {}).encode(), new_id("r")
        if len(content) > self.max_body_bytes:  # The gateway would hang up before it was all sent.
            raise InvalidPayload(
                f"The request is larger than the gateway's limit of {self.max_body_bytes:,} bytes. "
                "Pass a reference to the data instead.",
                "payload_too_large",
            )
        headers = {"Idempotency-Key": key, "Content-Type": "application/json"}
        return lambda query: self.attempt("POST", path, query, content=content, headers=headers)

    def queue(self, order: str | None) -> asyncio.Lock:
        return asyncio.Lock() if order is None else self._queues.setdefault(order, asyncio.Lock())

    async def _in_order(
        self, order: str | None, send: Callable[[Any], Coroutine[Any, Any, Any]], query: Any
    ) -> Any:
        async def in_turn() -> Any:
            async with self.queue(order):
                return await self.retrying(lambda: send(query), self._calls)

        return await self.run(in_turn)

    async def _outcome(self, send: Callable[[Any], Coroutine[Any, Any, Any]]) -> Any:
        def poll() -> Coroutine[Any, Any, Any]:
            # With more waits than connections, they take turns.
            return send({"wait": _SHORT_WAIT_S if self._waits.locked() else _WAIT_S})

        while (reply := await self.run(lambda: self.retrying(poll, self._waits))) is PENDING:
            pass
        return reply

    async def until_answered(self, attempt: Callable[[], Coroutine[Any, Any, T]]) -> T:
        return await self.run(lambda: self.retrying(attempt, self._calls))

    async def retrying(
        self, attempt: Callable[[], Coroutine[Any, Any, T]], room: asyncio.Semaphore | None = None
    ) -> T:
        waits = pauses()
        while True:
            try:
                async with room or contextlib.nullcontext():
                    reply = await attempt()
            except Throttled:
                await asyncio.sleep(next(waits))
            except Away as away:
                if not self._is_away:
                    logger.warning(
                        "The gateway at {} cannot be reached ({}). Calls wait until it is back.",
                        self.url,
                        away,
                    )
                self._is_away = True
                await asyncio.sleep(next(waits))
            else:
                self._is_away = False
                return reply

    async def attempt(self, method: str, path: str, query: dict[str, Any], **more: Any) -> Any:
        try:
            response = await self._http.request(method, path, params=_given(query), **more)
        except httpx.TransportError as error:
            raise Away(str(error) or type(error).__name__) from None
        if response.status_code == 202:
            return PENDING
        if response.status_code != 200:
            raise self.refusal(response.status_code, response.content)
        try:
            return from_json(response.text)
        except ValueError:
            raise self.refusal(200, b"") from None

    async def open_stream(self, path: str, query: dict[str, Any]) -> httpx.Response:
        request = self._http.build_request("GET", path, params=_given(query))
        try:
            response = await self._http.send(request, stream=True)
            if response.status_code != 200:
                raise self.refusal(response.status_code, await response.aread())
        except httpx.TransportError as error:
            raise Away(str(error) or type(error).__name__) from None
        return response

    def refusal(self, status: int, body: bytes) -> Exception:
        try:
            problem = from_json(body.decode())
            code, message = str(problem["code"]), str(problem["message"])
        except (ValueError, TypeError, KeyError):
            if status in (502, 503, 504):  # From a proxy in front of it.
                return Away(f"status {status}")
            return RetinueError(
                f"What answers at {self.url} is not a Retinue gateway (status {status}). Give the "
                "address that `retinue serve` printed.",
                "not_a_gateway",
            )
        if code == "rate_limited":
            return Throttled(message)
        return Away(message) if code == "unavailable" else error_for(code, message)

    async def aclose(self) -> None:
        self._closed = InvalidCall(
            "The client is closed. The deployment goes on without it.", "closed"
        )
        while self._tasks:  # A cancellation that lands while a socket connects can be swallowed.
            self._tasks.cancel()
            await asyncio.wait(list(self._tasks), timeout=0.1)
        await self._http.aclose()


def _given(query: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in query.items() if value is not None}

"""What every connection passes before anything else is read: its token, origin and room."""

import base64
import contextlib
from collections.abc import Collection
from urllib.parse import unquote, urlsplit

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from retinue.gateway._meter import declared_size, metered
from retinue.gateway._quota import OverQuota, Quota
from retinue.gateway._replies import problem, refusal
from retinue.gateway._tokens import Bearer, Keyring
from retinue.protocol.wire import BEARER_SUBPROTOCOL

BEARER = "retinue.bearer"  # Its key in the scope.
_CONTENT_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    b"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    b"require-trusted-types-for 'script'; trusted-types dompurify"
)
_OF_THE_API = [(b"x-content-type-options", b"nosniff"), (b"cache-control", b"no-store")]
_OF_PAGES = [
    *_OF_THE_API,
    (b"content-security-policy", _CONTENT_POLICY),
    (b"referrer-policy", b"no-referrer"),
]


class Guard:
    def __init__(
        self,
        inner: ASGIApp,
        keyring: Keyring,
        open_paths: Collection[str],
        origins: Collection[str],
        max_connections: int,
    ) -> None:
        self.connections = 0
        self._inner = inner
        self._keyring = keyring
        self._open_paths = open_paths
        self._origins = origins
        self._max_connections = max_connections

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        if scope["type"] == "lifespan" or (scope["type"] == "http" and path in self._open_paths):
            return await self._inner(scope, receive, _adding(_OF_PAGES, send))
        headers, send = Headers(scope=scope), _adding(_OF_THE_API, send)
        bearer = self._keyring.bearer_of(_secret(scope, headers))
        if bearer is None:
            message = "Send one of the gateway's tokens, as: Authorization: Bearer TOKEN"
            return await refuse(problem(401, "unauthorized", message), scope, receive, send)
        if (answer := self._refusal(scope, headers, bearer)) is not None:
            if bearer.quota is not None:
                await bearer.quota.slow_a_flood(declared_size(headers))
            return await refuse(answer, scope, receive, send)
        self.connections += 1
        bearer.connections += 1
        try:
            scope = {**scope, "path": _segmented(scope), BEARER: bearer}
            if bearer.quota is None:
                await self._inner(scope, receive, send)
            else:
                await self._within(bearer.quota, scope, receive, send)
        finally:
            self.connections -= 1
            bearer.connections -= 1

    async def _within(self, quota: Quota, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await quota.admit()
        except OverQuota as error:
            await quota.slow_a_flood(declared_size(Headers(scope=scope)))
            return await refuse(refusal(error), scope, receive, send)
        if scope["type"] == "http":
            return await metered(quota, self._inner, scope, receive, send)
        return await self._inner(scope, receive, send)

    def _refusal(self, scope: Scope, headers: Headers, bearer: Bearer) -> Response | None:
        if scope["type"] == "websocket" and not self._has_known_origin(headers):
            message = "A page of another origin cannot be a surface. Add it to the origins."
            return problem(403, "forbidden", message)
        if bearer.token is not None and bearer.connections >= bearer.token.max_connections:
            message = f"This token has {bearer.connections:,} connections open, which is its limit."
            return problem(429, "overloaded", message)
        if self.connections >= self._max_connections:
            message = f"The gateway has {self.connections:,} connections open, which is its limit."
            return problem(503, "overloaded", message)
        try:
            unquote((scope.get("raw_path") or b"").decode("ascii"), errors="strict")
        except UnicodeError:
            return problem(400, "invalid_argument", "The path is not percent-encoded UTF-8.")
        return None

    def _has_known_origin(self, headers: Headers) -> bool:
        origin = headers.get("origin", "").lower()
        if not origin or origin in self._origins:  # Only a browser sends one.
            return True
        with contextlib.suppress(ValueError):
            return urlsplit(origin).netloc == headers.get("host", "?").lower()
        return False


def _secret(scope: Scope, headers: Headers) -> bytes:
    scheme, _, secret = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return secret.strip().encode("latin-1")
    for offered in scope.get("subprotocols", ()):
        if offered.startswith(BEARER_SUBPROTOCOL):
            with contextlib.suppress(ValueError):
                return base64.urlsafe_b64decode(offered.removeprefix(BEARER_SUBPROTOCOL) + "==")
    return b""


def _segmented(scope: Scope) -> str:
    """The path with `%` and `/` still escaped inside each segment, so that a key may hold them."""
    path: str = scope["path"]
    raw = (scope.get("raw_path") or b"").decode("ascii")
    if "%" not in raw:
        return path
    root = scope.get("root_path", "")
    if unquote(raw) != path and root + unquote(raw) == path:  # Servers differ on this.
        raw = root + raw
    segments = map(unquote, raw.split("/")) if unquote(raw) == path else path.split("/")
    return "/".join(each.replace("%", "%25").replace("/", "%2F") for each in segments)


def _adding(headers: list[tuple[bytes, bytes]], send: Send) -> Send:
    async def adding(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *headers]
        await send(message)

    return adding


async def refuse(response: Response, scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await response(scope, receive, send)
    else:
        await deny(WebSocket(scope, receive, send), response)


async def deny(socket: WebSocket, response: Response) -> None:
    if "websocket.http.response" in socket.scope.get("extensions", {}):
        await socket.send_denial_response(response)
    else:
        await socket.close(1008)

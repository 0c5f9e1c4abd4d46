"""`Gateway`: an ASGI application over an app."""

import contextlib
import re
import socket
from collections.abc import AsyncIterator, Iterable
from typing import Any

from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from retinue.client.app import Retinue
from retinue.gateway import _server
from retinue.gateway._application import application
from retinue.gateway._deliveries import Deliveries
from retinue.gateway._guard import Guard
from retinue.gateway._shared import SHARED, Shared
from retinue.gateway._tokens import Keyring, Token
from retinue.gateway._webhooks import Webhook
from retinue.model.errors import InvalidArgument
from retinue.model.text import brief
from retinue.protocol.arguments import check_count, check_type


class Gateway:
    """An app over HTTP. Mount it in any ASGI application, or run it with `serving`.

    Requests are served while `app` is open, on the same event loop.

    Args:
        app: A deployment, or a client of one on a Ray cluster.
        token: The operator's token.
        tokens: Scoped tokens.
        webhooks: URLs that take signed deliveries, with no token.
        origins: Web origins, such as "https://app.example.com", whose pages may call it.
        max_body_bytes: By default, a little over the policy's `max_payload_bytes`.
        max_connections: How many requests, streams and WebSockets may be open at once.
    """

    def __init__(
        self,
        app: Retinue,
        *,
        token: str,
        tokens: Iterable[Token] = (),
        webhooks: Iterable[Webhook] = (),
        origins: Iterable[str] = (),
        max_body_bytes: int | None = None,
        max_connections: int = 10_000,
    ) -> None:
        if max_body_bytes is not None:
            check_count("max_body_bytes", max_body_bytes, least=1)
        check_count("max_connections", max_connections, least=1)
        known = [*map(_check_origin, [origins] if isinstance(origins, str) else origins)]
        api, open_paths = application()
        guard = Guard(api, Keyring(token, tokens), open_paths, known, max_connections)
        self._shared = Shared(
            check_type("app", app, Retinue), max_body_bytes, lambda: guard.connections
        )
        self._front = _across_origins(guard, known) if known else guard
        self._deliveries = Deliveries(self._shared, webhooks)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (webhook := self._deliveries.webhook_at(scope)) is None:
            await self._front({**scope, SHARED: self._shared}, receive, send)
        else:
            response = await self._deliveries.answer(webhook, Request(scope, receive))
            await response(scope, receive, send)

    def drain(self) -> None:
        """End every stream, WebSocket and wait, so that the server around this can stop.

        Other requests are still served. Nothing is lost: clients go on at another gateway.
        """
        self._shared.draining.set()

    def serving(
        self, host: str = "127.0.0.1", port: int = 0
    ) -> contextlib.AbstractAsyncContextManager[str]:
        """Listen inside `async with`, whose value is the URL. Leaving it drains.

        Port 0 is any that is free.
        """
        return _serving(self, host, port)


@contextlib.asynccontextmanager
async def _serving(gateway: Gateway, host: str, port: int) -> AsyncIterator[str]:
    with _server.listen(host, port) as listener:
        async with serving_on(gateway, listener) as url:
            yield url


def serving_on(
    gateway: Gateway, listener: socket.socket
) -> contextlib.AbstractAsyncContextManager[str]:
    """As `Gateway.serving`, on a socket that is already listening."""
    gateway._deliveries.check_agents()
    return _server.serving(gateway, listener, gateway._shared.draining)


def _check_origin(origin: Any) -> str:
    plain = origin.strip().lower().rstrip("/") if isinstance(origin, str) else ""
    if not re.fullmatch(r"[a-z][a-z0-9+.-]*://[^/\s*?#@]+", plain):
        raise InvalidArgument(
            f"An origin is a scheme and a host, such as https://example.com, not {brief(origin)}."
        )
    return plain


def _across_origins(inner: ASGIApp, origins: list[str]) -> ASGIApp:
    return CORSMiddleware(
        inner,
        allow_origins=origins,
        allow_methods=["GET", "POST"],
        allow_headers=["Authorization", "Idempotency-Key", "Last-Event-ID"],
        expose_headers=["Retry-After"],
    )

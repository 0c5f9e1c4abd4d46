"""Feishu's HTTP API, with the short-lived token that each call needs."""

import time
from collections.abc import Callable
from typing import Any

import aiohttp

from retinue.channels._values import Unauthorized
from retinue.channels._web import Json, json_of, seconds_in
from retinue.model.errors import RetinueError, RetryAfter, Undeliverable

_RENEW_EARLY_S = 600
_RATE_LIMITS = (230020, 99991400)  # Of one chat, and of the whole app.
_STALE_TOKEN = (99991661, 99991663, 99991664)
_PASSING = (1, 230049, 1000040343, 1000040350)  # Busy; being sent; its fault; too many sockets.
_REFUSED = "Feishu refuses its token or app id ({}). Copy both from Credentials & Basic Info."


class Api:
    def __init__(
        self, url: str, app_id: str, secret: str, http: Callable[[], aiohttp.ClientSession]
    ) -> None:
        self._url = url
        self._app_id, self._secret = app_id, secret
        self._http = http
        self._token, self._renew_at = "", 0.0

    async def socket(self) -> Json:
        """The address of a new socket, and how often to ping it."""
        login = {"AppID": self._app_id, "AppSecret": self._secret}
        data: Json = (await self._log_in("callback/ws/endpoint", login))["data"]
        return data

    async def headers(self) -> dict[str, str]:
        if time.time() >= self._renew_at:
            login = {"app_id": self._app_id, "app_secret": self._secret}
            body = await self._log_in("open-apis/auth/v3/tenant_access_token/internal", login)
            self._token = body["tenant_access_token"]
            self._renew_at = time.time() + body["expire"] - _RENEW_EARLY_S
        return {"Authorization": f"Bearer {self._token}"}

    async def call(self, method: str, path: str, **request: Any) -> Json:
        """Its `data`, or the whole answer if it has none."""
        body = await self._request(
            method, f"open-apis/{path}", headers=await self.headers(), **request
        )
        if body["code"] in _STALE_TOKEN:
            self._renew_at = 0
            await self.headers()  # This raises if the secret itself is refused.
            raise RetryAfter(1)
        if body["code"]:
            raise Undeliverable(f"Feishu refused it: {body.get('msg')} ({body['code']})")
        data: Json = body.get("data", body)
        return data

    async def _log_in(self, path: str, login: Json) -> Json:
        body = await self._request("POST", path, json=login)
        if body["code"]:
            raise Unauthorized(_REFUSED.format(body.get("msg") or body["code"]))
        return body

    async def _request(self, method: str, path: str, **request: Any) -> Json:
        url = f"{self._url}/{path}"
        async with self._http().request(method, url, allow_redirects=False, **request) as response:
            body = await json_of(response)
        if response.status == 429 or body.get("code") in _RATE_LIMITS:
            raise RetryAfter(seconds_in(response.headers.get("x-ogw-ratelimit-reset")))
        if response.status >= 500 or "code" not in body or body["code"] in _PASSING:
            raise RetinueError(f"Feishu failed: {body.get('msg') or response.status}")
        return body

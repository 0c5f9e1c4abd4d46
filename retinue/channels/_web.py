"""What the six built-in channels share: an HTTP session, a proxy, and careful downloads."""

import contextlib
import urllib.request
from collections.abc import AsyncGenerator, AsyncIterator, Collection, Iterable, Mapping
from typing import Any, TypedDict, Unpack

import aiohttp
from loguru import logger
from yarl import URL

from retinue.actors.definition.agents import AnyAgent
from retinue.channels._platforms import NOT_A_MESSAGE
from retinue.channels._rich import RichChannel
from retinue.channels._values import Sender
from retinue.client.app import Retinue
from retinue.model.errors import InvalidArgument, RetinueError, RetryAfter, Undeliverable
from retinue.model.text import printable

Json = dict[str, Any]

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_TIMEOUT = aiohttp.ClientTimeout(sock_connect=15, sock_read=120)  # Zulip holds a poll for 90 s.
_REDIRECTS = (301, 302, 303, 307, 308)
_MAX_REDIRECTS = 5
_CHUNK_BYTES = 1 << 16


class ChannelOptions(TypedDict, total=False):
    proxy: str | None
    stream: bool
    max_download_bytes: int


class WebChannel(RichChannel):
    def __init__(
        self,
        app: Retinue,
        url: str,
        allow: Iterable[str | int],
        agent: AnyAgent | str | None,
        secrets: list[str],
        **options: Unpack[ChannelOptions],
    ) -> None:
        rest: Json = {**options}
        self._url = url
        self._proxy = proxy_for(url, rest.pop("proxy", None))
        self._open_session: aiohttp.ClientSession | None = None
        proxy = URL(self._proxy or "")
        secrets = [*secrets, proxy.password or "", proxy.raw_password or ""]
        super().__init__(app, allow=allow, agent=agent, secrets=secrets, **rest)

    @property
    def _http(self) -> aiohttp.ClientSession:
        if self._open_session is None:
            self._open_session = aiohttp.ClientSession(
                connector=self._new_pool(),
                proxy=self._proxy,
                timeout=_TIMEOUT,
                cookie_jar=aiohttp.DummyCookieJar(),
            )
        return self._open_session

    def _new_pool(self) -> aiohttp.TCPConnector:
        return aiohttp.TCPConnector()

    async def close(self) -> None:
        if (session := self._open_session) is not None:
            self._open_session = None
            await session.close()

    @contextlib.asynccontextmanager
    async def _skipping_if_malformed(self, sender: Sender, id: str) -> AsyncIterator[None]:
        """Where updates come in a row, one of an unforeseen shape would hold up all the rest."""
        try:
            yield
        except (AttributeError, LookupError, TypeError) as error:
            if isinstance(error, RetinueError):
                raise
            why = self._connector.describe(error)
            logger.warning("The {} channel cannot read the message {!r}: {}", self.name, id, why)
            await self.cannot_read(sender, id, NOT_A_MESSAGE)

    def _own(self, address: object, hosts: Collection[str] = ()) -> URL:
        """Refuse an address that is not on one of `hosts`, or by default on the server."""
        try:
            url = address if isinstance(address, URL) else URL(str(address or ""))
            is_own = url.origin() in [URL(each).origin() for each in hosts or [self._url]]
        except ValueError:
            raise Undeliverable("It has no address.") from None
        if not is_own:
            raise Undeliverable(
                f"{printable(url.host or '')} is not one of the platform's own hosts."
            )
        return url

    async def _fetch(
        self, address: object, headers: Mapping[str, str], hosts: Collection[str] = ()
    ) -> AsyncGenerator[bytes, None]:
        """A file's bytes. Each redirect is checked as the first address is."""
        for _ in range(_MAX_REDIRECTS):
            url = self._own(address, hosts)
            async with self._http.get(url, headers=headers, allow_redirects=False) as response:
                if response.status in _REDIRECTS:
                    address = url.join(URL(response.headers.get("Location", "")))
                    continue
                check_status(response)
                async for chunk in response.content.iter_chunked(_CHUNK_BYTES):
                    yield chunk
                return
        raise Undeliverable("Its address redirects too often.")


def check_status(response: aiohttp.ClientResponse) -> None:
    """Raise for a bad HTTP status, when the answer holds no error in the platform's own form."""
    if response.status == 429:
        raise RetryAfter(seconds_in(response.headers.get("Retry-After")))
    if response.status >= 300:
        kind = Undeliverable if 400 <= response.status < 500 else RetinueError
        raise kind(f"{response.url.host} answered {response.status}.")


def seconds_in(value: Any) -> float:
    try:
        return min(max(0, float(value)), 3600)
    except (TypeError, ValueError):
        return 1


async def json_of(response: aiohttp.ClientResponse) -> Json:
    """Empty if it is no JSON object, as a proxy's error page is not."""
    try:
        body = await response.json(content_type=None)
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def proxy_for(url: str, given: str | None) -> str | None:
    """The one that was given, or else that of HTTPS_PROXY, unless NO_PROXY has the host."""
    target = URL(url)
    if given is None:
        if target.host in _LOOPBACK or urllib.request.proxy_bypass(target.host or ""):
            return None
        given = urllib.request.getproxies().get(target.scheme)
    if not given:
        return None
    try:
        proxy = URL(given if "://" in given else f"http://{given}")
    except (TypeError, ValueError):
        proxy = URL()
    if proxy.scheme not in ("http", "https") or not proxy.host:
        raise InvalidArgument("A channel's proxy must be an HTTP one, as in http://host:3128.")
    return str(proxy)

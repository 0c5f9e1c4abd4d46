"""Keeping a channel connected, and telling the operator when it is not, without its secrets."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterable, Iterator
from urllib.parse import quote

from loguru import logger

from retinue.channels._values import Unauthorized
from retinue.client.direct.surfaces import ChannelSurface
from retinue.model.errors import RetinueError, RetryAfter, Undeliverable
from retinue.model.ids import new_id
from retinue.model.records import ChannelState
from retinue.model.text import printable, storable
from retinue.policies import Retry
from retinue.policies.retry import delay_of

_BACKOFF = Retry(initial=0.25, cap=60)
_STEADY_S = 60.0  # A connection that has lasted this long starts the backoff anew.
_FIRST_ATTEMPT_S = 10.0
_MAX_DETAIL_CHARS = 500


class Connector:
    def __init__(
        self, name: str, listen: Callable[[], Awaitable[None]], secrets: Iterable[str]
    ) -> None:
        self.logs_refusal = True
        self._name = name
        self._listen = listen
        self._secrets = [form for each in secrets if each for form in (each, quote(each))]
        self._surface: ChannelSurface | None = None
        self._task: asyncio.Task[None] | None = None
        self._tried = asyncio.Event()
        self._connected_at: float | None = None

    def start(self, surface: ChannelSurface) -> asyncio.Task[None]:
        self._surface, self._tried = surface, asyncio.Event()
        self._task = asyncio.create_task(self._run())
        return self._task

    def stop_reporting(self) -> None:
        self._surface = None

    async def first_attempt(self) -> str | None:
        """Wait briefly for the first attempt. Returns the error if the token was refused."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._tried.wait(), _FIRST_ATTEMPT_S)
        assert self._surface is not None
        await self._surface.reported()
        return self._surface.health.detail if self._state == "failed" else None

    def connected(self) -> None:
        if self._state == "reconnecting":
            logger.info("The {} channel is connected.", self._name)
        self._connected_at = asyncio.get_running_loop().time()
        self._report("connected")

    def disconnected(self, why: str) -> None:
        why = self._cleaned(why)
        if self._state in ("connecting", "connected"):
            logger.warning("The {} channel is not connected, and keeps trying: {}", self._name, why)
        self._report("reconnecting", why)

    def describe(self, error: BaseException) -> str:
        """An error as a sentence without secrets. An SDK's may quote a URL that holds the token."""
        kind = "" if isinstance(error, RetinueError) else f"{type(error).__name__}: "
        return self._cleaned(f"{kind}{error}".removesuffix(": "))

    @contextlib.contextmanager
    def guarding(self) -> Iterator[None]:
        """Take secrets out of an error raised while showing an item, since it will be stored."""
        if self._state != "connected":
            raise RetryAfter(0)  # The supervisor has yet to hear. It will then hold the item.
        try:
            yield
        except RetryAfter:
            raise
        except Unauthorized as error:
            self._refused(error)
            raise RetryAfter(0) from None
        except Undeliverable as error:
            raise Undeliverable(self.describe(error)) from None
        except Exception as error:
            raise RetinueError(self.describe(error)) from None

    async def _run(self) -> None:
        failures, seed = 0, new_id("backoff")
        while True:
            self._connected_at, least = None, 0.0
            try:
                await self._listen()
                self._report("connecting")  # As the platform asked, so there is nothing to log.
            except Unauthorized as error:
                return self._refused(error)
            except Exception as error:
                least = error.seconds if isinstance(error, RetryAfter) else 0.0
                self.disconnected(self.describe(error))
            failures = 1 if self._was_steady() else failures + 1
            await asyncio.sleep(max(least, delay_of(_BACKOFF, failures, seed)))

    def _was_steady(self) -> bool:
        since = self._connected_at
        return since is not None and asyncio.get_running_loop().time() - since >= _STEADY_S

    def _refused(self, error: Unauthorized) -> None:
        detail = f"The {self._name} channel has stopped. {self.describe(error)}"
        if self.logs_refusal and self._state not in ("failed", None):
            logger.error("{}", detail)
        self._report("failed", detail)
        if self._task is not None:
            self._task.cancel()

    @property
    def _state(self) -> ChannelState | None:
        return None if self._surface is None else self._surface.health.state

    def _report(self, state: ChannelState, detail: str | None = None) -> None:
        if self._surface is not None and self._state != "failed":
            self._surface.report(state, detail)
            self._tried.set()

    def _cleaned(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        return printable(storable(text, _MAX_DETAIL_CHARS))

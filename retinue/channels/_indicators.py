"""The typing indicator of each route that has a turn running. It is best effort."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from loguru import logger

from retinue.client.api.routes import Route
from retinue.client.app import Retinue
from retinue.model.errors import RetinueError, RetryAfter
from retinue.model.principals import OPERATOR
from retinue.model.statuses import RESTING, Status
from retinue.protocol.tasks import Tasks

_REFRESH_S = 4.0  # Telegram's lasts for 5.
_QUICK_S = 0.25  # A reply that comes sooner needs none, and its calls would only slow that.


class Indicators:
    def __init__(
        self,
        app: Retinue,
        indicate: Callable[[str, bool], Awaitable[None]],
        describe: Callable[[Exception], str],
    ) -> None:
        self._app = app
        self._indicate = indicate
        self._describe = describe
        self._hints: dict[str, asyncio.Event] = {}
        self._tasks = Tasks()

    def look_at(self, key: str) -> None:
        if key not in self._hints:
            self._hints[key] = asyncio.Event()
            self._tasks.keep(asyncio.create_task(self._follow(key, self._hints[key])))
        self._hints[key].set()

    async def close(self) -> None:
        self._tasks.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _follow(self, key: str, hint: asyncio.Event) -> None:
        """Show typing while a turn runs. It reads the status, since a hint may be lost."""
        route, was_typing = self._app.route(key, principal=OPERATOR), False
        try:
            await asyncio.sleep(_QUICK_S)
            while True:
                hint.clear()
                is_running, is_typing = await _read(route)
                if is_typing or was_typing:
                    await self._show(key, is_typing)
                was_typing = is_typing
                if not is_running and not hint.is_set():
                    return
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(hint.wait(), _REFRESH_S)
        finally:
            del self._hints[key]

    async def _show(self, key: str, typing: bool) -> None:
        try:
            await self._indicate(key, typing)
        except RetryAfter as error:
            await asyncio.sleep(error.seconds)
        except Exception as error:
            logger.debug("No typing indicator on {!r}: {}", key, self._describe(error))


async def _read(route: Route) -> tuple[bool, bool]:
    """Whether a turn is under way, and whether it is the person who waits, and not the turn."""
    with contextlib.suppress(RetinueError):
        status = (await route.info(0)).status
        if status not in RESTING:
            return True, status is not Status.BLOCKED and not await route.prompts()
    return False, False

"""Reading what was written while a channel was away, where each chat has a history of its own.

One time is kept, up to which everything has been handled. A repeat beyond it counts once anyway.
"""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable

from loguru import logger

from retinue.channels._notes import Notes
from retinue.model.errors import RetryAfter, Undeliverable
from retinue.protocol.tasks import Tasks

MOST_IN_A_CHAT = 1_000
_UNTIL, _PLACE = "read_until", "place:"
_DAY_S = 24 * 3600
_FURTHEST_BACK_S = 7 * _DAY_S
_FORGET_AFTER_S = 90 * _DAY_S
_TRIES = 4
_TICK_S = 0.001  # The finest step of any platform's clock that a float is sure to hold.

Read = Callable[[str, float], Awaitable[None]]
"""Handles a place's messages after a time, in order, and calls `saw` with the time of each."""


class CatchUp:
    """Reads the messages that people wrote while the channel was not connected.

    A place is a chat or a thread, by whatever name the channel gives it.
    """

    def __init__(
        self, name: str, notes: Notes, read: Read, describe: Callable[[Exception], str]
    ) -> None:
        self._name = name
        self._notes = notes
        self._read = read
        self._describe = describe
        self._since: float | None = None  # While it is catching up.
        self._reads: dict[str, asyncio.Task[None]] = {}
        self._tasks = Tasks()
        self._unhandled: Counter[float] = Counter()  # The kept time stays before all of these.
        self._latest = 0.0
        self._warned: set[str] = set()

    def begin(self, find: Callable[[float], Awaitable[Iterable[str]]] | None = None) -> None:
        """On each new connection. `find(since)` names places beside those where people wrote."""
        self._tasks.cancel()
        self._reads, self._unhandled = {}, Counter()
        if (until := self._notes.get(_UNTIL)) is None:  # It has never run, so it missed nothing.
            self._since, self._latest = None, time.time()
        else:
            self._since = self._latest = max(until, time.time() - _FURTHEST_BACK_S)
        self._tasks.keep(asyncio.create_task(self._run(find)))

    async def close(self) -> None:
        self._tasks.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def saw(self, written_at: float) -> None:
        self._latest = max(self._latest, written_at)

    @contextlib.asynccontextmanager
    async def live(self, place: str, written_at: float) -> AsyncIterator[None]:
        """Around the handling of a message that has just come. It overtakes no earlier one."""
        unhandled = self._unhandled
        unhandled[written_at] += 1
        if self._since is not None:
            await asyncio.wait([self._reading(place, self._since)])
        yield  # If this raises, the message stays unhandled, and the next connection reads it.
        unhandled -= Counter([written_at])
        self.saw(written_at)
        await self._keep_time()

    async def remember(self, place: str) -> None:
        """A person who is served has written here."""
        await self._notes.keep(_PLACE + place, time.time() // _DAY_S * _DAY_S)

    async def _run(self, find: Callable[[float], Awaitable[Iterable[str]]] | None) -> None:
        if (since := self._since) is not None:
            places = await self._known_places()

            async def add_others() -> None:
                places.extend(await find(since) if find else ())

            await self._patiently(add_others, since)
            for place in places:
                await asyncio.wait([self._reading(place, since)])
            while reading := [each for each in self._reads.values() if not each.done()]:
                await asyncio.wait(reading)
            self._since, self._reads = None, {}
        await self._keep_time()

    async def _known_places(self) -> list[str]:
        """The most recently used first."""
        used = self._notes.under(_PLACE)
        for place in [each for each in used if used[each] < time.time() - _FORGET_AFTER_S]:
            await self._notes.keep(_PLACE + place, None)
            del used[place]
        return sorted(used, key=used.__getitem__, reverse=True)

    def _reading(self, place: str, since: float) -> asyncio.Task[None]:
        if place not in self._reads:
            reading = self._patiently(lambda: self._read(place, since), since)
            self._reads[place] = self._tasks.keep(asyncio.create_task(reading))
        return self._reads[place]

    async def _patiently(self, read: Callable[[], Awaitable[None]], since: float) -> None:
        failures = 0
        while True:
            try:
                return await read()
            except RetryAfter as error:
                await asyncio.sleep(error.seconds)
            except Undeliverable as error:
                return self._warn(error)
            except Exception as error:
                if (failures := failures + 1) == _TRIES:
                    self._unhandled[since + _TICK_S] += 1  # The next connection tries again.
                    return self._warn(error)
                await asyncio.sleep(failures)

    def _warn(self, error: Exception) -> None:
        if (why := self._describe(error)) not in self._warned:
            self._warned.add(why)
            text = "The {} channel cannot read all that was written while it was away: {}"
            logger.warning(text, self._name, why)

    async def _keep_time(self) -> None:
        if self._since is None:
            until = min([self._latest, *(each - _TICK_S for each in self._unhandled)])
            await self._notes.keep(_UNTIL, max(until, self._notes.get(_UNTIL, 0)))

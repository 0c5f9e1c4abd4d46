"""The app that the `retinue_app` fixture opens."""

import asyncio
import contextlib
import dataclasses
import time
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, Self

from retinue.client.app import deployment_of
from retinue.client.base.backend import ShowItem
from retinue.model.items import Item, Prompt
from retinue.model.text import check_name
from retinue.protocol.arguments import check_seconds, check_type
from retinue.protocol.due_times import check_moment
from retinue.protocol.tasks import awaited
from retinue.testing._holds import Hold, Holds
from retinue.testing._observed import ObservedApp
from retinue.testing._rig import Rig

_TICK_S = 0.001
_PATIENCE_S = 1.0  # How long real work may take before the clock starts to count it.


class TestApp(ObservedApp):
    """An inline app on virtual time, open inside `async with`.

    The clock stands still, but for `advance()` and for when the test awaits something that only a
    timer can bring: then it jumps to that timer. It starts at `now`, an aware datetime, or at the
    real time. The other arguments are those of `ObservedApp`.
    """

    __test__ = False  # Pytest would collect it, by its name.

    def __init__(self, agents: Any, *, now: datetime | None = None, **options: Any) -> None:
        super().__init__(agents, **options)
        self._rig, self._holds = Rig(None if now is None else check_moment("now", now)), Holds()
        code = dataclasses.replace(self._plan.code, hooks=(*self._plan.code.hooks, self._holds))
        self._plan = dataclasses.replace(self._plan, code=code, deploy=self._rig.deploy)
        self._showing = 0
        self._awaiting_prompts = 0
        self._driving = 0  # Calls under way that keep the clock to themselves.

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        pacer = asyncio.create_task(self._pace())
        if self._exit is not None:
            self._exit.push_async_callback(asyncio.wait, [pacer])
            self._exit.callback(pacer.cancel)
        return self

    @property
    def now(self) -> float:
        """The virtual time, as `ctx.now()` gives it."""
        return self._rig.now

    async def settle(self) -> None:
        """Return once all that can happen with the clock standing still has happened."""
        deployment_of(self).connection.check_open()
        with self._driven():
            while not await self._is_at_rest():
                await asyncio.sleep(_TICK_S)

    async def advance(self, seconds: float) -> None:
        """Move the clock forward, and settle at each timer on the way and at the end."""
        target = self.now + check_seconds("The time to advance", seconds)
        with self._driven():
            await self.settle()
            while self.now < target:
                await self._rig.set_clock(min(self._rig.next_alarm() or target, target))
                await self.settle()

    def hold(self, step_name: str, *, after: bool = False) -> Hold:
        """Keep steps of this name from running or, with `after`, from recording their outcome."""
        name = check_name("A step's name", step_name)
        return self._holds.add(Hold(name, after=check_type("after", after, bool)))

    async def crash(self) -> None:
        """Lose the supervisor and every worker at once, and go on from the store.

        Handles, routes and surfaces stay good. As with a lost node, no session uses a restart.
        """
        deployment_of(self).connection.check_open()
        await self._rig.crash()

    async def next_prompt(self) -> Prompt:
        self._awaiting_prompts += 1
        try:
            return await super().next_prompt()
        finally:
            self._awaiting_prompts -= 1

    def surface(
        self, show: ShowItem, routes: str | Iterable[str] = "*", approves: bool = True
    ) -> contextlib.AbstractAsyncContextManager[None]:
        async def counted(item: Item) -> None:
            self._showing += 1
            try:
                await awaited(show(item))
            finally:
                self._showing -= 1

        return super().surface(counted if callable(show) else show, routes, approves)

    @contextlib.contextmanager
    def _driven(self) -> Iterator[None]:
        self._driving += 1
        try:
            yield
        finally:
            self._driving -= 1

    async def _is_at_rest(self) -> bool:
        """Twice in a row, since a message may be between two of the places that are looked at."""
        marks = set()
        for _ in range(2):
            await self._rig.sync()
            if self._showing or deployment_of(self).connection._queue:
                return False
            if not self._rig.is_at_rest(self._holds.by_session()):
                return False
            marks.add(self._mark())
        return len(marks) == 1

    def _mark(self) -> tuple[int, ...]:
        return self._rig.calls, self._rig.state.seq, self._rig.state.event_seq

    def _test_waits(self) -> bool:
        waits = (
            deployment_of(self).connection._watchers or self._rig.watching or self._awaiting_prompts
        )
        return bool(waits or self._holds.is_awaited()) and not self._driving

    async def _pace(self) -> None:
        worked_s = 0.0
        while True:
            mark, since = self._mark(), time.monotonic()
            await asyncio.sleep(_TICK_S)
            if not self._test_waits():
                worked_s = 0
            elif self._showing or self._rig.runs_users_code(self._holds.by_session()):
                # Work that may never end must not stop the clock, or no timeout could cut it off.
                worked_s += time.monotonic() - since
                if worked_s >= _PATIENCE_S:
                    await self._rig.set_clock(self.now + worked_s)
                    worked_s = 0
            elif mark == self._mark() and await self._is_at_rest():
                worked_s = 0
                if self._test_waits() and mark == self._mark():
                    await self._rig.set_clock(self._rig.next_alarm() or self.now)

"""What every surface of a client does, whether it is attached to a supervisor or to a gateway."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from retinue.client.base.backend import ShowItem
from retinue.client.base.lifetime import Lifetime
from retinue.model.errors import InvalidArgument
from retinue.model.items import Item
from retinue.model.recent import Recent
from retinue.model.text import brief, check_name
from retinue.protocol.arguments import check_type
from retinue.protocol.tasks import awaited

LEAVING_S = 1.0


def check_surface(show: ShowItem, routes: str | Iterable[str], approves: bool) -> tuple[str, ...]:
    """Check the arguments of a surface, and return its globs."""
    if not callable(show):
        raise InvalidArgument(f"show must be an async function of one item, not {brief(show)}.")
    given = routes if isinstance(routes, Iterable) and not isinstance(routes, str) else [routes]
    globs = tuple(check_name("A glob of routes", each) for each in given)
    check_type("approves", approves, bool)
    return globs


class Display:
    """The items that one surface is showing, and those that it has shown lately."""

    def __init__(self, lifetime: Lifetime) -> None:
        self._lifetime = lifetime
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._shown: Recent[tuple[str, type, str], None] = Recent()

    def begin(self, item: Item, attempt: Callable[[], Coroutine[Any, Any, None]]) -> None:
        before = self._tasks.get(item.id)

        async def in_order() -> None:
            if before is not None:  # A prompt's closing never overtakes the prompt.
                await asyncio.wait([before])
            await attempt()

        def forget(ended: asyncio.Task[None]) -> None:
            if self._tasks.get(item.id) is ended:
                del self._tasks[item.id]

        self._tasks[item.id] = self._lifetime.spawn(in_order())
        self._tasks[item.id].add_done_callback(forget)

    async def once(self, item: Item, show: Callable[[], object]) -> None:
        """Show an item unless it was shown lately: a lost acknowledgement brings it again."""
        key = (item.id, type(item), item.route)
        if key not in self._shown:
            await awaited(show())
            self._shown.keep(key, None)

    async def finish(self) -> None:
        """Wait briefly for the items being shown, so that none is repeated. Cancel the rest."""
        tasks = list(self._tasks.values())
        try:
            if tasks:
                await asyncio.wait(tasks, timeout=LEAVING_S)
        finally:
            for task in tasks:
                task.cancel()

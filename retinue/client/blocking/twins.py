"""The blocking twins of the app, a route and a handle. Each call runs the async one."""

import asyncio
import contextlib
import functools
import inspect
import weakref
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar, Unpack, overload

from retinue.actors.definition.agents import Agent, AnyAgent
from retinue.client.api.client import Client
from retinue.client.api.handles import ClientHandle
from retinue.client.api.routes import Route
from retinue.client.api.runs import RunOptions
from retinue.client.blocking.portal import Portal
from retinue.model.errors import InvalidArgument
from retinue.model.items import Delta, Item
from retinue.model.records import Event
from retinue.model.sessions import Completion
from retinue.model.text import brief
from retinue.model.transcripts import Line
from retinue.protocol.arguments import check_seconds

P = ParamSpec("P")
T = TypeVar("T")
In = TypeVar("In")
Out = TypeVar("Out")

Show = Callable[[Item], object]


class _Twin:
    def __init__(self, portal: Portal, of_app: Callable[[Any], Any]) -> None:
        """`of_app` gives the async object. It is made for each call, since a fork ends one."""
        self._portal = portal
        self._of_app = of_app

    def _call(self, work: Callable[[Any], Awaitable[T]], timeout: float | None = None) -> T:
        async def in_time() -> T:
            async with asyncio.timeout(timeout):
                return await work(self._of_app(self._portal.app))

        return self._portal.call(in_time)

    def _get(self, work: Callable[[Any], T]) -> T:
        async def on_the_loop(own: Any) -> T:
            return work(own)

        return self._call(on_the_loop)

    @contextlib.contextmanager
    def _surface(self, show: Show, *arguments: Any) -> Iterator[None]:
        if not callable(show) or inspect.iscoroutinefunction(show):
            raise InvalidArgument(f"show must be a plain function of one item, not {brief(show)}.")

        async def in_a_thread(item: Item) -> None:
            await asyncio.to_thread(show, item)

        surface = self._get(lambda own: own.surface(in_a_thread, *arguments))
        self._portal.call(surface.__aenter__)
        try:
            yield
        finally:
            self._portal.call(lambda: surface.__aexit__(None, None, None))


def _blocking(
    method: Callable[Concatenate[Any, P], Awaitable[T]],
) -> Callable[Concatenate[Any, P], T]:
    @functools.wraps(method)
    def call(self: _Twin, /, *arguments: P.args, **options: P.kwargs) -> T:
        outcome: T = self._call(lambda own: getattr(own, method.__name__)(*arguments, **options))
        return outcome

    return call


class BlockingIterator(Generic[T]):
    """An iterator whose `for` loop waits for each new item. It ends when closed or dropped."""

    def __init__(self, portal: Portal, source: AsyncIterator[T]) -> None:
        self._portal = portal
        self._source = source
        self._reading: list[asyncio.Future[T]] = []  # One that has outlasted a timeout goes on.
        self._end = weakref.finalize(self, portal.call_soon, _ender(source, self._reading))
        self._end.atexit = False

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> T:
        return self.next()

    def next(self, timeout: float | None = None) -> T:
        """Wait for the next item. A `TimeoutError` loses no item, so you can call it again."""
        seconds = _seconds(timeout)
        try:
            return self._portal.call(lambda: self._next(seconds))
        except StopAsyncIteration:
            raise StopIteration from None

    async def _next(self, timeout: float | None) -> T:
        if not self._end.alive:
            raise StopAsyncIteration
        if not self._reading:
            self._reading.append(asyncio.ensure_future(anext(self._source)))
        if not (await asyncio.wait(self._reading, timeout=timeout))[0]:
            raise TimeoutError
        if not self._end.alive:
            raise StopAsyncIteration
        return self._reading.pop().result()

    def close(self) -> None:
        """Stop listening. A thread that waits for the next item leaves its loop."""
        self._end()


def _ender(source: Any, reading: list[asyncio.Future[Any]]) -> Callable[[], Awaitable[None]]:
    async def end() -> None:
        for each in reading:
            each.cancel()
        await asyncio.gather(*reading, return_exceptions=True)
        await source.aclose()

    return end


def _seconds(timeout: float | None) -> float | None:
    return None if timeout is None else check_seconds("timeout", timeout)


class BlockingHandle(_Twin, Generic[Out]):
    """A `Handle` whose calls block. Use `result()` in place of `await handle`."""

    def __init__(self, portal: Portal, id: str) -> None:
        super().__init__(portal, lambda app: app.session(id))
        self.id = id

    def __repr__(self) -> str:
        return f"<BlockingHandle {self.id}>"

    def result(self, timeout: float | None = None) -> Out:
        """Wait for the result, or raise `SessionFailed`. After a timeout, the work goes on."""
        result: Out = self._call(lambda handle: handle, _seconds(timeout))
        return result

    def completion(self, timeout: float | None = None) -> Completion[Out]:
        """Wait for the session to end, in success or failure. After a timeout, the work goes on."""
        return self._call(ClientHandle[Out].completion, _seconds(timeout))

    info = _blocking(ClientHandle.info)
    input = _blocking(ClientHandle.input)
    pause = _blocking(ClientHandle.pause)
    restart = _blocking(ClientHandle.restart)
    resume = _blocking(ClientHandle.resume)
    retry = _blocking(ClientHandle.retry)
    send = _blocking(ClientHandle.send)
    set_budget = _blocking(ClientHandle.set_budget)
    steer = _blocking(ClientHandle.steer)
    stop = _blocking(ClientHandle.stop)


class _WithPromptsAndSchedules(_Twin):
    answer = _blocking(Client.answer)
    prompts = _blocking(Client.prompts)
    schedules = _blocking(Client.schedules)
    pause_schedule = _blocking(Client.pause_schedule)
    resume_schedule = _blocking(Client.resume_schedule)
    trigger = _blocking(Client.trigger)
    unschedule = _blocking(Client.unschedule)


class BlockingRoute(_WithPromptsAndSchedules):
    """A `Route` whose calls block."""

    def __init__(self, portal: Portal, of_app: Callable[[Client], Route]) -> None:
        super().__init__(portal, of_app)
        self.key, self.principal = self._get(lambda route: (route.key, route.principal))

    def __repr__(self) -> str:
        return f"<BlockingRoute {self.key!r} as {self.principal!r}>"

    def follow(self, after: int = 0, *, partial: bool = True) -> BlockingIterator[Line]:
        """Yield the transcript's lines with a `seq` above `after`, and then each new one."""
        lines = self._get(lambda route: route.follow(after, partial=partial))
        return BlockingIterator(self._portal, lines)

    def stream(self) -> BlockingIterator[Delta]:
        """Yield what sessions on this route pass to `ctx.emit` from now on."""
        return BlockingIterator(self._portal, self._get(Route.stream))

    def surface(self, show: Show, approves: bool = True) -> contextlib.AbstractContextManager[None]:
        """Inside `with`, call `show(item)` in another thread for each item on this route."""
        return self._surface(show, approves)

    ask = _blocking(Route.ask)
    branch = _blocking(Route.branch)
    conversations = _blocking(Route.conversations)
    history = _blocking(Route.history)
    info = _blocking(Route.info)
    move_to = _blocking(Route.move_to)
    new = _blocking(Route.new)
    resume = _blocking(Route.resume)
    schedule = _blocking(Route.schedule)
    send = _blocking(Route.send)
    session_id = _blocking(Route.session_id)
    steer = _blocking(Route.steer)
    stop = _blocking(Route.stop)
    transcript = _blocking(Route.transcript)
    trust = _blocking(Route.trust)


class BlockingRetinue(_WithPromptsAndSchedules):
    """A `Retinue` whose calls block, and work from any thread. `Retinue.blocking` makes one.

    It is open inside `with`. Without one, it opens at its first call, and closes when the main
    thread ends.
    """

    def __init__(self, portal: Portal) -> None:
        super().__init__(portal, lambda app: app)

    def __enter__(self) -> Self:
        self._portal.reopen()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the app. A deployment that it opened is paused, and one that it joined runs on."""
        self._portal.close()

    def shutdown(self) -> None:
        """Pause unfinished work and end the deployment, even a detached one."""
        self._call(lambda app: app.shutdown())
        self.close()

    @overload
    def start(
        self, agent: Agent[In, Out], input: In, **options: Unpack[RunOptions]
    ) -> BlockingHandle[Out]: ...
    @overload
    def start(
        self, agent: Agent[None, Out], **options: Unpack[RunOptions]
    ) -> BlockingHandle[Out]: ...
    @overload
    def start(
        self, agent: str, input: Any = None, **options: Unpack[RunOptions]
    ) -> BlockingHandle[Any]: ...
    def start(
        self, agent: AnyAgent | str, input: Any = None, **options: Unpack[RunOptions]
    ) -> BlockingHandle[Any]:
        """Start a run, and return its handle once that is stored."""
        return self.session(self._call(lambda app: app.start(agent, input, **options)).id)

    @overload
    def run(self, agent: Agent[In, Out], input: In, **options: Unpack[RunOptions]) -> Out: ...
    @overload
    def run(self, agent: Agent[None, Out], **options: Unpack[RunOptions]) -> Out: ...
    @overload
    def run(self, agent: str, input: Any = None, **options: Unpack[RunOptions]) -> Any: ...
    def run(self, agent: Any, input: Any = None, **options: Unpack[RunOptions]) -> Any:
        """Start a run, and wait for its result. Raises `SessionFailed` if it has none."""
        return self._call(lambda app: app.run(agent, input, **options))

    def session(self, id: str) -> BlockingHandle[Any]:
        """Return the handle of the session with this id."""
        return BlockingHandle(self._portal, id)

    def route(
        self, key: str, *, principal: str, agent: AnyAgent | str | None = None
    ) -> BlockingRoute:
        """Return the route with this key, on which calls act as `principal`."""
        return BlockingRoute(self._portal, lambda x: x.route(key, principal=principal, agent=agent))

    def surface(
        self, show: Show, routes: str | Iterable[str] = "*", approves: bool = True
    ) -> contextlib.AbstractContextManager[None]:
        """Inside `with`, call `show(item)` in another thread for each item on these routes."""
        return self._surface(show, routes, approves)

    def watch(self, after: int = 0, session_id: str | None = None) -> BlockingIterator[Event]:
        """Yield the events whose `seq` is greater than `after`, and then each new one."""
        return BlockingIterator(self._portal, self._get(lambda app: app.watch(after, session_id)))

    check = _blocking(Client.check)
    dead_letters = _blocking(Client.dead_letters)
    events = _blocking(Client.events)
    grants = _blocking(Client.grants)
    health = _blocking(Client.health)
    prune = _blocking(Client.prune)
    redeliver = _blocking(Client.redeliver)
    revoke = _blocking(Client.revoke)
    scale = _blocking(Client.scale)
    schedule = _blocking(Client.schedule)
    sessions = _blocking(Client.sessions)
    usage = _blocking(Client.usage)

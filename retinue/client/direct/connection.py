"""A client's connection: commands go up in batches, and effects come down in order."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any, TypeVar

from retinue.client.base.backend import AS_OPERATOR
from retinue.client.base.lifetime import Lifetime
from retinue.client.direct import output
from retinue.model.errors import InvalidCall, Overloaded, RetinueError, error_for
from retinue.protocol import link
from retinue.protocol.client_commands import (
    NEW_WORK,
    NO_TERMS,
    ClientCommand,
    Requested,
    Terms,
    Watch,
)
from retinue.protocol.effects import Happened, Logged, Printed
from retinue.protocol.requests import ReadBlob, Request, Submit
from retinue.protocol.values import PART_CHARS, Caller, Refusal, Topic, is_blob

MAX_WAITING = 100_000
_COMMANDS_PER_CALL = 1_000
_CHARS_PER_CALL = 16 * 1024 * 1024

T = TypeVar("T")


class Connection(Lifetime):
    def __init__(self, id: str, port: link.Port) -> None:
        super().__init__()
        self.id = id
        self.handlers: dict[type, Callable[[Any], None]] = {
            Happened: self._happened,
            Printed: output.print_text,
            Logged: output.log,
        }
        # A new supervisor knows nothing of what this client subscribed to. These say it again.
        self.on_new_stream: list[Callable[[], object]] = [self._watch_again]
        self._port = port
        self._inbox = link.Inbox(id, is_worker=False, on_new_stream=self._resubscribe)
        self._queue: list[tuple[Requested, asyncio.Future[Any]]] = []
        self._stirred = asyncio.Event()
        self._watchers: dict[Topic, list[asyncio.Future[Happened]]] = {}
        self.spawn(self._guard(self._push))
        self.spawn(self._guard(self._pull))

    def submit(
        self,
        command: ClientCommand,
        caller: Caller = AS_OPERATOR,
        *,
        once: str | None = None,
        terms: Terms = NO_TERMS,
    ) -> asyncio.Future[Any]:
        """Queue a command, in order. With an id in `once`, a repeat of it does nothing.

        One with `terms` is a gateway's, whose callers expect no order among each other. If it is
        long, it goes by itself, so that none of them waits while it is stored.
        """
        self.check_open()
        if len(self._queue) >= MAX_WAITING and isinstance(command, NEW_WORK):
            raise Overloaded(
                f"{MAX_WAITING:,} calls are already waiting. Await some of them first."
            )
        request = Requested(once, self.id, caller, command, terms)
        if terms is not NO_TERMS and _chars(request) > PART_CHARS:
            return asyncio.ensure_future(self._submit_alone(request))
        reply = self._loop.create_future()
        self._queue.append((request, reply))
        self._stirred.set()
        return reply

    async def _submit_alone(self, request: Requested) -> Any:
        [reply] = await self.ask(Submit([request]))
        if isinstance(reply, Refusal):
            raise error_for(*reply)
        return reply

    def post(self, command: ClientCommand) -> None:
        """Queue a command whose reply nobody needs."""
        if self._closed is None:
            self.submit(command)

    async def ask(self, request: Request[T]) -> T:
        try:
            return await self.run(lambda: link.ask(self._port, request))
        except link.Gone as gone:
            raise self._closed or _lost(gone) from None

    async def watch(self, topic: Topic) -> Happened:
        happened = await self.await_outcome(topic)
        return happened._replace(payload=await self.text_of(happened.payload))

    async def await_outcome(self, topic: Topic) -> Happened:
        """As `watch`, but a long payload is still a reference, for `text_of`."""
        future: asyncio.Future[Happened] = self._loop.create_future()
        self._subscribe(topic)
        self._watchers.setdefault(topic, []).append(future)
        future.add_done_callback(lambda _: self._unwatch(topic, future))
        return await future

    async def text_of(self, payload: str | None) -> str | None:
        return await self.ask(ReadBlob(payload or "")) if is_blob(payload) else payload

    async def drain(self) -> None:
        """Take the effects that are already waiting, such as the last lines that agents printed."""
        self._receive(await self.ask(replace(self._inbox.poll(), wait=False)))

    async def close(self) -> None:
        self._fail(_closed())
        if self._tasks:
            await asyncio.wait(list(self._tasks), timeout=1)

    def _fail(self, error: RetinueError) -> None:
        if self._closed is not None:
            return
        self._closed = error
        watching = [future for futures in self._watchers.values() for future in futures]
        for future in [*(reply for _, reply in self._queue), *watching]:
            _reject(future, error)
        self._tasks.cancel()

    async def _guard(self, pump: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            await pump()
        except asyncio.CancelledError:
            # As when `asyncio.run` ends and cancels every task. No reply can come any more, so
            # whoever is still leaving an `async with` must not wait for one.
            self._fail(_closed())
            raise
        except RetinueError as error:
            self._fail(error)
        except Exception as error:
            self._fail(_lost(error))

    async def _push(self) -> None:
        while True:
            await self._stirred.wait()
            batch = self._next_batch()
            replies = await link.ask(self._port, Submit([request for request, _ in batch]))
            del self._queue[: len(batch)]
            if not self._queue:
                self._stirred.clear()
            for (_, future), reply in zip(batch, replies, strict=True):
                if isinstance(reply, Refusal):
                    _reject(future, error_for(*reply))
                elif not future.done():
                    future.set_result(reply)

    def _next_batch(self) -> list[tuple[Requested, asyncio.Future[Any]]]:
        batch, chars = self._queue[:_COMMANDS_PER_CALL], 0
        for count, (request, _) in enumerate(batch, 1):
            chars += _chars(request)
            if chars > _CHARS_PER_CALL:
                return batch[:count]
        return batch

    async def _pull(self) -> None:
        while True:
            self._receive(await link.ask(self._port, self._inbox.poll()))

    def _receive(self, reply: Any) -> None:
        for effect in self._inbox.accept(reply):
            self.handlers[type(effect)](effect)

    def _resubscribe(self) -> None:
        for say_again in self.on_new_stream:
            say_again()

    def _subscribe(self, topic: Topic) -> None:
        def check(reply: asyncio.Future[Any]) -> None:
            if not reply.cancelled() and (error := reply.exception()) is not None:
                for future in self._watchers.get(topic, ()):
                    _reject(future, error)

        self.submit(Watch(topic)).add_done_callback(check)

    def _watch_again(self) -> None:
        for topic in self._watchers:
            self._subscribe(topic)

    def _unwatch(self, topic: Topic, future: asyncio.Future[Happened]) -> None:
        self._watchers[topic].remove(future)
        if not self._watchers[topic]:
            del self._watchers[topic]

    def _happened(self, happened: Happened) -> None:
        for future in self._watchers.get(happened.topic, ()):
            if not future.done():
                future.set_result(happened)


def _chars(request: Requested) -> int:
    return sum(len(each) for each in request.command if isinstance(each, str))


def _closed() -> RetinueError:
    return InvalidCall("The app is closed. Its unfinished work is paused.", "closed")


def _lost(cause: Exception) -> RetinueError:
    return RetinueError(
        "The supervisor is gone for good, most likely with its Ray cluster. Nothing is lost: open "
        f"the same store again to go on. ({cause})",
        "supervisor_lost",
    )


def _reject(future: asyncio.Future[Any], error: BaseException) -> None:
    if not future.done():
        future.set_exception(error)
        future.exception()  # Its waiter may have gone, which is no reason for asyncio to warn.

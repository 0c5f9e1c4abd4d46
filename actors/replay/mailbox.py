"""A turn's side of its mailbox.

A read is never cancelled: what it brings waits here until agent code is really handed it, and only
then is the supervisor told that it is used. So a timeout or a cancellation loses no message.
"""

import asyncio
from typing import Any, NoReturn, Protocol

from retinue.actors.definition.registry import Registry
from retinue.actors.errors import blocks
from retinue.actors.replay.journal import Journal, resolve
from retinue.model.codec import from_json
from retinue.model.errors import InvalidPayload
from retinue.model.messages import Mail, Message, Notice, Process, UserMessage, WebhookEvent
from retinue.model.principals import restore_principal
from retinue.protocol.completions import read_completion
from retinue.protocol.session_commands import (
    Block,
    Receive,
    SessionCommand,
    TakeSteers,
    Use,
)
from retinue.protocol.values import EncodedMessage, Entry, MessageKind


class MailboxHost(Protocol):
    journal: Journal

    @property
    def registry(self) -> Registry: ...
    def send(self, command: SessionCommand) -> None: ...
    async def block(self, block: Block) -> NoReturn: ...


class Mailbox:
    def __init__(self, host: MailboxHost) -> None:
        self._host = host
        self._messages: dict[str, EncodedMessage] = {}
        self._steers: list[tuple[str, str]] = []
        self._spent: set[str] = set()
        self._readers: list[asyncio.Future[None]] = []
        self._is_reading = False

    async def take_steers(self) -> list[str]:
        journal = self._host.journal
        done = journal.loop.create_future()

        def arrive(entry: Entry) -> None:
            self._steers += entry.data
            resolve(done, None)

        journal.submit("take_steers", TakeSteers(), arrive)
        await done
        steers, self._steers = self._steers, []
        if steers:
            self._host.send(Use(tuple(id for id, _ in steers)))
        return [text for _, text in steers]

    async def receive(self, timeout: float | None) -> Message:
        if not self._messages:
            await self._wait(timeout)
        message = next(iter(self._messages.values()))
        self.use(message.id)
        try:
            return read_message(message, self._host.registry)
        except InvalidPayload as error:
            await self._host.block(blocks.for_misfit("A message", error))

    async def _wait(self, timeout: float | None) -> None:
        loop = self._host.journal.loop
        self._read()  # Before the timer, so that even a timeout of 0 finds what is already there.
        expired = loop.create_future()
        timer = None if timeout is None else loop.call_later(timeout, resolve, expired, None)
        expired.add_done_callback(lambda _: self._wake_readers())
        try:
            while not self._messages:
                if expired.done():
                    raise TimeoutError(f"No message came within {timeout:g} s.")
                self._read()
                self._readers.append(loop.create_future())
                await self._readers[-1]
        finally:
            if timer is not None:
                timer.cancel()

    def _read(self) -> None:
        if not self._is_reading:
            self._is_reading = True
            self._host.journal.submit("receive", Receive(), self._arrive)

    def _arrive(self, entry: Entry) -> None:
        self._is_reading = False
        if (reuse := self._host.journal.reuse) is not None and reuse.mail.is_premature(entry):
            self._wake_readers()  # They read on. The child reports again when it is asked for.
            return
        id, kind, data = entry.data
        self.offer(EncodedMessage(id, kind, data, entry.payload))

    def offer(self, message: EncodedMessage) -> None:
        if message.id not in self._spent:
            self._messages[message.id] = message
        self._wake_readers()

    def _wake_readers(self) -> None:
        readers, self._readers = self._readers, []
        for reader in readers:
            resolve(reader, None)

    def use(self, message_id: str) -> None:
        self.forget(message_id)
        self._host.send(Use((message_id,)))

    def forget(self, message_id: str) -> None:
        self._messages.pop(message_id, None)
        self._spent.add(message_id)


def read_message(message: EncodedMessage, registry: Registry) -> Message:
    data = message.data
    if message.kind == MessageKind.COMPLETION:
        return read_completion(data, message.payload, registry.decode_result)
    payload: Any = None if message.payload is None else from_json(message.payload)
    if message.kind == MessageKind.MAIL and "webhook" in data:
        return WebhookEvent(data["webhook"], data["delivery"], data["type"], payload)
    if message.kind == MessageKind.MAIL:
        return Mail(data["sender"], payload)
    if message.kind == MessageKind.NOTICE:
        process = Process(data["id"], running=False) if payload is None else Process(**payload)
        return Notice(process, data["origin"], lost=payload is None)
    principal = restore_principal(data["principal"])
    return UserMessage(data["text"], principal, payload or [], *data.get("scheduled", ()))

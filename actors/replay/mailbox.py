"""A turn's side of its mailbox.

A read is never cancelled: what it brings waits here until agent code is really handed it, and only
then is the supervisor told that it is used. So a timeout or a cancellation loses no message.
"""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Any

from retinue.actors.definition.registry import Registry
from retinue.actors.replay.journal import resolve
from retinue.model.codec import from_json
from retinue.model.errors import InvalidPayload
from retinue.model.messages import Mail, Message, Notice, Process, UserMessage
from retinue.model.principals import restore_principal
from retinue.protocol.completions import read_completion
from retinue.protocol.session_commands import Receive, TakeSteers, Use
from retinue.protocol.values import Entry, Letter, LetterKind

if TYPE_CHECKING:
    from retinue.actors.session.session import Session


class Mailbox:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._letters: dict[str, Letter] = {}
        self._steers: list[tuple[str, str]] = []
        self._spent: set[str] = set()
        self._readers: list[asyncio.Future[None]] = []
        self._is_reading = False

    async def take_steers(self) -> list[str]:
        journal = self._session.journal
        done = journal.loop.create_future()

        def arrive(entry: Entry) -> None:
            self._steers += entry.data
            resolve(done, None)

        journal.submit("take_steers", TakeSteers(), arrive)
        await done
        steers, self._steers = self._steers, []
        if steers:
            self._session.send(Use(tuple(id for id, _ in steers)))
        return [text for _, text in steers]

    async def receive(self, timeout: float | None) -> Message:
        if not self._letters:
            await self._wait(timeout)
        letter = next(iter(self._letters.values()))
        self.use(letter.id)
        try:
            return read_message(letter, self._session.host.registry)
        except InvalidPayload as error:
            await self._session.misfit("A message", error)

    async def _wait(self, timeout: float | None) -> None:
        loop = self._session.journal.loop
        self._read()  # Before the timer, so that even a timeout of 0 finds what is already there.
        expired = loop.create_future()
        timer = None if timeout is None else loop.call_later(timeout, resolve, expired, None)
        expired.add_done_callback(lambda _: self._wake_readers())
        try:
            while not self._letters:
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
            self._session.journal.submit("receive", Receive(), self._arrive)

    def _arrive(self, entry: Entry) -> None:
        self._is_reading = False
        id, kind, data = entry.data
        self.offer(Letter(id, kind, data, entry.payload))

    def offer(self, letter: Letter) -> None:
        if letter.id not in self._spent:
            self._letters[letter.id] = letter
        self._wake_readers()

    def _wake_readers(self) -> None:
        readers, self._readers = self._readers, []
        for reader in readers:
            resolve(reader, None)

    def use(self, letter_id: str) -> None:
        self.forget(letter_id)
        self._session.send(Use((letter_id,)))

    def forget(self, letter_id: str) -> None:
        self._letters.pop(letter_id, None)
        self._spent.add(letter_id)


def read_message(letter: Letter, registry: Registry) -> Message:
    data = letter.data
    if letter.kind == LetterKind.COMPLETION:
        return read_completion(data, letter.payload, registry.decode_result)
    payload: Any = None if letter.payload is None else from_json(letter.payload)
    if letter.kind == LetterKind.MAIL:
        return Mail(data["sender"], payload)
    if letter.kind == LetterKind.NOTICE:
        process = Process(data["id"], running=False) if payload is None else Process(**payload)
        return Notice(process, data["origin"], lost=payload is None)
    return UserMessage(data["text"], restore_principal(data["principal"]), payload or [])

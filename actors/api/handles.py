"""Handles inside a turn. Each of their calls goes through the journal."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from retinue.actors.api.host import ContextHost
from retinue.actors.errors import blocks
from retinue.actors.replay.journal import checked, resolve
from retinue.actors.steps import calls, steps
from retinue.model.codec import PLAIN, encode
from retinue.model.digest import digest
from retinue.model.errors import InvalidPayload
from retinue.model.handles import Handle
from retinue.model.ids import derived_id, report_id
from retinue.model.sessions import Completion, Info, Receipt
from retinue.model.text import check_name, is_name
from retinue.protocol.arguments import check_count, check_type
from retinue.protocol.completions import read_completion
from retinue.protocol.requests import ReadInfo
from retinue.protocol.session_commands import (
    Join,
    RestartBlocked,
    Send,
    SessionCommand,
    Steer,
    Stop,
)
from retinue.protocol.values import EncodedMessage, Entry, EntryKind, MessageKind

T = TypeVar("T")


class TurnHandle(Handle[T]):
    """The handle of a background child, or of a session known by its id."""

    __slots__ = ("_entry", "_host")

    def __init__(self, host: ContextHost, id: str) -> None:
        self.id = id
        self._host = host
        self._entry: Entry | None = None  # The one that carries its completion.

    def _hear(self, entry: Entry) -> None:
        if entry.data is not None:  # A background spawn's outcome is empty unless it was refused.
            self._entry = entry

    def _check(self, what: str) -> None:
        self._host.check_in_turn(what)
        check_name("A session's id", self.id)

    async def completion(self) -> Completion[T]:
        self._check("Awaiting a handle")
        entry = self._entry or await self._join()
        self._host.mailbox.use(report_id(self.id))
        return await self._read(entry)

    async def _join(self) -> Entry:
        journal = self._host.journal
        future = journal.loop.create_future()

        def arrive(entry: Entry) -> None:
            if future.cancelled():
                self._give_back(entry)
            resolve(future, entry)

        operation = journal.submit(f"await {self.id}", Join(self.id), arrive)
        try:
            entry: Entry = await future
        except asyncio.CancelledError:
            if not future.cancelled():
                self._give_back(future.result())
            journal.abandon(operation, hear_anyway=True)
            raise
        self._entry = self._entry or checked(entry)
        return self._entry

    def _give_back(self, entry: Entry) -> None:
        """Nobody waits for this completion any more, so `receive` may have it."""
        if entry.kind == EntryKind.VALUE and entry.data.get("owner") == self._host.id:
            message = EncodedMessage(
                report_id(self.id), MessageKind.COMPLETION, entry.data, entry.payload
            )
            self._host.mailbox.offer(message)

    async def _read(self, entry: Entry, index: int | None = None) -> Completion[T]:
        registry = self._host.registry
        try:
            return read_completion(entry.data, entry.payload, registry.decode_result, index)
        except InvalidPayload as error:
            await self._host.block(blocks.for_misfit("A child's result", error))

    async def steer(self, text: str) -> Receipt:
        self._host.check_in_turn("handle.steer")
        call = f"steer {self.id}({digest(check_type('A steer', text, str))})"
        if not is_name(self.id):
            id = derived_id("st", self._host.key, self._host.journal.next_number)
            return Receipt(id, False, "unknown_session")
        id = self._host.journal.next_id("st", call)
        reason = await self._perform(call, Steer(id, self.id, text))
        return Receipt(id, reason is None, reason)

    async def send(self, payload: Any) -> Receipt:
        self._check("Sending mail")
        text = encode(PLAIN, payload, what="The mail", limit=self._host.max_payload_bytes)
        call = f"send {self.id}({digest(payload)})"
        id = self._host.journal.next_id("m", call)
        reason = await self._perform(call, Send(id, self.id, text))
        return Receipt(id, reason is None, reason)

    async def _perform(self, call: str, command: SessionCommand) -> str | None:
        entry = await self._host.journal.outcome(call, command)
        code = entry.data["code"] if entry.kind == EntryKind.ERROR else entry.data
        if code == "unknown_session" and self._entry is not None:
            return "finished"  # Its spawn was refused, so the supervisor never knew it.
        reason: str | None = checked(entry).data
        return reason

    async def stop(self) -> None:
        self._check("handle.stop")
        if self._entry is None:
            await self._perform(f"stop {self.id}", Stop(self.id))

    async def restart(self) -> None:
        self._check("handle.restart")
        await self._host.journal.perform(f"restart {self.id}", RestartBlocked(self.id))

    async def info(self, depth: int = 1) -> Info:
        self._check("handle.info")
        request = ReadInfo(self.id, check_count("depth", depth), reader_id=self._host.id)
        codec = calls.codec_of(Info)
        step = steps.Step(self._host, "info", self._host.ask, (request,), codec, hooked=False)
        info: Info = await step.perform((self.id, depth))
        return info


class ChildHandle(TurnHandle[T]):
    """The handle of a child in the foreground, whose completion is the outcome of its spawn."""

    __slots__ = ("_listeners",)

    def __init__(self, host: ContextHost, id: str) -> None:
        super().__init__(host, id)
        self._listeners: list[Callable[[], object]] = []

    def _hear(self, entry: Entry) -> None:
        self._entry = entry
        listeners, self._listeners = self._listeners, []
        for listener in listeners:
            listener()

    async def completion(self) -> Completion[T]:
        self._host.check_in_turn("Awaiting a handle")
        while self._entry is None:
            future = self._host.journal.loop.create_future()
            self._listeners.append(lambda future=future: resolve(future, None))  # type: ignore[misc]
            await future
        return await self._read(self._entry)

    async def _completion_at(self, index: int) -> Completion[T]:
        """The completion of a child of `ctx.map` that has ended, with its input's index."""
        self._host.check_in_turn("Reading ctx.map")
        assert self._entry is not None
        return await self._read(self._entry, index)

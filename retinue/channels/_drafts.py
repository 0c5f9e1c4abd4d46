"""A reply that grows in the chat as it streams. The committed reply then takes its messages over.

A draft is best effort. Its messages have one owner at a time: a note until the reply comes, and
then the reply's bookmark. A crash in between leaves a draft standing, and never loses a reply.
"""

import asyncio
import contextlib
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from loguru import logger

from retinue.channels import _markdown
from retinue.channels._formatted import Formatted, Pages
from retinue.channels._notes import Notes
from retinue.client.app import Retinue
from retinue.model.codec import from_json
from retinue.model.errors import NotFound, RetinueError, RetryAfter, Undeliverable
from retinue.model.ids import is_child_id, new_id, short_digest
from retinue.model.items import Said
from retinue.model.principals import OPERATOR
from retinue.model.recent import Recent
from retinue.model.statuses import RESTING
from retinue.model.text import printable
from retinue.protocol.effects import Drafted
from retinue.protocol.tasks import Tasks

_NOTE = "draft:"
_MAX_MESSAGES = 5
_GRACE_S = 2.0  # For the reply of a turn that has ended to arrive.
_CALL_S = 10.0
_REMOVED = Formatted.literal("\u2026")


class Canvas(Protocol):
    @property
    def max_length(self) -> int: ...
    @property
    def edits_per_minute(self) -> float: ...
    def edit_pause(self, route: str, edits: int) -> float | None: ...
    def formatted_length(self, text: Formatted) -> int: ...
    async def send_formatted(self, route: str, text: Formatted, key: str) -> str: ...
    async def edit_formatted(self, route: str, message_id: str, text: Formatted) -> None: ...
    async def delete(self, route: str, message_id: str) -> None: ...


@dataclass(eq=False)
class _Draft:
    route: str
    turn_id: str
    messages: list[str] = field(default_factory=list)
    attempt: int = 0
    markdown: bool = False
    text: str = ""
    unkept: int = 0  # How many characters followed `text`, beyond what a draft shows.
    drawn: str = ""  # The text that its messages show in full.
    edits: int = 0
    is_refused: bool = False
    is_overtaken: bool = False  # A later turn is streaming on its route.
    nonce: str = field(default_factory=lambda: new_id("draft"))
    last_key: str = ""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    task: asyncio.Task[None] | None = None

    def add(self, text: str, most: int) -> None:
        room = 0 if self.unkept else most - len(self.text)
        self.text += text[:room]
        self.unkept += len(text[room:])

    def discard(self, count: int) -> None:
        left = max(0, len(self.text) + self.unkept - count)
        self.text, self.unkept = self.text[:left], max(0, left - len(self.text))


class Drafts:
    def __init__(
        self,
        app: Retinue,
        canvas: Canvas,
        notes: Notes,
        guarding: Callable[[], contextlib.AbstractContextManager[None]],
    ) -> None:
        self._app = app
        self._canvas = canvas
        self._notes = notes
        self._guarding = guarding
        self._by_turn: dict[str, _Draft] = {}
        self._shown: Recent[tuple[str, str], int] = Recent()  # The hash of each message's text.
        self._next_call = 0.0
        self._tasks = Tasks()

    def recover(self) -> None:
        """Take up the drafts that an earlier process left in the chats."""
        for turn_id, note in self._notes.under(_NOTE).items():
            self._begin(_Draft(note["route"], turn_id, [*note["messages"]]))

    async def close(self) -> None:
        self._tasks.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._by_turn.clear()

    def extend(self, drafted: Drafted) -> None:
        delta, payload = drafted.delta, from_json(drafted.delta.text)
        if (draft := self._by_turn.get(delta.turn_id)) is None:
            if not isinstance(payload, str):
                return
            for earlier in self._on(delta.route):
                earlier.is_overtaken = True
            draft = self._begin(_Draft(delta.route, delta.turn_id))
        if draft.attempt != delta.attempt:
            draft.attempt, draft.text, draft.unkept = delta.attempt, "", 0
        draft.markdown = drafted.markdown
        match payload:
            case str(text):
                draft.add(text, _MAX_MESSAGES * self._canvas.max_length)
            case {"discard": int(count)}:  # An LLM agent takes back what a failed request streamed.
                draft.discard(count)

    async def take(self, route: str, said: Said) -> list[str]:
        """End the draft that this output replaces, and give its messages to the caller."""
        draft = self._by_turn.get(said.turn_id)
        if draft is None or draft.route != route or is_child_id(said.session_id):
            return []
        return await self._end(draft)

    async def withdraw(self, route: str) -> None:
        """Take a route's drafts down, so that their replies come below what is posted next."""
        for draft in self._on(route):
            for id in await self._end(draft):
                await self.remove(route, id)

    async def rewrite(self, route: str, message_id: str, text: Formatted) -> None:
        if self._shown.pop((route, message_id), None) != hash(text):
            await self._canvas.edit_formatted(route, message_id, text)
        self._shown.keep((route, message_id), hash(text))

    async def remove(self, route: str, message_id: str) -> None:
        """Best effort. Where a bot may not delete its message, it empties it."""
        with contextlib.suppress(RetinueError), self._guarding():
            try:
                await self._canvas.delete(route, message_id)
            except Undeliverable:
                await self._canvas.edit_formatted(route, message_id, _REMOVED)

    def _on(self, route: str) -> list[_Draft]:
        return [each for each in self._by_turn.values() if each.route == route]

    def _begin(self, draft: _Draft) -> _Draft:
        self._by_turn[draft.turn_id] = draft
        draft.task = self._tasks.keep(asyncio.create_task(self._follow(draft)))
        return draft

    async def _end(self, draft: _Draft) -> list[str]:
        async with draft.lock:  # A message that is on its way must be counted.
            if self._by_turn.get(draft.turn_id) is not draft:
                return []
            await self._notes.keep(_NOTE + draft.turn_id, None)
            del self._by_turn[draft.turn_id]
            if draft.task is not None and draft.task is not asyncio.current_task():
                draft.task.cancel()
            return draft.messages

    async def _follow(self, draft: _Draft) -> None:
        was_over = False
        while True:
            pause = None if draft.is_refused else self._canvas.edit_pause(draft.route, draft.edits)
            await asyncio.sleep(_GRACE_S if pause is None or was_over else pause)
            try:
                is_over = await self._is_over(draft)
                if is_over and was_over:  # No reply is coming, as after /stop.
                    for id in await self._end(draft):
                        await self.remove(draft.route, id)
                    return
                was_over = is_over
                if not is_over and pause is not None and draft.text != draft.drawn:
                    await self._wait_for_turn()
                    async with draft.lock:
                        await self._grow(draft)
            except RetryAfter as error:
                await asyncio.sleep(error.seconds)
            except RetinueError as error:
                draft.is_refused = isinstance(error, Undeliverable)
                logger.debug("No draft on {!r}: {}", draft.route, error)

    async def _is_over(self, draft: _Draft) -> bool:
        with self._guarding():  # While the channel is away, so is the reply.
            try:
                info = await self._app.route(draft.route, principal=OPERATOR).info(0)
            except NotFound:
                return True
        return draft.is_overtaken or info.status in RESTING

    async def _wait_for_turn(self) -> None:
        """All drafts together keep to the platform's rate."""
        now = asyncio.get_running_loop().time()
        due = max(now, self._next_call)
        self._next_call = due + 60 / self._canvas.edits_per_minute
        await asyncio.sleep(due - now)

    async def _grow(self, draft: _Draft) -> None:
        """Bring the first message that is behind up to date."""
        source, canvas = draft.text, self._canvas
        text = printable(source, lines=True).rstrip()
        parsed = await _markdown.parse_aside(text) if draft.markdown else Formatted.literal(text)
        pages = Pages(parsed, canvas.max_length, canvas.formatted_length).after(0)
        parts = (part for part, _ in itertools.islice(pages, _MAX_MESSAGES) if part.blocks)
        for id, part in itertools.zip_longest(list(draft.messages), parts):
            if part is not None and (
                id is None or self._shown.get((draft.route, id)) != hash(part)
            ):
                draft.edits += 1
                with self._guarding():
                    async with asyncio.timeout(_CALL_S):
                        await self._show(draft, id, part)
                return
        draft.drawn = source

    async def _show(self, draft: _Draft, id: str | None, part: Formatted) -> None:
        if id is not None:
            await self.rewrite(draft.route, id, part)
            return
        key = short_digest(f"{draft.nonce}:{len(draft.messages)}")
        is_repeat, draft.last_key = key == draft.last_key, key
        draft.messages.append(await self._canvas.send_formatted(draft.route, part, key))
        if not is_repeat:  # A repeat may have found the message of the first try, with its text.
            self._shown.keep((draft.route, draft.messages[-1]), hash(part))
        note = {"route": draft.route, "messages": [*draft.messages]}
        await self._notes.keep(_NOTE + draft.turn_id, note)

"""Items as a platform's messages. A bookmark after each lets a later attempt go on from there."""

import contextlib
from collections.abc import Sequence
from typing import Protocol

from retinue.channels import _prompts
from retinue.channels._parts import split
from retinue.channels._values import Button
from retinue.client.direct.surfaces import ItemBookmark
from retinue.model.errors import Undeliverable
from retinue.model.ids import short_digest
from retinue.model.items import Item, Prompt, PromptClosed, Said
from retinue.model.text import printable


class Outlet(Protocol):
    @property
    def max_length(self) -> int: ...
    def length(self, text: str) -> int: ...
    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str: ...
    async def edit(self, route: str, message_id: str, text: str) -> None: ...


class Courier:
    """Sends items. A bookmark is kept by route, since an item may follow its conversation."""

    def __init__(self, outlet: Outlet) -> None:
        self.moved: dict[str, str] = {}
        self._outlet = outlet

    async def show(self, item: Item, bookmark: ItemBookmark) -> None:
        route = self.moved.get(item.route, item.route)
        if isinstance(item, Said):
            await self._say(route, item, bookmark)
        elif isinstance(item, Prompt):
            await self._ask(route, item, bookmark)
        else:
            await self._close(item, bookmark)

    async def _say(self, route: str, said: Said, bookmark: ItemBookmark) -> None:
        text = printable(said.text, lines=True).rstrip()
        if not text and said.payload is not None:
            raise Undeliverable("It has a payload and no text, and a chat shows only text.")
        sent = (bookmark.value or {}).get(said.route, 0)
        for part in split(text, self._outlet.max_length, self._outlet.length, sent):
            if part.strip():
                await self._outlet.send(route, part, (), _key(said, route, sent))
            sent += len(part)
            if sent < len(text):  # The acknowledgement tells of the last.
                await bookmark.keep({said.route: sent})

    async def _ask(self, route: str, prompt: Prompt, bookmark: ItemBookmark) -> None:
        parts, buttons = _prompts.lay_out(prompt, self._outlet.max_length, self._outlet.length)
        layout, entry = short_digest("".join(parts)), (bookmark.value or {}).get(route, {})
        if "message" in entry:
            return
        # Its wording changes when the person leaves its conversation. Half of each would not do.
        sent = entry["sent"] if entry.get("layout") == layout else 0
        for count, part in enumerate(parts[sent:], sent + 1):
            is_last, key = count == len(parts), _key(prompt, route, f"{layout}:{count}")
            id = await self._outlet.send(route, part, buttons if is_last else (), key)
            entry = {"message": id, "text": part} if is_last else {"sent": count, "layout": layout}
            await bookmark.keep({**(bookmark.value or {}), route: entry})

    async def _close(self, closed: PromptClosed, bookmark: ItemBookmark) -> None:
        closing = _prompts.closing(closed.decision, self._outlet.length)
        for route, entry in (bookmark.value or {}).items():
            if "message" in entry:
                with contextlib.suppress(Undeliverable):  # It was deleted, or its chat is gone.
                    await self._outlet.edit(route, entry["message"], entry["text"] + closing)


def _key(item: Item, route: str, part: object) -> str:
    return short_digest(f"{item.id}:{route}:{part}")

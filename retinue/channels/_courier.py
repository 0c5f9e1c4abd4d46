"""Items as a platform's messages. A bookmark after each lets a later attempt go on from there."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from loguru import logger

from retinue.channels import _markdown, _prompts, _wording
from retinue.channels._drafts import Canvas, Drafts
from retinue.channels._formatted import Formatted, Pages
from retinue.channels._parts import split
from retinue.channels._values import Button
from retinue.client.direct.surfaces import ItemBookmark
from retinue.model.errors import Undeliverable
from retinue.model.ids import short_digest
from retinue.model.items import File, Item, Prompt, PromptClosed, Said
from retinue.model.text import printable


class Outlet(Protocol):
    @property
    def max_length(self) -> int: ...
    def length(self, text: str) -> int: ...
    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str: ...
    async def edit(self, route: str, message_id: str, text: str) -> None: ...


class RichOutlet(Outlet, Canvas, Protocol):
    @property
    def max_file_bytes(self) -> int: ...
    async def send_file(self, route: str, file: File, key: str) -> None: ...


class _Progress:
    """How far an output has got on one route, since it may follow its conversation to another."""

    def __init__(self, bookmark: ItemBookmark, route: str) -> None:
        kept = (bookmark.value or {}).get(route, {})
        kept = {"sent": kept} if isinstance(kept, int) else kept  # As format 1 has it.
        self.sent: int = kept.get("sent", 0)
        self.files: list[int] = [*kept.get("files", ())]  # The numbers of those that were sent.
        self.drafts: list[str] = [*kept.get("drafts", ())]  # Messages to put the next parts in.
        self._bookmark, self._route = bookmark, route

    async def keep(self) -> None:
        kept = {"sent": self.sent, "files": [*self.files], "drafts": [*self.drafts]}
        await self._bookmark.keep({self._route: kept})


class Courier:
    """Sends items to a platform that takes only plain text."""

    def __init__(self, outlet: Outlet, slash: Callable[[str], str], prompt_length: int) -> None:
        self.moved: dict[str, str] = {}
        self._outlet = outlet
        self._slash = slash
        self._prompt_length = prompt_length

    async def show(self, item: Item, bookmark: ItemBookmark) -> None:
        route = self.moved.get(item.route, item.route)
        if isinstance(item, Said):
            await self._say(route, item, _Progress(bookmark, item.route))
        elif isinstance(item, Prompt):
            await self._ask(route, item, bookmark)
        else:
            await self._close(item, bookmark)

    async def _say(self, route: str, said: Said, progress: _Progress) -> None:
        text = printable(said.text, lines=True).rstrip()
        if not (text or said.files) and said.payload is not None:
            raise Undeliverable("It has a payload and no text, and a chat shows only text.")
        size, parts = await self._parts(text, said.markdown, progress.sent)
        for part, end in parts:
            if part.plain.strip():
                await self._post(route, said, part, progress)
            progress.sent = end
            if end < size or said.files:  # The acknowledgement tells of the last.
                await progress.keep()
        await self._after_text(route, progress)
        await self._send_files(route, said, progress)

    async def _parts(
        self, text: str, markdown: bool, start: int
    ) -> tuple[int, Iterator[tuple[Formatted, int]]]:
        """The position of the text's end, and its messages from `start` on with their ends."""
        if not markdown:
            return len(text), self._literal_parts(text, start)
        pages = Pages(await _markdown.parse_aside(text), self._outlet.max_length, self._measure)
        return pages.size, pages.after(start)

    def _literal_parts(self, text: str, at: int) -> Iterator[tuple[Formatted, int]]:
        for part in split(text, self._outlet.max_length, self._outlet.length, at):
            at += len(part)
            yield Formatted.literal(part), at

    def _measure(self, text: Formatted) -> int:
        return self._outlet.length(text.plain)

    async def _post(self, route: str, said: Said, part: Formatted, progress: _Progress) -> None:
        await self._post_plain(route, part.plain, _key(said, route, progress.sent))

    async def _post_plain(self, route: str, text: str, key: str) -> None:
        """With its links written out, a part may need several messages."""
        for number, each in enumerate(split(text, self._outlet.max_length, self._outlet.length)):
            if each.strip():
                its_key = short_digest(f"{key}:{number}") if number else key
                await self._outlet.send(route, each, (), its_key)

    async def _after_text(self, route: str, progress: _Progress) -> None:
        pass

    async def _send_files(self, route: str, said: Said, progress: _Progress) -> None:
        """A file that is refused holds up no other. The output is then kept as a dead letter."""
        refusals = []
        for number, file in enumerate(said.files):
            if number in progress.files:
                continue
            try:
                await self._send_file(route, file, _key(said, route, f"file:{number}"))
            except Undeliverable as error:
                refusals.append((file, error))
            else:
                progress.files.append(number)
                await progress.keep()
        if refusals:
            notice = _wording.of_unsent([file for file, _ in refusals], self._max_file_bytes)
            with contextlib.suppress(Undeliverable):
                await self._post_plain(route, notice, _key(said, route, "unsent"))
            raise Undeliverable(" ".join(f"{file.name}: {error}" for file, error in refusals))

    @property
    def _max_file_bytes(self) -> int | None:
        return None

    async def _send_file(self, route: str, file: File, key: str) -> None:
        raise Undeliverable("This channel sends no files. A RichChannel does.")

    async def _ask(self, route: str, prompt: Prompt, bookmark: ItemBookmark) -> None:
        limit, length = self._prompt_length, self._outlet.length
        parts, buttons = _prompts.lay_out(prompt, limit, length, self._slash(route))
        layout, entry = short_digest("".join(parts)), (bookmark.value or {}).get(route, {})
        if "message" in entry:
            return
        await self._before_prompt(route)
        # Its wording changes when the person leaves its conversation. Half of each would not do.
        sent = entry["sent"] if entry.get("layout") == layout else 0
        for count, part in enumerate(parts[sent:], sent + 1):
            is_last, key = count == len(parts), _key(prompt, route, f"{layout}:{count}")
            id = await self._outlet.send(route, part, buttons if is_last else (), key)
            entry = {"message": id, "text": part} if is_last else {"sent": count, "layout": layout}
            await bookmark.keep({**(bookmark.value or {}), route: entry})

    async def _before_prompt(self, route: str) -> None:
        pass

    async def _close(self, closed: PromptClosed, bookmark: ItemBookmark) -> None:
        closing = _prompts.closing(closed.decision, self._outlet.length)
        for route, entry in (bookmark.value or {}).items():
            try:
                if "message" in entry:
                    await self._outlet.edit(route, entry["message"], entry["text"] + closing)
            except Undeliverable:  # It was deleted, or its chat is gone.
                logger.info("A prompt on {!r} could not be marked as decided.", route)


class RichCourier(Courier):
    """Also sends formatted text and files, and puts a reply into the messages of its draft."""

    def __init__(
        self, outlet: RichOutlet, slash: Callable[[str], str], prompt_length: int, drafts: Drafts
    ) -> None:
        super().__init__(outlet, slash, prompt_length)
        self._rich = outlet
        self._drafts = drafts

    async def _say(self, route: str, said: Said, progress: _Progress) -> None:
        if route != said.route:
            progress.drafts = []  # They are in the chat as it was before it moved.
        elif messages := await self._drafts.take(route, said):
            progress.drafts += messages
            await progress.keep()
        await super()._say(route, said, progress)

    def _measure(self, text: Formatted) -> int:
        return self._rich.formatted_length(text)

    async def _post(self, route: str, said: Said, part: Formatted, progress: _Progress) -> None:
        if progress.drafts:
            id = progress.drafts.pop(0)
            try:
                return await self._drafts.rewrite(route, id, part)
            except Undeliverable:
                await progress.keep()  # First, so that no retry writes into a deleted message.
                await self._drafts.remove(route, id)
        if said.markdown:
            with contextlib.suppress(Undeliverable):  # If the markup is why, plain text passes.
                key = _key(said, route, f"formatted:{progress.sent}")
                await self._rich.send_formatted(route, part, key)
                return None
        return await super()._post(route, said, part, progress)

    async def _after_text(self, route: str, progress: _Progress) -> None:
        """A reply may need fewer messages than its draft had."""
        if left := progress.drafts:
            progress.drafts = []
            await progress.keep()
            for id in left:
                await self._drafts.remove(route, id)

    @property
    def _max_file_bytes(self) -> int | None:
        return self._rich.max_file_bytes

    async def _send_file(self, route: str, file: File, key: str) -> None:
        if len(file.content) > (most := self._rich.max_file_bytes):
            raise Undeliverable(f"It has {len(file.content):,} bytes, and the limit is {most:,}.")
        await self._rich.send_file(route, file, key)

    async def _before_prompt(self, route: str) -> None:
        await self._drafts.withdraw(route)


def _key(item: Item, route: str, part: object) -> str:
    return short_digest(f"{item.id}:{route}:{part}")

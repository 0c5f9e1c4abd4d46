"""Telegram, by long polling. aiogram's own loop may confirm an update before it is handled."""

import asyncio
import contextlib
import itertools
import re
import ssl
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator, Sequence
from typing import Any, Unpack

import aiohttp
import certifi
from aiogram import Bot, exceptions, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.methods import TelegramMethod
from loguru import logger
from pydantic import ValidationError

from retinue.actors.definition.agents import AnyAgent
from retinue.channels import _platforms
from retinue.channels._commands import COMMANDS
from retinue.channels._formatted import Formatted
from retinue.channels._parts import utf16_length
from retinue.channels._telegram import markup, reading
from retinue.channels._values import Button, Sender, Unauthorized
from retinue.channels._web import ChannelOptions, Json, WebChannel
from retinue.client.app import Retinue
from retinue.model.errors import InvalidArgument, RetinueError, RetryAfter, Undeliverable
from retinue.model.files import media_type
from retinue.model.items import File
from retinue.model.recent import Recent

_POLL_S = 25
_ALBUM_S = 1.0  # An album comes as one message for each of its files, within about this long.
_MAX_UPDATES = 100
_BUTTONS_IN_A_ROW = 2  # More would cut their labels on a phone.
_ROUTE = re.compile(r"telegram:(?:dm|group):(-?\d+)(?::topic:(\d+))?")
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?=\s|$)")
_PERMANENT = (
    exceptions.TelegramBadRequest,
    exceptions.TelegramEntityTooLarge,
    exceptions.TelegramForbiddenError,
)


class _GetUpdates(TelegramMethod[list[dict[str, Any]]]):
    """Gets updates undecoded, so that one which the SDK cannot read does not block the rest."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str] = ["message", "callback_query"]  # noqa: RUF012


class _Session(AiohttpSession):
    """The SDK's calls, over the channel's HTTP session. Its own takes no plain HTTP proxy."""

    def __init__(self, url: str, get: Callable[[], aiohttp.ClientSession]) -> None:
        super().__init__(api=TelegramAPIServer.from_base(url))
        self._get = get

    async def create_session(self) -> aiohttp.ClientSession:
        return self._get()


class TelegramChannel(WebChannel):
    """A Telegram bot. `api_url` names another Bot API server. See `RichChannel` for the rest."""

    name = "telegram"
    max_length = 4096
    max_file_bytes = 50_000_000
    edits_per_minute = 900  # Half of all that a bot may send.

    def __init__(
        self,
        app: Retinue,
        token: str,
        *,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        api_url: str | None = None,
        **options: Unpack[ChannelOptions],
    ) -> None:
        token = _platforms.check_token("Telegram's token", token)
        if not re.fullmatch(r"\d+:[\w-]+", token):
            raise InvalidArgument(
                "Telegram's token must have the form 123456:ABC-def. Copy it from @BotFather."
            )
        url = _platforms.check_url(api_url) or "https://api.telegram.org"
        super().__init__(app, url, allow, agent, [token, token.partition(":")[2]], **options)
        self._bot = Bot(token, _Session(url, lambda: self._http))
        self._username = ""
        self._addressed_albums: Recent[str, None] = Recent()

    def _new_pool(self) -> aiohttp.TCPConnector:
        """With the authorities that the SDK itself would trust."""
        return aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=certifi.where()))

    def length(self, text: str) -> int:
        return utf16_length(text)

    def formatted_length(self, text: Formatted) -> int:
        words, entities = markup.written(text)
        return max(utf16_length(words), len(entities) * self.max_length // markup.MAX_ENTITIES)

    def edit_pause(self, route: str, edits: int) -> float:
        return 1.0 if route.startswith("telegram:dm:") else 4.0  # A group takes 20 in a minute.

    async def listen(self) -> None:
        with _translated():
            self._username = (await self._bot.get_me()).username or ""
            # A second poller or a webhook shows only here, and such a bot is not connected.
            updates = await self._bot(_GetUpdates(offset=None, timeout=0))
            await self._list_commands()
            self.connected()
            await self._find_upgraded_groups(updates)
            while True:
                updates = await self._with_whole_albums(updates)
                await self._take_all(updates)
                # Asking for what follows is what confirms them.
                offset = updates[-1]["update_id"] + 1 if updates else None
                poll = _GetUpdates(offset=offset, timeout=_POLL_S)
                updates = await self._bot(poll, request_timeout=_POLL_S + 10)

    async def _list_commands(self) -> None:
        menu = [types.BotCommand(command=name, description=c.help) for name, c in COMMANDS.items()]
        with contextlib.suppress(exceptions.TelegramAPIError):  # They work without the menu.
            await self._bot.set_my_commands(menu)

    async def _find_upgraded_groups(self, updates: list[dict[str, Any]]) -> None:
        """Ask for the new ids of upgraded groups, so that `allow` still works after a restart."""
        # An upgrade that is yet to be handled must wait for the messages that came before it.
        pending = {each["message"]["chat"]["id"] for each in updates if _is_upgrade(each)}
        listed = {int(each) for each in self._allowed.ids if re.fullmatch(r"-\d{1,12}", each)}
        for chat in sorted(listed - pending):
            try:
                await self._bot.get_chat_member_count(chat)
            except exceptions.TelegramMigrateToChat as error:
                await self._follow(chat, error.migrate_to_chat_id)
            except _PERMANENT:
                continue

    async def _with_whole_albums(self, updates: list[Json]) -> list[Json]:
        """Ask for the same updates again, confirming none, while an album may be growing."""
        while updates and _album_of(updates[-1]) and len(updates) < _MAX_UPDATES:
            await asyncio.sleep(_ALBUM_S)
            more = await self._bot(_GetUpdates(offset=updates[0]["update_id"], timeout=0))
            if len(more) <= len(updates):
                break
            updates = more
        return updates

    async def _take_all(self, updates: list[Json]) -> None:
        """Handle updates side by side, to share a commit. None overtakes a group's upgrade."""
        for _, run in itertools.groupby(updates, _is_upgrade):
            albums: dict[object, list[types.Update]] = {}
            for raw in run:
                if (update := _decoded(raw)) is not None:
                    albums.setdefault(_album_of(raw) or update.update_id, []).append(update)
            await _platforms.side_by_side(map(self._take, albums.values()))

    async def _take(self, updates: list[types.Update]) -> None:
        """One update, or those of an album."""
        if updates[0].callback_query is not None:
            await self._take_press(updates[0].callback_query)
        elif (message := updates[0].message) is None:
            return
        elif message.migrate_to_chat_id:
            await self._follow(message.chat.id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            await self._follow(message.migrate_from_chat_id, message.chat.id)
        elif message.from_user is not None and not (
            message.from_user.is_bot or message.sender_chat
        ):
            album = [each.message for each in updates if each.message]
            sender = _sender(message, message.from_user)
            id = f"{self._bot.id}:{message.message_id}"  # Another bot's count starts anew.
            async with self._skipping_if_malformed(sender, id):
                await self._take_message(album, sender, id)

    async def _take_message(self, album: list[types.Message], sender: Sender, id: str) -> None:
        first, said = album[0], [self._said_to_bot(each) for each in album]
        if said == [None] * len(album) and first.media_group_id not in self._addressed_albums:
            return
        if first.media_group_id:  # Only one of its messages has the mention, and one may be late.
            self._addressed_albums.keep(first.media_group_id, None)
        texts = (
            reading.words_of(each) if x is None else x for each, x in zip(album, said, strict=True)
        )
        text = _platforms.joined(*dict.fromkeys(texts))
        attachments = [file for each in album for file in reading.attachments_of(each)]
        if reading.is_unreadable(first):
            await self.cannot_read(sender, id, _platforms.NOT_A_MESSAGE)
        elif text or attachments:
            await self.receive(sender, id, reading.with_reply(text, first), attachments)

    def _said_to_bot(self, message: types.Message) -> str | None:
        text, is_typed = reading.words_of(message), reading.is_typed(message)
        if is_typed and (command := _COMMAND.match(text)):
            if (command[2] or self._username).lower() != self._username.lower():
                return None
            if command[1] == "start":  # Telegram's apps send this when a person first opens a bot.
                return "/help"
            if command[2] or command[1].lower() in COMMANDS:
                return f"/{command[1]}{text[command.end() :]}"
        mention, earlier = rf"(?<!\w)@{re.escape(self._username)}\b", reading.replied_to(message)
        is_reply = earlier and earlier.from_user and earlier.from_user.id == self._bot.id
        if message.chat.type == "private" or is_reply or re.search(mention, text, re.IGNORECASE):
            return (
                _platforms.without_address(mention, text)
                if is_typed
                else reading.as_quoted(message)
            )
        return None

    async def _take_press(self, query: types.CallbackQuery) -> None:
        if query.message is None:
            return
        told = await self.press(_sender(query.message, query.from_user), query.data or "")
        with contextlib.suppress(exceptions.TelegramAPIError):  # After a restart it is too old.
            await self._bot.answer_callback_query(query.id, told)

    async def _follow(self, old: int, new: int) -> None:
        await self.follow(f"telegram:group:{old}", f"telegram:group:{new}", str(old), str(new))

    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str:
        row = [types.InlineKeyboardButton(text=b.label, callback_data=b.data) for b in buttons]
        rows = [row] if len(row) <= _BUTTONS_IN_A_ROW else [[each] for each in row]
        keyboard = types.InlineKeyboardMarkup(inline_keyboard=rows) if row else None
        message = markup.message(Formatted.literal(text))
        return await self._post(route, self._bot.send_message, reply_markup=keyboard, **message)

    async def send_formatted(self, route: str, text: Formatted, key: str) -> str:
        return await self._post(route, self._bot.send_message, **markup.message(text))

    async def send_file(self, route: str, file: File, key: str) -> None:
        upload = types.BufferedInputFile(file.content, file.name)
        if media_type(file.name, file.type) in ("image/jpeg", "image/png"):
            with contextlib.suppress(Undeliverable):  # It is too large, or too narrow, for a photo.
                await self._post(route, self._bot.send_photo, photo=upload)
                return
        await self._post(route, self._bot.send_document, document=upload)

    async def _post(self, route: str, method: Callable[..., Any], **arguments: Any) -> str:
        chat, topic = _place(route)
        with _translated():
            try:
                message = await method(chat, message_thread_id=topic, **arguments)
            except exceptions.TelegramMigrateToChat as error:
                await self._follow(chat, error.migrate_to_chat_id)
                raise RetryAfter(0) from None
        return str(message.message_id)

    async def edit(self, route: str, message_id: str, text: str) -> None:
        await self.edit_formatted(route, message_id, Formatted.literal(text))

    async def edit_formatted(self, route: str, message_id: str, text: Formatted) -> None:
        chat, _ = _place(route)
        with _translated():
            try:
                await self._bot.edit_message_text(
                    chat_id=chat, message_id=int(message_id), **markup.message(text)
                )
            except exceptions.TelegramBadRequest as error:
                if "message is not modified" not in error.message:
                    raise

    async def delete(self, route: str, message_id: str) -> None:
        with _translated():
            await self._bot.delete_message(_place(route)[0], int(message_id))

    async def download(self, attachment: Json) -> AsyncGenerator[bytes, None]:
        with _translated():
            path = (await self._bot.get_file(attachment["id"])).file_path
        async for chunk in self._fetch(f"{self._url}/file/bot{self._bot.token}/{path}", {}):
            yield chunk

    async def indicate(self, route: str, typing: bool) -> None:
        if typing:
            chat, topic = _place(route)
            with _translated():
                await self._bot.send_chat_action(chat, "typing", message_thread_id=topic)


@contextlib.contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except exceptions.TelegramRetryAfter as error:
        raise RetryAfter(error.retry_after) from None
    except (exceptions.TelegramUnauthorizedError, exceptions.TelegramNotFound):
        why = "Telegram refuses its token. Get the present one from @BotFather."
        raise Unauthorized(why) from None
    except exceptions.TelegramConflictError as error:
        why = f"Another process polls with this token, or the bot has a webhook ({error.message})."
        raise RetinueError(why) from None
    except (*_PERMANENT, exceptions.TelegramMigrateToChat) as error:
        raise Undeliverable(f"Telegram refused it: {error.message}") from None


def _decoded(raw: Json) -> types.Update | None:
    try:
        return types.Update.model_validate(raw)
    except ValidationError:
        logger.warning("Telegram's update {} cannot be read. Upgrade aiogram.", raw["update_id"])
        return None


def _album_of(raw: Json) -> object:
    return raw.get("message", {}).get("media_group_id")


def _is_upgrade(raw: dict[str, Any]) -> bool:
    return any(f"migrate_{way}_chat_id" in raw.get("message", {}) for way in ("to", "from"))


def _sender(message: types.Message | types.InaccessibleMessage, user: types.User) -> Sender:
    chat = message.chat
    route = f"telegram:{'dm' if chat.type == 'private' else 'group'}:{chat.id}"
    # Outside a forum, a mere reply has a thread's id too.
    if isinstance(message, types.Message) and message.is_topic_message:
        route += f":topic:{message.message_thread_id}"
    return Sender(route, str(user.id), str(chat.id))


def _place(route: str) -> tuple[int, int | None]:
    chat, topic = _platforms.read_route(_ROUTE, route, "telegram:dm:42")
    return int(chat), int(topic) if topic else None

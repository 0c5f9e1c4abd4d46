"""Telegram, by long polling. aiogram's own loop may confirm an update before it is handled."""

import asyncio
import contextlib
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from aiogram import Bot, exceptions, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import TelegramMethod
from loguru import logger
from pydantic import ValidationError

from retinue.actors.definition.agents import AnyAgent
from retinue.channels import _platforms
from retinue.channels._channel import Channel
from retinue.channels._commands import COMMANDS
from retinue.channels._parts import utf16_length
from retinue.channels._values import Button, Sender, Unauthorized
from retinue.client.app import Retinue
from retinue.model.errors import InvalidArgument, RetinueError, RetryAfter, Undeliverable

_POLL_S = 25
_MAX_ENTITIES = 100
_ROUTE = re.compile(r"telegram:(?:dm|group):(-?\d+)(?::topic:(\d+))?")
_MENTION = re.compile(r"(?<!\w)@\w+")
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?=\s|$)")
_FILES = ("animation", "audio", "document", "sticker", "video", "video_note", "voice")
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


_BUTTONS_IN_A_ROW = 2  # More would cut their labels on a phone.


class TelegramChannel(Channel):
    """A Telegram bot. `api_url` names another Bot API server. See `Channel` for the rest."""

    name = "telegram"
    max_length = 4096

    def __init__(
        self,
        app: Retinue,
        token: str,
        *,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        api_url: str | None = None,
    ) -> None:
        token = _platforms.check_token("Telegram's token", token)
        if not re.fullmatch(r"\d+:[\w-]+", token):
            raise InvalidArgument(
                "Telegram's token must have the form 123456:ABC-def. Copy it from @BotFather."
            )
        super().__init__(app, allow=allow, agent=agent, secrets=[token, token.partition(":")[2]])
        url = _platforms.check_url(api_url)
        api = PRODUCTION if url is None else TelegramAPIServer.from_base(url)
        self._session = AiohttpSession(api=api)
        self._bot = Bot(token, self._session)
        self._username = ""

    def length(self, text: str) -> int:
        return utf16_length(text)

    async def close(self) -> None:
        await (await self._session.create_session()).close()  # The SDK's own `close` sleeps.

    async def listen(self) -> None:
        with _translated():
            self._username = (await self._bot.get_me()).username or ""
            # A second poller or a webhook shows only here, and such a bot is not connected.
            updates = await self._bot(_GetUpdates(offset=None, timeout=0))
            await self._list_commands()
            self.connected()
            await self._find_upgraded_groups(updates)
            while True:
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

    async def _take_all(self, updates: list[dict[str, Any]]) -> None:
        """Handle updates side by side, to share a commit. None overtakes a group's upgrade."""
        for _, run in itertools.groupby(updates, _is_upgrade):
            for outcome in await asyncio.gather(*map(self._take, run), return_exceptions=True):
                if isinstance(outcome, BaseException):
                    raise outcome

    async def _take(self, raw: dict[str, Any]) -> None:
        try:
            update = types.Update.model_validate(raw)
        except ValidationError:
            logger.warning(
                "Telegram's update {} cannot be read. Upgrade aiogram.", raw["update_id"]
            )
            return
        if update.callback_query is not None:
            await self._take_press(update.callback_query)
        elif (message := update.message) is None:
            return
        elif message.migrate_to_chat_id:
            await self._follow(message.chat.id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            await self._follow(message.migrate_from_chat_id, message.chat.id)
        elif message.from_user is not None and not (
            message.from_user.is_bot or message.sender_chat
        ):
            await self._take_message(message, message.from_user)

    async def _take_message(self, message: types.Message, user: types.User) -> None:
        text = self._said_to_bot(message)
        if text is not None:
            id = f"{self._bot.id}:{message.message_id}"  # Another bot's count starts anew.
            await self.receive(_sender(message, user), id, text, _attachments(message))

    def _said_to_bot(self, message: types.Message) -> str | None:
        text = message.text or message.caption or ""
        if command := _COMMAND.match(text):
            if (command[2] or self._username).lower() != self._username.lower():
                return None
            if command[1] == "start":  # Telegram's apps send this when a person first opens a bot.
                return "/help"
            if command[2] or command[1].lower() in COMMANDS:
                return f"/{command[1]}{text[command.end() :]}"
        mention = rf"(?<!\w)@{re.escape(self._username)}\b"
        is_mentioned = re.search(mention, text, re.IGNORECASE)
        if message.chat.type == "private" or is_mentioned or self._is_reply(message):
            return _platforms.without_address(mention, text)
        return None

    def _is_reply(self, message: types.Message) -> bool:
        """In a topic, every message counts as a reply to the one that opened it."""
        to = message.reply_to_message
        if to is None or to.from_user is None or to.forum_topic_created:
            return False
        return to.from_user.id == self._bot.id

    async def _take_press(self, query: types.CallbackQuery) -> None:
        if query.message is None:
            return
        told = await self.press(_sender(query.message, query.from_user), query.data or "")
        with contextlib.suppress(exceptions.TelegramAPIError):  # After a restart it is too old.
            await self._bot.answer_callback_query(query.id, told)

    async def _follow(self, old: int, new: int) -> None:
        await self.follow(f"telegram:group:{old}", f"telegram:group:{new}", str(old), str(new))

    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str:
        chat, topic = _place(route)
        row = [types.InlineKeyboardButton(text=b.label, callback_data=b.data) for b in buttons]
        rows = [row] if len(row) <= _BUTTONS_IN_A_ROW else [[each] for each in row]
        markup = types.InlineKeyboardMarkup(inline_keyboard=rows) if row else None
        with _translated():
            try:
                message = await self._bot.send_message(
                    chat, message_thread_id=topic, reply_markup=markup, **_inert(text)
                )
            except exceptions.TelegramMigrateToChat as error:
                await self._follow(chat, error.migrate_to_chat_id)
                raise RetryAfter(0) from None
        return str(message.message_id)

    async def edit(self, route: str, message_id: str, text: str) -> None:
        chat, _ = _place(route)
        with _translated():
            await self._bot.edit_message_text(
                chat_id=chat, message_id=int(message_id), **_inert(text)
            )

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


def _inert(text: str) -> dict[str, Any]:
    """Mark mentions as code, in which Telegram does not find them. The text stays exact."""
    found = [(text[: each.start()], each[0]) for each in _MENTION.finditer(text)]
    entities = [
        types.MessageEntity(type="code", offset=utf16_length(before), length=utf16_length(span))
        for before, span in (found if len(found) <= _MAX_ENTITIES else [("", text)])
    ]
    preview = types.LinkPreviewOptions(is_disabled=True)
    return {"text": text, "parse_mode": None, "entities": entities, "link_preview_options": preview}


def _attachments(message: types.Message) -> list[dict[str, Any]]:
    """They have no URL, since Telegram's holds the token. An animation is listed twice."""
    files = [getattr(message, kind) for kind in _FILES] + (message.photo or [])[-1:]
    return [
        _platforms.reference(
            "telegram",
            file.file_id,
            getattr(file, "file_name", None),
            "image/jpeg" if isinstance(file, types.PhotoSize) else getattr(file, "mime_type", None),
            file.file_size,
        )
        for file in {each.file_unique_id: each for each in files if each}.values()
    ]

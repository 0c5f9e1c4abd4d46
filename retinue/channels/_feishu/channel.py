"""Feishu and Lark, over a long connection.

It speaks the protocol itself: the official SDK's socket cannot be stopped, calls its handlers
without awaiting them, and logs its address with the key in it.
"""

import asyncio
import contextlib
import io
import re
import weakref
from collections.abc import AsyncGenerator, Iterable, Sequence
from typing import Any, Unpack
from urllib.parse import quote

import aiohttp
from loguru import logger
from yarl import URL

from retinue.actors.definition.agents import AnyAgent
from retinue.channels import _platforms
from retinue.channels._catch_up import MOST_IN_A_CHAT, CatchUp
from retinue.channels._commands import is_command
from retinue.channels._feishu import frames, markup
from retinue.channels._feishu.api import Api
from retinue.channels._feishu.reading import Message, Resource
from retinue.channels._formatted import Formatted
from retinue.channels._values import Button, Sender
from retinue.channels._web import ChannelOptions, Json, WebChannel
from retinue.client.app import Retinue
from retinue.model.errors import RetinueError, Undeliverable
from retinue.model.files import media_type
from retinue.model.items import File
from retinue.model.recent import Recent

_Socket = aiohttp.ClientWebSocketResponse

_PING_S = 120
_PAGE = 50
_MAX_EDITS = 16  # Feishu allows a message 20, and the reply needs one.
_MAX_IMAGE_BYTES = 10_000_000
_ROUTE = re.compile(r"feishu:(?:dm|group):(\w+)(?::thread:(\w+))?")
_MESSAGES = "im/v1/messages"


class FeishuChannel(WebChannel):
    """A Feishu app, with its App Secret as `token`, and its `app_id`.

    For Lark, `api_url` is https://open.larksuite.com. See `RichChannel` for the rest.
    """

    name = "feishu"
    max_length = 20_000  # A post or a card has 30 KB, with all that is around its text.
    max_file_bytes = 30_000_000
    edits_per_minute = 500

    def __init__(
        self,
        app: Retinue,
        token: str,
        app_id: str,
        *,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        api_url: str | None = None,
        **options: Unpack[ChannelOptions],
    ) -> None:
        token = _platforms.check_token("Feishu's App Secret", token)
        app_id = _platforms.check_token("Feishu's App ID", app_id)
        url = _platforms.check_server("Feishu", api_url or "https://open.feishu.cn", "/open-apis")
        super().__init__(app, url, allow, agent, [token], **options)
        self._api = Api(url, app_id, token, lambda: self._http)
        self._me = ""
        self._catch_up = CatchUp(
            self.name, self.notes, self._read_history, self._connector.describe
        )
        self._chat_locks = weakref.WeakValueDictionary[str, asyncio.Lock]()
        self._has_topics: Recent[str, bool] = Recent()
        self._latest: Recent[str, str] = Recent()  # Each route's last message.
        self._marked: dict[str, str] = {}  # The reaction that shows a route's turn to be running.

    def length(self, text: str) -> int:
        return markup.size(markup.inert(text)) - markup.size("")

    def formatted_length(self, text: Formatted) -> int:
        return markup.size(markup.post(text)) - markup.size(markup.post(Formatted.literal("")))

    def edit_pause(self, route: str, edits: int) -> float | None:
        return 1.25**edits if edits <= _MAX_EDITS else None

    # The socket.

    async def listen(self) -> None:
        self._me = (await self._api.call("GET", "bot/v3/info"))["bot"]["open_id"]
        endpoint = await self._api.socket()
        url = URL(endpoint["URL"])
        every = (endpoint.get("ClientConfig") or {}).get("PingInterval") or _PING_S
        try:
            async with self._http.ws_connect(url) as socket, asyncio.TaskGroup() as tasks:
                tasks.create_task(_ping(socket, int(url.query["service_id"]), every))
                self._catch_up.begin()
                self.connected()
                await self._read(socket, tasks, patience=2 * every)
        except aiohttp.WSServerHandshakeError as error:  # It quotes the URL, which has a key.
            why = (error.headers and error.headers.get("handshake-msg")) or error.status
            raise ConnectionError(f"Feishu's socket answered {why}.") from None
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            await self._catch_up.close()

    async def _read(self, socket: _Socket, tasks: asyncio.TaskGroup, patience: float) -> None:
        """Each ping is answered, so a longer silence is a dead connection."""
        events = frames.Events()
        while (received := await socket.receive(patience)).type is aiohttp.WSMsgType.BINARY:
            frame = frames.Frame.FromString(received.data)
            if (event := events.add(frame)) is not None:
                tasks.create_task(self._take(socket, frame, event))
        raise ConnectionError(f"Feishu closed the socket (code {socket.close_code}).")

    # What people do.

    async def _take(self, socket: _Socket, frame: Any, event: Json) -> None:
        async def answer(code: int, toast: str | None = None) -> None:
            data = None if toast is None else {"toast": {"type": "info", "content": toast}}
            with contextlib.suppress(ConnectionError):  # It comes again, and counts once.
                await socket.send_bytes(frames.answer(frame, code, data))

        kind = event.get("header", {}).get("event_type")
        if kind == "card.action.trigger":
            press = asyncio.create_task(self._take_press(event["event"]))
            await answer(200, press.result() if await _platforms.is_in_time(press) else None)
            await press
            return
        try:
            if kind == "im.message.receive_v1":
                await self._take_live(event["event"])
        except Exception as error:
            why = self._connector.describe(error)
            logger.warning("The feishu channel will be sent a message again: {}", why)
            await answer(500)
        else:
            await answer(200)

    async def _take_press(self, event: Json) -> str:
        value, chat = event["action"].get("value") or {}, event["context"]["open_chat_id"]
        place = _ROUTE.fullmatch(str(value.get("route")))
        route = place[0] if place and place[1] == chat else f"feishu:group:{chat}"
        try:
            return await self.press(
                Sender(route, event["operator"]["open_id"], chat), str(value.get("data"))
            )
        except RetinueError:
            return _platforms.PRESS_FAILED

    async def _take_live(self, event: Json) -> None:
        message, is_direct = Message.of_event(event), event["message"]["chat_type"] == "p2p"
        if not self._is_for_the_bot(message, is_direct):
            return
        async with self._chat_locks.setdefault(
            message.chat, asyncio.Lock()
        ):  # To keep their order.
            route = await self._route_of(message, is_direct)
            async with self._catch_up.live(route, message.time):
                await self._take_message(message, route)

    def _is_for_the_bot(self, message: Message, is_direct: bool) -> bool:
        return message.is_from_a_person and (is_direct or bool(message.placeholder_of(self._me)))

    async def _route_of(self, message: Message, is_direct: bool) -> str:
        """A thread goes by its first message, since posting in it takes a message to reply to."""
        chat = f"feishu:{'dm' if is_direct else 'group'}:{message.chat}"
        if not is_direct and message.chat not in self._has_topics:
            about: Json = {}
            with contextlib.suppress(Undeliverable):  # A topic's first message may name no thread.
                about = await self._api.call("GET", f"im/v1/chats/{message.chat}")
            self._has_topics.keep(message.chat, about.get("chat_mode") == "topic")
        if self._has_topics.get(message.chat) or (message.thread and message.root):
            return f"{chat}:thread:{message.root or message.id}"
        return chat

    async def _take_message(self, message: Message, route: str) -> None:
        if not self.serves(sender := Sender(route, message.user, message.chat)):
            return
        mention = (
            rf"{message.placeholder_of(self._me)}(?!\d)"
            if message.placeholder_of(self._me)
            else "(?!)"
        )
        text = message.with_names(_platforms.without_address(mention, message.words))
        attachments = [self._reference(message, each) for each in message.resources]
        if message.type == "merge_forward":
            merged = (each.with_names(each.words) for each in await self._read_message(message.id))
            text = _platforms.joined(*(_platforms.forwarded(None, each) for each in merged if each))
        elif message.parent and not route.endswith(f":thread:{message.parent}"):
            for earlier in (await self._read_message(message.parent))[:1]:
                text = _platforms.with_reply(text, None, earlier.with_names(earlier.words))
                # A file has no text to mention the bot in, so a person replies to it.
                attachments += [
                    self._reference(earlier, x) for x in earlier.resources if not is_command(text)
                ]
        self._latest.keep(route, message.id)
        if text.strip() or attachments:
            await self.receive(sender, message.id, text, attachments)
        else:
            await self.cannot_read(sender, message.id, _platforms.NOT_A_MESSAGE)
        await self._catch_up.remember(route)

    async def _read_message(self, id: str) -> list[Message]:
        """It, and then those that it forwards. None, if the app may not read it."""
        with contextlib.suppress(Undeliverable):
            found = await self._api.call("GET", f"{_MESSAGES}/{id}")
            return [Message.of_history(each) for each in found["items"]]
        return []

    def _reference(self, message: Message, resource: Resource) -> Json:
        path = f"{_MESSAGES}/{message.id}/resources/{quote(resource.key, safe='')}"
        url, name = f"{self._url}/open-apis/{path}?type={resource.kind}", resource.name
        return _platforms.reference(
            "feishu", resource.key, name, name and media_type(name, None), None, url
        )

    async def download(self, attachment: Json) -> AsyncGenerator[bytes, None]:
        async for chunk in self._fetch(attachment["url"], await self._api.headers()):
            yield chunk

    async def _read_history(self, route: str, since: float) -> None:
        chat, root = _place(route)
        query: Json = {"container_id_type": "chat", "container_id": chat, "start_time": int(since)}
        if root:
            if not (first := await self._read_message(root)) or not first[0].thread:
                return
            query = {"container_id_type": "thread", "container_id": first[0].thread}
        is_direct = route.startswith("feishu:dm:")
        for message in await self._messages_after(since, query):
            if self._is_for_the_bot(message, is_direct):
                await self._take_message(message, await self._route_of(message, is_direct))
            self._catch_up.saw(message.time)

    async def _messages_after(self, since: float, query: Json) -> list[Message]:
        """Read from the newest back, since a thread cannot be read from a time on."""
        found: list[Message] = []
        query = {**query, "sort_type": "ByCreateTimeDesc", "page_size": _PAGE}
        while len(found) < MOST_IN_A_CHAT:
            page = await self._api.call("GET", _MESSAGES, params=query)
            found += map(Message.of_history, page.get("items") or ())
            if not page.get("has_more") or not found or found[-1].time <= since:
                break
            query["page_token"] = page["page_token"]
        return [each for each in reversed(found) if each.time > since]

    # What the bot says.

    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str:
        if buttons:
            return await self._post(route, "interactive", markup.card(text, buttons, route), key)
        return await self.send_formatted(route, Formatted.literal(text), key)

    async def send_formatted(self, route: str, text: Formatted, key: str) -> str:
        return await self._post(route, "post", markup.post(text), key)

    async def send_file(self, route: str, file: File, key: str) -> None:
        is_image = media_type(file.name, file.type) in (
            "image/gif",
            "image/jpeg",
            "image/png",
            "image/webp",
        )
        if is_image and len(file.content) <= _MAX_IMAGE_BYTES:
            with contextlib.suppress(Undeliverable):  # It still goes as a file.
                return await self._upload(route, "image", file, key, image_type="message")
        return await self._upload(route, "file", file, key, file_type="stream", file_name=file.name)

    async def _upload(self, route: str, kind: str, file: File, key: str, **fields: str) -> None:
        form = aiohttp.FormData(fields, quote_fields=False)
        form.add_field(kind, io.BytesIO(file.content), filename=file.name)
        stored = await self._api.call("POST", f"im/v1/{kind}s", data=form)
        await self._post(route, kind, {f"{kind}_key": stored[f"{kind}_key"]}, key)

    async def _post(self, route: str, type: str, content: Json, key: str) -> str:
        chat, root = _place(route)
        body: Json = {"msg_type": type, "content": markup.encoded(content), "uuid": key}
        if root:
            sent = await self._write("POST", f"/{root}/reply", body | {"reply_in_thread": True})
        else:
            sent = await self._write(
                "POST", "?receive_id_type=chat_id", body | {"receive_id": chat}
            )
        return str(sent["message_id"])

    async def _write(self, method: str, path: str, body: Json) -> Json:
        """As UTF-8, since escapes would double the size of Chinese text."""
        data = aiohttp.BytesPayload(
            markup.encoded(body).encode(), content_type="application/json; charset=utf-8"
        )
        return await self._api.call(method, _MESSAGES + path, data=data)

    async def edit(self, route: str, message_id: str, text: str) -> None:
        card = markup.encoded(markup.card(text, (), route))
        await self._write("PATCH", f"/{message_id}", {"content": card})

    async def edit_formatted(self, route: str, message_id: str, text: Formatted) -> None:
        body = {"msg_type": "post", "content": markup.encoded(markup.post(text))}
        await self._write("PUT", f"/{message_id}", body)

    async def delete(self, route: str, message_id: str) -> None:
        await self._api.call("DELETE", f"{_MESSAGES}/{message_id}")

    async def indicate(self, route: str, typing: bool) -> None:
        """Mark the message with a reaction, since a bot cannot be seen typing in Feishu."""
        if typing and route not in self._marked and route in self._latest:
            path, emoji = f"{_MESSAGES}/{self._latest[route]}/reactions", {"emoji_type": "Typing"}
            added = await self._api.call("POST", path, json={"reaction_type": emoji})
            self._marked[route] = f"{path}/{added['reaction_id']}"
        elif not typing and route in self._marked:
            await self._api.call("DELETE", self._marked.pop(route))


async def _ping(socket: _Socket, service: int, every: float) -> None:
    while True:
        await socket.send_bytes(frames.ping(service))
        await asyncio.sleep(every)


def _place(route: str) -> tuple[str, ...]:
    return _platforms.read_route(_ROUTE, route, "feishu:group:oc_0123")

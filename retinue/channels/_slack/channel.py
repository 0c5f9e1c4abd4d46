"""Slack, in Socket Mode.

The socket is held here, since the SDK's client retries by itself, for ever, and hides why.
"""

import asyncio
import contextlib
import io
import logging
import re
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable, Sequence
from typing import Any, Unpack

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.socket_mode.response import SocketModeResponse
from slack_sdk.web.async_client import AsyncWebClient

from retinue.actors.definition.agents import AnyAgent
from retinue.channels import _platforms
from retinue.channels._catch_up import MOST_IN_A_CHAT, CatchUp
from retinue.channels._commands import is_command
from retinue.channels._formatted import Formatted
from retinue.channels._receiver import NOT_SERVED
from retinue.channels._slack import markup, reading
from retinue.channels._slack.errors import translated
from retinue.channels._values import Button
from retinue.channels._web import ChannelOptions, Json, WebChannel, check_status
from retinue.client.app import Retinue
from retinue.client.direct.surfaces import ItemBookmark
from retinue.model.errors import RetinueError, Undeliverable
from retinue.model.items import File, Item, Said
from retinue.model.recent import Recent

_Socket = aiohttp.ClientWebSocketResponse

_PING_S = 10
_OVERLAP_S = 30  # Slack closes a socket well within this long of asking for a new one.
_PAGE = 200
_WORKING = "eyes"
# Not slack.com, where the address of a "file" could be a call of the API with the bot's token.
_HOSTS = [f"https://{x}.{y}.com" for x in ("files", "hooks") for y in ("slack", "slack-gov")]
_NO_MEMBER = "The bot is not in this channel, so only you see this. Invite it, to talk to it here."
_SILENT = logging.Logger("slack_sdk", logging.CRITICAL)  # Its debug lines quote whole messages.


class SlackChannel(WebChannel):
    """A Slack app, with its bot token (`xoxb-`) and its app-level token (`xapp-`).

    `api_url` names another server that speaks Slack's protocol. See `RichChannel` for the rest.
    """

    name = "slack"
    max_length = 4000  # Slack posts more, but cuts it up itself and cannot edit it.
    max_file_bytes = 1_000_000_000
    edits_per_minute = 40  # It allows about 50, and prompts need some.

    def __init__(
        self,
        app: Retinue,
        token: str,
        app_token: str,
        *,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        api_url: str | None = None,
        **options: Unpack[ChannelOptions],
    ) -> None:
        token = _platforms.check_token("Slack's bot token", token)
        self._app_token = _platforms.check_token("Slack's app-level token", app_token)
        url = _platforms.check_url(api_url, "/api") or AsyncWebClient.BASE_URL
        super().__init__(app, url, allow, agent, [token, self._app_token], **options)
        self._client = AsyncWebClient(token, url, retry_handlers=[], logger=_SILENT)
        self._client.proxy = self._proxy  # The SDK reads HTTPS_PROXY, but not NO_PROXY.
        self._hosts = _HOSTS + [url] * ("//slack" not in url)
        self._user_id = self._user_name = ""
        self._catch_up = CatchUp(
            self.name, self.notes, self._read_history, self._connector.describe
        )
        self._latest: Recent[str, str] = Recent()  # Each route's last message.
        self._marked: dict[str, str] = {}  # The message that shows a route's turn to be running.
        self._response_urls: Recent[str, str] = Recent()  # Of each route's last slash command.

    @property
    def _web(self) -> AsyncWebClient:
        self._client.session = self._http  # Or each call would make a new connection.
        return self._client

    def length(self, text: str) -> int:
        return markup.length(text)

    def edit_pause(self, route: str, edits: int) -> float:
        return 1.5

    def command_prefix(self, route: str) -> str:
        """Slack has no slash commands in threads."""
        return f"@{self._user_name} /" if ":thread:" in route else "/retinue "

    # The socket.

    async def listen(self) -> None:
        with translated("bot token"):
            bot = await self._web.auth_test()
        self._user_id, self._user_name = bot["user_id"], bot.get("user", "bot")
        try:
            async with asyncio.TaskGroup() as tasks:
                on_hello = self._begin
                while True:
                    is_stale = asyncio.Event()
                    tasks.create_task(self._hold_socket(tasks, on_hello, is_stale))
                    await is_stale.wait()
                    on_hello = self.connected
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            await self._catch_up.close()

    def _begin(self) -> None:
        self._catch_up.begin(self._find_chats)
        self.connected()

    async def _hold_socket(
        self, tasks: asyncio.TaskGroup, on_hello: Callable[[], None], is_stale: asyncio.Event
    ) -> None:
        """When Slack asks for a new socket, this one is still read until Slack closes it."""
        with translated("app-level token"):
            url = (await self._web.apps_connections_open(app_token=self._app_token))["url"]
        try:
            async with (
                self._http.ws_connect(url, heartbeat=_PING_S) as socket,
                asyncio.timeout(None) as deadline,
            ):
                async for frame in socket:
                    message = frame.json() if frame.type is aiohttp.WSMsgType.TEXT else {}
                    if message.get("type") == "hello":
                        on_hello()
                    elif message.get("type") == "disconnect":
                        if (why := message.get("reason")) not in ("refresh_requested", "warning"):
                            raise ConnectionError(f"Slack closed the socket ({why}).")
                        deadline.reschedule(asyncio.get_running_loop().time() + _OVERLAP_S)
                        is_stale.set()
                    elif (request := SocketModeRequest.from_dict(message)) is not None:
                        tasks.create_task(self._take(socket, request))
            raise ConnectionError(f"Slack closed the socket (code {socket.close_code}).")
        except aiohttp.WSServerHandshakeError as error:  # It quotes the URL, which has a ticket.
            raise ConnectionError(f"Slack's socket answered {error.status}.") from None
        except (ConnectionError, TimeoutError):
            if not is_stale.is_set():
                raise

    # What people do.

    async def _take(self, socket: _Socket, request: SocketModeRequest) -> None:
        async def acknowledge(text: str | None = None) -> None:
            payload = text and {"text": markup.escaped(text)}
            with contextlib.suppress(ConnectionError):  # It comes again, and counts once.
                await socket.send_json(SocketModeResponse(request.envelope_id, payload).to_dict())

        # Slack wants an answer to a command or a press in 3 s, and never sends either again.
        payload = request.payload
        if request.type == "slash_commands":
            sender, text = (
                reading.sender_of(payload["user_id"], payload["channel_id"], {}),
                reading.command_of(payload),
            )
            if is_served := self.serves(sender):
                self._response_urls.keep(sender.route, payload.get("response_url", ""))
            typed = f"{payload['command']} {markup.plain(payload.get('text', ''))}".strip()
            echo = acknowledge(typed if is_served else NOT_SERVED)
            await asyncio.gather(self.receive(sender, payload["trigger_id"], text), echo)
        elif payload.get("type") == "block_actions" and "message" in payload:
            await asyncio.gather(self._take_press(payload), acknowledge())
        else:
            await self._take_event(payload.get("event", {}))
            await acknowledge()

    async def _take_press(self, payload: Json) -> None:
        sender = reading.sender_of(
            payload["user"]["id"], payload["channel"]["id"], payload["message"]
        )
        try:
            told = await self.press(sender, payload["actions"][0].get("value", ""))
        except RetinueError:
            told = _platforms.PRESS_FAILED
        channel, thread = reading.place_of(sender.route)
        with contextlib.suppress(SlackApiError, aiohttp.ClientError, TimeoutError):
            await self._web.chat_postEphemeral(
                channel=channel, user=sender.user, thread_ts=thread, text=told
            )

    async def _take_event(self, event: Json) -> None:
        if event.get("type") in ("app_uninstalled", "tokens_revoked"):
            with translated("bot token"):  # It may be a user's token that was revoked.
                await self._web.auth_test()
        if event.get("type") in ("message", "app_mention") and self._is_for_the_bot(event):
            route = reading.sender_of(event["user"], event["channel"], event).route
            async with self._catch_up.live(route, float(event["ts"])):
                await self._take_message(event)

    @property
    def _mention(self) -> str:
        return rf"<@{self._user_id}(?:\|[^>]*)?>"

    def _is_for_the_bot(self, message: Json) -> bool:
        is_mentioned = re.search(self._mention, message.get("text") or "") is not None
        return reading.is_from_a_person(message) and (
            is_mentioned or reading.is_dm(message["channel"])
        )

    async def _take_message(self, message: Json) -> None:
        sender = reading.sender_of(message["user"], message["channel"], message)
        if not self.serves(sender):
            return
        text = markup.plain(_platforms.without_address(self._mention, message.get("text") or ""))
        shared = [] if is_command(text) else reading.shared_in(message)
        quotes = (
            _platforms.forwarded(x.get("author_name"), markup.plain(x.get("text", "")))
            for x in shared
        )
        text = _platforms.joined(text, *quotes)
        attachments = [file for each in (message, *shared) for file in reading.attachments_of(each)]
        self._latest.keep(sender.route, message["ts"])
        # Not `event_id`: one message may come as both kinds of event.
        if text or attachments:
            await self.receive(sender, message["ts"], text, attachments)
        else:
            await self.cannot_read(sender, message["ts"], _platforms.NOT_A_MESSAGE)
        await self._catch_up.remember(sender.route)

    async def download(self, attachment: Json) -> AsyncGenerator[bytes, None]:
        """Without the scope, Slack gives a page for signing in, or redirects to one."""
        headers, is_first = {"Authorization": f"Bearer {self._client.token}"}, True
        try:
            async for chunk in self._fetch(attachment["url"], headers, self._hosts):
                is_page = is_first and chunk[:14].lower() == b"<!doctype html"
                if is_page and not str(attachment["type"]).startswith("text/"):
                    raise Undeliverable("Slack answered with a web page.")
                is_first = False
                yield chunk
        except Undeliverable as error:
            raise Undeliverable(f"{error} Does the app have the scope files:read?") from None

    # What was written meanwhile.

    async def _find_chats(self, since: float) -> list[str]:
        chats = self._pages(
            "users.conversations", "channels", types="im,private_channel,public_channel"
        )
        return [reading.sender_of("", each["id"], {}).route async for each in chats]

    async def _read_history(self, route: str, since: float) -> None:
        channel, thread = reading.place_of(route)
        method, which = ("replies", {"ts": thread}) if thread else ("history", {})
        found = self._pages(
            f"conversations.{method}", "messages", channel=channel, oldest=f"{since:.6f}", **which
        )
        for message in sorted([each async for each in found], key=lambda each: float(each["ts"])):
            if float(message["ts"]) <= since or message["ts"] == thread:
                continue
            if self._is_for_the_bot(message := {**message, "channel": channel}):
                await self._take_message(message)
            self._catch_up.saw(float(message["ts"]))
            if thread is None and message.get("reply_count"):
                await self._read_history(f"{route}:thread:{message['ts']}", since)

    async def _pages(self, method: str, field: str, **arguments: Any) -> AsyncIterator[Json]:
        for _ in range(MOST_IN_A_CHAT // _PAGE):
            with translated("bot token"):
                page = await self._web.api_call(
                    method, http_verb="GET", params={**arguments, "limit": _PAGE}
                )
            for each in page[field]:
                yield each
            arguments["cursor"] = (page["response_metadata"] or {}).get("next_cursor")
            if not arguments["cursor"]:
                return

    # What the bot says.

    async def _show(self, item: Item, bookmark: ItemBookmark) -> None:
        """A slash command also works where the bot cannot post. Its own URL takes the response."""
        try:
            await super()._show(item, bookmark)
        except Undeliverable:
            url = self._response_urls.get(item.route)
            if not (url and isinstance(item, Said) and item.reason == "command"):
                raise
            body = {"text": markup.escaped(f"{item.text}\n\n{_NO_MEMBER}"), "mrkdwn": False}
            with self._connector.guarding():
                async with self._http.post(
                    self._own(url, self._hosts), json=body, allow_redirects=False
                ) as response:
                    check_status(response)

    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str:
        blocks = [*markup.sections(text), markup.actions(buttons)] if buttons else None
        return await self._post(route, text, blocks)

    async def send_formatted(self, route: str, text: Formatted, key: str) -> str:
        return await self._post(route, text.plain, markup.rich_text(text))

    async def _post(self, route: str, text: str, blocks: list[Json] | None) -> str:
        channel, thread = reading.place_of(route)
        with translated("bot token"):
            response = await self._web.chat_postMessage(
                channel=channel,
                thread_ts=thread,
                text=markup.escaped(text),
                blocks=blocks,
                mrkdwn=False,
                unfurl_links=False,
                unfurl_media=False,
            )
        return str(response["ts"])

    async def edit(self, route: str, message_id: str, text: str) -> None:
        await self._update(route, message_id, text, markup.sections(text))

    async def edit_formatted(self, route: str, message_id: str, text: Formatted) -> None:
        await self._update(route, message_id, text.plain, markup.rich_text(text))

    async def _update(self, route: str, ts: str, text: str, blocks: list[Json]) -> None:
        channel, _ = reading.place_of(route)
        with translated("bot token"):
            await self._web.chat_update(
                channel=channel, ts=ts, text=markup.escaped(text), blocks=blocks, parse="none"
            )

    async def delete(self, route: str, message_id: str) -> None:
        with translated("bot token"):
            await self._web.chat_delete(channel=reading.place_of(route)[0], ts=message_id)

    async def send_file(self, route: str, file: File, key: str) -> None:
        """Nobody sees it before the last call, so a retry of the others shows nothing twice."""
        channel, thread = reading.place_of(route)
        with translated("bot token"):
            slot = await self._web.files_getUploadURLExternal(
                filename=file.name, length=len(file.content)
            )
            url = self._own(slot["upload_url"], self._hosts)
            async with self._http.post(url, data=io.BytesIO(file.content)) as response:
                check_status(response)
            await self._web.files_completeUploadExternal(
                files=[{"id": slot["file_id"], "title": file.name}],
                channel_id=channel,
                thread_ts=thread,
            )

    async def indicate(self, route: str, typing: bool) -> None:
        """Mark the message with a reaction, since a bot cannot be seen typing in Slack."""
        channel, _ = reading.place_of(route)
        with translated("bot token"):
            if typing and route not in self._marked and route in self._latest:
                ts = self._marked[route] = self._latest[route]
                await self._web.reactions_add(channel=channel, timestamp=ts, name=_WORKING)
            elif not typing and route in self._marked:
                ts = self._marked.pop(route)
                await self._web.reactions_remove(channel=channel, timestamp=ts, name=_WORKING)

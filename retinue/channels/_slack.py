"""Slack, in Socket Mode.

The socket is held here, since the SDK's client retries by itself, for ever, and hides why.
"""

import asyncio
import contextlib
import html
import logging
import re
import urllib.request
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from urllib.parse import urlsplit

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.socket_mode.response import SocketModeResponse
from slack_sdk.web.async_client import AsyncWebClient

from retinue.actors.definition.agents import AnyAgent
from retinue.channels import _platforms
from retinue.channels._channel import Channel
from retinue.channels._commands import COMMANDS
from retinue.channels._parts import split
from retinue.channels._receiver import NOT_SERVED
from retinue.channels._values import Button, Sender, Unauthorized
from retinue.client.app import Retinue
from retinue.model.errors import RetinueError, RetryAfter, Undeliverable
from retinue.model.recent import Recent

_Socket = aiohttp.ClientWebSocketResponse
_Json = dict[str, Any]

_PING_S = 10
_MAX_SECTION = 3000
_WORKING = "eyes"
_ROUTE = re.compile(r"slack:(?:dm|channel):(\w+)(?::thread:([\d.]+))?")
_LINK = re.compile(r"<((?:https?|mailto|tel):[^|>]*)(?:\|([^>]*))?>")
_FROM_PEOPLE = (None, "file_share", "thread_broadcast", "me_message")
_BAD_TOKEN = {
    *("account_inactive", "invalid_auth", "not_allowed_token_type", "not_authed"),
    *("token_expired", "token_revoked"),
}
# Slack names these as its own faults. Any other error is about the request, and would come again.
_PASSING = {"fatal_error", "internal_error", "request_timeout", "service_unavailable"}
_SILENT = logging.Logger("slack_sdk", logging.CRITICAL)  # Its debug lines quote whole messages.


class SlackChannel(Channel):
    """A Slack app, with its bot token (`xoxb-`) and its app-level token (`xapp-`).

    `api_url` names another server that speaks Slack's protocol. See `Channel` for the rest.
    """

    name = "slack"
    max_length = 4000  # Slack posts more, but cuts it up itself and cannot edit it.

    def __init__(
        self,
        app: Retinue,
        token: str,
        app_token: str,
        *,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        api_url: str | None = None,
    ) -> None:
        token = _platforms.check_token("Slack's bot token", token)
        self._app_token = _platforms.check_token("Slack's app-level token", app_token)
        super().__init__(app, allow=allow, agent=agent, secrets=[token, self._app_token])
        url = _platforms.check_url(api_url, "/api") or AsyncWebClient.BASE_URL
        self._web = AsyncWebClient(token, url, retry_handlers=[], logger=_SILENT)
        if _is_direct(urlsplit(url).hostname or ""):
            self._web.proxy = None
        self._user_id = ""
        self._latest: Recent[str, str] = Recent()  # Each route's last message.
        self._marked: dict[str, str] = {}  # The message that shows a route's turn to be running.

    def length(self, text: str) -> int:
        return len(_escaped(text))

    async def listen(self) -> None:
        with _translated("bot token"):
            self._user_id = (await self._web.auth_test())["user_id"]
        with _translated("app-level token"):
            url = (await self._web.apps_connections_open(app_token=self._app_token))["url"]
        try:
            async with (
                aiohttp.ClientSession() as session,
                session.ws_connect(url, heartbeat=_PING_S, proxy=self._web.proxy) as socket,
                asyncio.TaskGroup() as handlers,
            ):
                reason = await self._read(socket, handlers)
        except aiohttp.WSServerHandshakeError as error:  # It quotes the URL, which has a ticket.
            raise ConnectionError(f"Slack's socket answered {error.status}.") from None
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        if reason not in ("refresh_requested", "warning"):
            raise ConnectionError(f"Slack closed the socket ({reason}).")

    async def _read(self, socket: _Socket, handlers: asyncio.TaskGroup) -> str:
        """Returns why the socket ends."""
        async for frame in socket:
            message = frame.json() if frame.type is aiohttp.WSMsgType.TEXT else {}
            if message.get("type") == "hello":
                self.connected()
            elif message.get("type") == "disconnect":
                return str(message.get("reason"))
            elif (request := SocketModeRequest.from_dict(message)) is not None:
                handlers.create_task(self._take(socket, request))
        return f"code {socket.close_code}"

    async def _take(self, socket: _Socket, request: SocketModeRequest) -> None:
        async def acknowledge(text: str | None = None) -> None:
            response = SocketModeResponse(request.envelope_id, text and {"text": _escaped(text)})
            with contextlib.suppress(ConnectionError):  # It comes again, and counts once.
                await socket.send_json(response.to_dict())

        payload = request.payload
        if request.type == "slash_commands":
            sender, text = _sender(payload["user_id"], payload["channel_id"], {}), _command(payload)
            # Slack wants an answer in 3 s, and never sends it again. `/stop` may take longer.
            echo = acknowledge(text if self.serves(sender) else NOT_SERVED)
            await asyncio.gather(self.receive(sender, payload["trigger_id"], text), echo)
        elif payload.get("type") == "block_actions" and "message" in payload:
            sender = _sender(payload["user"]["id"], payload["channel"]["id"], payload["message"])
            told = await self.press(sender, payload["actions"][0].get("value", ""))
            await acknowledge()
            await self._whisper(sender, told)
        else:
            await self._take_event(payload.get("event", {}))
            await acknowledge()

    async def _take_event(self, event: _Json) -> None:
        if event.get("type") in ("app_uninstalled", "tokens_revoked"):
            with _translated("bot token"):  # It may be a user's token that was revoked.
                await self._web.auth_test()
        if event.get("type") not in ("message", "app_mention") or not _is_from_a_person(event):
            return
        text, mention = event.get("text") or "", rf"<@{self._user_id}(?:\|[^>]*)?>"
        if not _is_dm(event["channel"]) and not re.search(mention, text):
            return
        sender = _sender(event["user"], event["channel"], event)
        text = _plain(_platforms.without_address(mention, text))
        if self.serves(sender):
            self._latest.keep(sender.route, event["ts"])
            # Not `event_id`: one message may come as both kinds of event.
            await self.receive(sender, event["ts"], text, _attachments(event))

    async def _whisper(self, sender: Sender, text: str) -> None:
        channel, thread = _place(sender.route)
        with contextlib.suppress(SlackApiError, aiohttp.ClientError, TimeoutError):
            await self._web.chat_postEphemeral(
                channel=channel, user=sender.user, thread_ts=thread, text=text
            )

    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str:
        channel, thread = _place(route)
        with _translated("bot token"):
            response = await self._web.chat_postMessage(
                channel=channel,
                thread_ts=thread,
                text=_escaped(text),
                blocks=[*self._sections(text), _actions(buttons)] if buttons else None,
                mrkdwn=False,
                unfurl_links=False,
                unfurl_media=False,
            )
        return str(response["ts"])

    async def edit(self, route: str, message_id: str, text: str) -> None:
        with _translated("bot token"):
            await self._web.chat_update(
                channel=_place(route)[0],
                ts=message_id,
                text=_escaped(text),
                blocks=self._sections(text),
                parse="none",
            )

    def _sections(self, text: str) -> list[_Json]:
        parts = split(text, _MAX_SECTION, self.length)
        return [{"type": "section", "text": _text(each)} for each in parts if each.strip()]

    async def indicate(self, route: str, typing: bool) -> None:
        """Mark the message with a reaction, since a bot cannot be seen typing in Slack."""
        channel, _ = _place(route)
        with _translated("bot token"):
            if typing and route not in self._marked and route in self._latest:
                ts = self._marked[route] = self._latest[route]
                await self._web.reactions_add(channel=channel, timestamp=ts, name=_WORKING)
            elif not typing and route in self._marked:
                ts = self._marked.pop(route)
                await self._web.reactions_remove(channel=channel, timestamp=ts, name=_WORKING)


@contextlib.contextmanager
def _translated(token: str) -> Iterator[None]:
    try:
        yield
    except SlackApiError as error:
        response = error.response  # It is aiohttp's own when the body was no JSON.
        status = getattr(response, "status_code", None) or response.status
        data = getattr(response, "data", None)
        code = data.get("error") if isinstance(data, dict) else None
        if status == 429 or code in ("ratelimited", "rate_limited"):
            raise RetryAfter(float(response.headers.get("Retry-After", 1))) from None
        if code in _BAD_TOKEN:
            why = (
                f"Slack refuses its {token} ({code}). Copy the present one from the app's settings."
            )
            raise Unauthorized(why) from None
        if code is None or code in _PASSING or status >= 500:
            raise RetinueError(f"Slack failed: {code or status}") from None
        needed = (
            f", and needs {data['needed']}" if isinstance(data, dict) and "needed" in data else ""
        )
        raise Undeliverable(f"Slack refused it: {code}{needed}") from None


def _is_direct(host: str) -> bool:
    """Whether to pass the proxy by. The SDK reads HTTPS_PROXY, but not NO_PROXY."""
    return host in ("localhost", "127.0.0.1", "::1") or bool(urllib.request.proxy_bypass(host))


def _is_dm(channel: str) -> bool:
    return channel.startswith("D")


def _is_from_a_person(event: _Json) -> bool:
    is_bot = event.get("bot_id") or event.get("user") in (None, "USLACKBOT")
    return not is_bot and event.get("subtype") in _FROM_PEOPLE


def _sender(user: str, channel: str, message: _Json) -> Sender:
    route = f"slack:{'dm' if _is_dm(channel) else 'channel'}:{channel}"
    thread = message.get("thread_ts")
    # A message that has been replied to has its own `ts` here, and is still not in the thread.
    if thread and thread != message.get("ts"):
        route += f":thread:{thread}"
    return Sender(route, user, channel)


def _place(route: str) -> tuple[str, str | None]:
    channel, thread = _platforms.read_route(_ROUTE, route, "slack:channel:C0123")
    return channel, thread or None


def _command(payload: _Json) -> str:
    """`/retinue stop`, or `/stop` where that was registered."""
    name, rest = payload["command"].lstrip("/"), _plain(payload.get("text", "")).strip()
    return f"/{name} {rest}".strip() if name in COMMANDS else f"/{rest.lstrip('/') or 'help'}"


def _escaped(text: str) -> str:
    return html.escape(text, quote=False)


def _plain(text: str) -> str:
    """What the person typed, out of Slack's markup for links and its three escapes."""

    def link(match: re.Match[str]) -> str:
        url, label = match.groups()
        return str(label or url) if not label or url.endswith(label) else f"{label} ({url})"

    return _LINK.sub(link, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _text(text: str) -> _Json:
    return {"type": "plain_text", "text": _escaped(text), "emoji": False}


def _actions(buttons: Sequence[Button]) -> _Json:
    elements = [
        {"type": "button", "text": _text(each.label), "action_id": each.data, "value": each.data}
        for each in buttons
    ]
    return {"type": "actions", "elements": elements}


def _attachments(event: _Json) -> list[_Json]:
    """A message's files. A private URL loses its query, which may hold a token."""
    return [
        _platforms.reference(
            "slack",
            file["id"],
            file.get("name"),
            file.get("mimetype"),
            file.get("size"),
            file.get("url_private", "").partition("?")[0] or None,
        )
        for file in event.get("files", ())
    ]

"""Zulip, over its event queue.

It speaks the protocol itself: the official SDK blocks a thread in each call, cannot be stopped in
a long poll, and by default repeats a send that may have arrived.
"""

import base64
import contextlib
import io
import json
import re
import textwrap
from collections.abc import AsyncGenerator, Iterable, Sequence
from typing import Any, Unpack
from urllib.parse import quote, unquote

import aiohttp

from retinue.actors.definition.agents import AnyAgent
from retinue.channels import _platforms, _reactions
from retinue.channels._commands import is_known_command
from retinue.channels._formatted import Formatted
from retinue.channels._values import Button, Sender, Unauthorized
from retinue.channels._web import ChannelOptions, Json, WebChannel, json_of, seconds_in
from retinue.channels._zulip.markup import ZULIP
from retinue.client.app import Retinue
from retinue.model.errors import RetinueError, RetryAfter, Undeliverable
from retinue.model.files import media_type
from retinue.model.items import File
from retinue.model.recent import Recent
from retinue.model.text import check_name

_PAGE = 200
_ROUTE = re.compile(r"zulip:(?:dm:([\d,]+)|channel:(\d+):topic:(.*))")
_UPLOAD = re.compile(r"!?\[([^\]\n]{0,300})\]\((/user_uploads/\d+/[\w-]+/[\w-]+/[^/\s)?#]+)\)")
_RESOLVED = "\u2714 "  # Resolving a topic puts this before its name.
_BAD_KEY = ("INVALID_API_KEY", "REALM_DEACTIVATED", "UNAUTHORIZED", "USER_DEACTIVATED")
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_EMOJI_NAMES = {
    _reactions.APPROVE: "check",
    _reactions.DENY: "cross_mark",
    **dict(zip(_reactions.DIGITS, _NUMBERS, strict=True)),
}


class _QueueLost(RetinueError):
    pass


class ZulipChannel(WebChannel):
    """A Zulip bot, with its API key as `token`, its `email`, and its organisation's `api_url`.

    See `RichChannel` for the rest.
    """

    name = "zulip"
    max_length = 10_000
    max_file_bytes = 100_000_000  # A server's own limit may be lower, and then it refuses.
    edits_per_minute = 100  # Half of all the calls that a bot may make.
    _legend_length = 4_500

    def __init__(
        self,
        app: Retinue,
        token: str,
        email: str,
        *,
        api_url: str,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        **options: Unpack[ChannelOptions],
    ) -> None:
        token = _platforms.check_token("Zulip's API key", token)
        login = f"{check_name('The email of the Zulip bot', email).strip()}:{token}"
        credentials = base64.b64encode(login.encode()).decode()
        url = _platforms.check_server("Zulip", api_url, "/api/v1")
        super().__init__(app, url, allow, agent, [token, credentials], **options)
        self._headers = {"Authorization": f"Basic {credentials}"}
        self._me: Json = {}
        self._is_a_bot: Recent[int, bool] = Recent()
        self._reactions = _reactions.Reactions(self.notes)

    def length(self, text: str) -> int:
        return len(ZULIP.literal(text))

    def formatted_length(self, text: Formatted) -> int:
        return len(ZULIP.write(text))

    def edit_pause(self, route: str, edits: int) -> float:
        return min(1.5 + edits / 2, 10)  # Zulip keeps every version of a message.

    async def _call(self, method: str, path: str, form: Any = None, **arguments: Any) -> Json:
        values = {k: v if isinstance(v, str) else json.dumps(v) for k, v in arguments.items()}
        where: Json = {"params": values} if method == "GET" else {"data": form or values}
        async with self._http.request(
            method,
            f"{self._url}/api/v1/{path}",
            headers=self._headers,
            allow_redirects=False,
            **where,
        ) as response:
            body, status = await json_of(response), response.status
        if body.get("result") == "success":
            return body
        if status == 429:
            raise RetryAfter(
                seconds_in(body.get("retry-after", response.headers.get("Retry-After")))
            )
        if status == 401 or body.get("code") in _BAD_KEY:
            raise Unauthorized(
                f"Zulip refuses its token or email ({body.get('msg', status)}). Copy both from the "
                "bot's settings."
            )
        if body.get("code") == "BAD_EVENT_QUEUE_ID":
            raise _QueueLost("Zulip has dropped its queue.")
        if status == 413 or (body and 400 <= status < 500):
            raise Undeliverable(f"Zulip refused it: {body.get('msg', status)}")
        raise RetinueError(f"{self._url} answered {status}, and not as Zulip does.")

    # What people do.

    async def listen(self) -> None:
        self._me = await self._call("GET", "users/me")
        queue = await self._call(
            "POST", "register", event_types=["message", "reaction"], apply_markdown=False
        )
        if self.notes.get(self._read_note) is None:  # It has never run, so it missed nothing.
            await self.notes.keep(self._read_note, max(0, queue["max_message_id"]))
        self.connected()
        await self._catch_up()
        last = queue["last_event_id"]
        with contextlib.suppress(_QueueLost):  # The next connection reads what was in it.
            while True:  # Asking for what follows is what confirms them.
                found = await self._call(
                    "GET", "events", queue_id=queue["queue_id"], last_event_id=last
                )
                events = found["events"]
                await self._take_messages(
                    [x["message"] | {"flags": x["flags"]} for x in events if "message" in x]
                )
                for each in events:
                    if each["type"] == "reaction" and each["op"] == "add":
                        await self._take_reaction(str(each["message_id"]), each)
                last = max([last, *(each["id"] for each in events)])

    @property
    def _read_note(self) -> str:
        return f"read:{self._me['email']}"

    async def _catch_up(self) -> None:
        """A new queue has only what comes from now on."""
        while True:
            last = self.notes.get(self._read_note)
            page = await self._call(
                "GET", "messages", anchor=last, num_before=0, num_after=_PAGE, apply_markdown=False
            )
            await self._take_messages([each for each in page["messages"] if each["id"] > last])
            if page["found_newest"] or not page["messages"]:
                break
        for id in self._reactions.open:
            with contextlib.suppress(Undeliverable):  # It was deleted.
                for each in (await self._call("GET", f"messages/{id}"))["message"]["reactions"]:
                    await self._take_reaction(id, each)

    async def _take_messages(self, messages: list[Json]) -> None:
        async def in_order(route: str) -> None:
            for each in by_route[route]:
                sender = _sender(route, each["sender_id"])
                async with self._skipping_if_malformed(sender, str(each["id"])):
                    await self._take_message(each)

        by_route: dict[str, list[Json]] = {}
        for each in messages:
            by_route.setdefault(self._route_of(each), []).append(each)
        await _platforms.side_by_side(map(in_order, by_route))
        last = max([self.notes.get(self._read_note), *(each["id"] for each in messages)])
        await self.notes.keep(self._read_note, last)

    def _route_of(self, message: Json) -> str:
        if message["type"] == "stream":  # The case of a topic does not count.
            topic = message["subject"].removeprefix(_RESOLVED).lower()
            return f"zulip:channel:{message['stream_id']}:topic:{topic}"
        people = sorted(
            {each["id"] for each in message["display_recipient"]} - {self._me["user_id"]}
        )
        return f"zulip:dm:{','.join(map(str, people))}"

    async def _take_message(self, message: Json) -> None:
        route, text, user = self._route_of(message), message["content"], message["sender_id"]
        if user == self._me["user_id"]:
            return
        if self.notes.get(f"topic:{route}") is not None:  # Zulip posts a notice as it is resolved.
            await self.notes.keep(f"topic:{route}", message["subject"])
        name, id = re.escape(self._me["full_name"]), self._me["user_id"]
        mention = rf"@\*\*(?:{name}|[^*|\n]*\|{id})\*\*"
        is_mentioned = "mentioned" in message["flags"] and re.search(mention, text, re.IGNORECASE)
        if not (is_mentioned or route == f"zulip:dm:{user}" or is_known_command(text)):
            return
        if await self._is_from_a_bot(message) or not self.serves(sender := _sender(route, user)):
            return
        if message["type"] == "stream":
            await self.notes.keep(f"topic:{route}", message["subject"])
        attachments = [self._reference(*each) for each in _UPLOAD.findall(text)]
        text = _platforms.without_address(mention, _UPLOAD.sub("", text).strip())
        await self.receive(sender, str(message["id"]), text, attachments)

    async def _is_from_a_bot(self, message: Json) -> bool:
        user = message["sender_id"]
        if user not in self._is_a_bot:
            is_bot = message.get("sender_realm_str") == "zulipinternal"
            with contextlib.suppress(Undeliverable):  # It may not be allowed to see this user.
                is_bot = is_bot or (await self._call("GET", f"users/{user}"))["user"]["is_bot"]
            self._is_a_bot.keep(user, is_bot)
        return self._is_a_bot[user]

    def _reference(self, label: str, path: str) -> Json:
        name = label or unquote(path.rpartition("/")[2])
        return _platforms.reference(
            "zulip", path, name, media_type(path, None), None, self._url + path
        )

    def download(self, attachment: Json) -> AsyncGenerator[bytes, None]:
        return self._fetch(attachment["url"], self._headers)

    async def _take_reaction(self, message_id: str, reaction: Json) -> None:
        user, code = reaction["user_id"], reaction["emoji_code"]
        if user == self._me["user_id"] or reaction["reaction_type"] != "unicode_emoji":
            return
        emoji = "".join(chr(int(each, 16)) for each in code.split("-"))
        if (pressed := self._reactions.find(message_id, emoji)) is not None:
            route, data = pressed
            await self._receiver.press_in_public(
                _sender(route, user), f"{message_id}:{user}:{code}", data
            )

    # What the bot says.

    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str:
        """Reactions stand in for buttons. Zulip's own are missing on phones, and prevent edits."""
        if not buttons:
            return await self._post(route, ZULIP.literal(text))
        legend, offered = _reactions.legend(buttons, self.command_prefix(route))
        id = await self._post(route, ZULIP.literal(text + legend))
        await self._reactions.offer(id, route, offered)
        with contextlib.suppress(RetinueError, aiohttp.ClientError):  # A person can add them too.
            for emoji in offered:
                await self._call("POST", f"messages/{id}/reactions", emoji_name=_EMOJI_NAMES[emoji])
        return id

    async def send_formatted(self, route: str, text: Formatted, key: str) -> str:
        return await self._post(route, ZULIP.write(text))

    async def send_file(self, route: str, file: File, key: str) -> None:
        form = aiohttp.FormData(quote_fields=False)
        type = media_type(file.name, file.type)
        form.add_field("file", io.BytesIO(file.content), filename=file.name, content_type=type)
        uploaded = await self._call("POST", "user_uploads", form)
        path = quote(uploaded.get("url") or uploaded["uri"], safe="%/")
        await self._post(route, ZULIP.link(ZULIP.escaped(file.name), path))

    async def _post(self, route: str, content: str) -> str:
        return str(
            (await self._call("POST", "messages", content=content, **self._place(route)))["id"]
        )

    def _place(self, route: str) -> Json:
        people, channel, topic = _platforms.read_route(_ROUTE, route, "zulip:channel:12:topic:news")
        if people:
            return {"type": "private", "to": [int(each) for each in people.split(",") if each]}
        return {
            "type": "stream",
            "to": int(channel),
            "topic": self.notes.get(f"topic:{route}", topic),
        }

    async def edit(self, route: str, message_id: str, text: str) -> None:
        try:
            await self._call("PATCH", f"messages/{message_id}", content=ZULIP.literal(text))
        except Undeliverable:  # By default, a message can be edited for only ten minutes.
            asked, _, outcome = text.rpartition("\n\n")
            await self._post(route, ZULIP.literal(f"{textwrap.shorten(asked, 120)}\n\n{outcome}"))
        await self._reactions.close(message_id)

    async def edit_formatted(self, route: str, message_id: str, text: Formatted) -> None:
        await self._call("PATCH", f"messages/{message_id}", content=ZULIP.write(text))

    async def delete(self, route: str, message_id: str) -> None:
        await self._call("DELETE", f"messages/{message_id}")

    async def indicate(self, route: str, typing: bool) -> None:
        place = self._place(route)
        if place["type"] == "stream":
            place["stream_id"] = place.pop("to")
        else:
            del place["type"]  # Its name has changed, and it is the default.
        await self._call("POST", "typing", op="start" if typing else "stop", **place)


def _sender(route: str, user: int) -> Sender:
    """Users and channels are numbered alike, so `allow` lists a channel as channel:12."""
    return Sender(route, str(user), route.removeprefix("zulip:").partition(":topic:")[0])

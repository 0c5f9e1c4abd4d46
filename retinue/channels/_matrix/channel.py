"""Matrix, over the client API of any homeserver.

It speaks the protocol itself. Matrix has no official SDK for Python, and matrix-nio moves its
position in the stream before a message is handled.
"""

import contextlib
import io
import json
import re
from collections.abc import AsyncGenerator, Iterable, Sequence
from typing import Any, Unpack
from urllib.parse import quote

import aiohttp
from loguru import logger
from yarl import URL

from retinue.actors.definition.agents import AnyAgent
from retinue.channels import _platforms, _reactions
from retinue.channels._catch_up import MOST_IN_A_CHAT
from retinue.channels._commands import is_known_command
from retinue.channels._formatted import Formatted
from retinue.channels._matrix import markup, reading
from retinue.channels._values import Button, Sender, Unauthorized
from retinue.channels._web import ChannelOptions, Json, WebChannel, json_of, seconds_in
from retinue.client.app import Retinue
from retinue.model.errors import RetinueError, RetryAfter, Undeliverable
from retinue.model.files import media_type
from retinue.model.ids import new_id
from retinue.model.items import File
from retinue.model.recent import Recent

_POLL_MS = 25_000
_TYPING_MS = 8_000
_PAGE = 100
_ROUTE = re.compile(r"matrix:room:(!\S+?)(?::thread:(\$\S+))?")
_MEDIA = re.compile(r"mxc://(\w[\w.:-]*|\[[\da-fA-F:]+\](?::\d+)?)/([\w-]+)")
_UNREADABLE = ("m.poll.start", "m.sticker", "org.matrix.msc3381.poll.start")
_EVENTS = {
    "types": ["m.reaction", "m.room.encrypted", "m.room.member", "m.room.message", *_UNREADABLE]
}
_NOTHING: Json = {"not_types": ["*"]}
_ENCRYPTED = "encrypted messages. Talk to it in a room that has encryption turned off"


class MatrixChannel(WebChannel):
    """A Matrix account, with its access token, and its homeserver as `api_url`.

    It joins the rooms that a listed user invites it to. See `RichChannel` for the rest.
    """

    name = "matrix"
    max_length = 16_000  # An event has 64 KiB, for its text and for the HTML beside that.
    max_file_bytes = 100_000_000  # A server's own limit may be lower, and then it refuses.
    edits_per_minute = 30
    _legend_length = 4_000

    def __init__(
        self,
        app: Retinue,
        token: str,
        *,
        api_url: str,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        **options: Unpack[ChannelOptions],
    ) -> None:
        token = _platforms.check_token("Matrix's access token", token)
        url = _platforms.check_server("Matrix", api_url, "/_matrix")
        super().__init__(app, url, allow, agent, [token], **options)
        self._headers = {"Authorization": f"Bearer {token}"}
        self._me = self._mention = ""
        self._is_direct: Recent[str, bool] = Recent()  # Whether a room has just two members.
        self._reactions = _reactions.Reactions(self.notes)

    def length(self, text: str) -> int:
        return markup.length(text)

    def formatted_length(self, text: Formatted) -> int:
        html = markup.content(text).get("formatted_body", "")
        return max(markup.length(text.plain), markup.length(html) // 2)

    def edit_pause(self, route: str, edits: int) -> float:
        return 1.5 if edits < 3 else 6.0  # By default, Synapse takes ten events, then one in 5 s.

    def command_prefix(self, route: str) -> str:
        return "!"

    async def _call(self, method: str, *path: str, api: str = "client/v3", **request: Any) -> Json:
        tail = "/".join(quote(each, safe="") for each in path)
        url = URL(f"{URL(self._url)}/_matrix/{api}/{tail}", encoded=True)
        headers = self._headers | request.pop("headers", {})
        async with self._http.request(
            method, url, headers=headers, allow_redirects=False, **request
        ) as response:
            body, status = await json_of(response), response.status
        if status == 200 and response.content_type == "application/json":
            return body
        if status == 429:
            wait = body.get("retry_after_ms")
            raise RetryAfter(
                seconds_in(wait / 1000 if wait else response.headers.get("Retry-After"))
            )
        if status == 401:
            raise Unauthorized(
                f"Matrix refuses its token ({body.get('errcode')}). Log in for a new one."
            )
        if status == 413 or (body and 400 <= status < 500):
            raise Undeliverable(f"Matrix refused it: {body.get('error', status)}")
        raise RetinueError(f"{self._url} answered {status}, and not as a homeserver does.")

    # What people do.

    async def listen(self) -> None:
        await self._learn_own_names()
        self._is_direct.clear()
        present = await self._sync(None, 0)  # Only this lists the invitations that were left.
        note = f"since:{self._me}"
        await self.notes.keep(note, since := self.notes.get(note, present["next_batch"]))
        await self._take_invitations(present)
        self.connected()
        while True:
            batch = await self._sync(since, _POLL_MS)
            await self._take_invitations(batch)
            joined = batch.get("rooms", {}).get("join", {})
            await _platforms.side_by_side(
                self._take_room(room, joined[room], since) for room in joined
            )
            since = batch["next_batch"]
            if joined:
                await self.notes.keep(note, since)

    async def _learn_own_names(self) -> None:
        names = [(await self._call("GET", "account", "whoami"))["user_id"]]
        with contextlib.suppress(Undeliverable):  # An app writes a mention as the display name.
            names.append((await self._call("GET", "profile", names[0])).get("displayname"))
        self._me = names[0]
        self._mention = rf"@?(?:{'|'.join(re.escape(each) for each in names if each)})(?=[\s:,]|$)"

    async def _sync(self, since: str | None, timeout: int) -> Json:
        timeline = {**_EVENTS, "limit": _PAGE if since else 1}
        state = {"types": ["m.room.member"]} if since else _NOTHING
        room = {
            "timeline": timeline,
            "state": state,
            "ephemeral": _NOTHING,
            "account_data": _NOTHING,
        }
        wanted = json.dumps({"room": room, "presence": _NOTHING, "account_data": _NOTHING})
        query = {"filter": wanted, "timeout": timeout} | ({"since": since} if since else {})
        return await self._call("GET", "sync", params=query)

    async def _take_invitations(self, batch: Json) -> None:
        for room, invited in batch.get("rooms", {}).get("invite", {}).items():
            events = invited.get("invite_state", {}).get("events", ())
            inviters = [each["sender"] for each in events if self._membership(each) == "invite"]
            if inviters and self.serves(Sender(f"matrix:room:{room}", inviters[0], room)):
                try:
                    await self._call("POST", "join", room, json={})
                except (RetryAfter, Unauthorized):
                    raise
                except RetinueError as error:  # The room's own server may be gone for good.
                    logger.warning(
                        "The matrix channel could not join {!r}: {}",
                        room,
                        self._connector.describe(error),
                    )

    def _membership(self, event: Json) -> str:
        """What this event makes of the bot's own membership, if it changes that."""
        if event.get("type") != "m.room.member" or event.get("state_key") != self._me:
            return ""
        now = reading.text_in(event["content"], "membership")
        before = reading.object_in(event.get("unsigned", {}), "prev_content").get("membership")
        return "" if now == before else now

    async def _take_room(self, room: str, news: Json, since: str) -> None:
        timeline = news.get("timeline", {})
        events, state = timeline.get("events", []), news.get("state", {}).get("events", [])
        if any(each["type"] == "m.room.member" for each in (*state, *events)):
            self._is_direct.pop(room, None)
        is_new = any(self._membership(each) == "join" for each in (*state, *events))
        if timeline.get("limited") and "prev_batch" in timeline:
            events = await self._with_earlier(
                room, events, timeline["prev_batch"], None if is_new else since
            )
        if (
            is_new
        ):  # It may be shown the room's whole past. Only what followed its invitation counts.
            changes = [
                (self._membership(each) == "invite", at)
                for at, each in enumerate(events)
                if self._membership(each)
            ]
            events = events[max(changes, default=(False, len(events)))[1] :]
        for event in events:
            if event["sender"] != self._me and event["type"] != "m.room.member":
                sender = Sender(f"matrix:room:{room}", event["sender"], room)
                async with self._skipping_if_malformed(sender, event["event_id"]):
                    await self._take_event(room, event)

    async def _with_earlier(
        self, room: str, events: list[Json], start: str, end: str | None
    ) -> list[Json]:
        """Fill a gap that a sync has left: back to `end`, or else to the bot's invitation."""
        query = {"dir": "b", "limit": _PAGE, "filter": json.dumps(_EVENTS)} | (
            {"to": end} if end else {}
        )
        for _ in range(MOST_IN_A_CHAT // _PAGE):
            if end is None and any(self._membership(each) == "invite" for each in events):
                break
            try:
                page = await self._call(
                    "GET", "rooms", room, "messages", params={**query, "from": start}
                )
            except Undeliverable:  # It has been removed from the room since.
                break
            events = [*reversed(page["chunk"]), *events]
            if not (start := page.get("end", "")):
                break
        return events

    async def _take_event(self, room: str, event: Json) -> None:
        content, id = event["content"], event["event_id"]
        if event["type"] == "m.reaction":
            return await self._take_reaction(room, event)
        if not content or reading.is_for_people_only(content):  # An empty one has been deleted.
            return None
        thread = reading.thread_of(content)
        sender = Sender(
            f"matrix:room:{room}" + (thread and f":thread:{thread}"), event["sender"], room
        )
        text, is_direct = (
            reading.as_typed(content, self._mention),
            await self._has_two_members(room),
        )
        if event["type"] == "m.room.encrypted":  # In a group, nothing says whom it is for.
            return await self.cannot_read(sender, id if is_direct else "encrypted", _ENCRYPTED)
        is_addressed = is_direct or reading.mentions(content, self._me) or is_known_command(text)
        if not (is_addressed and self.serves(sender)):
            return None
        attachments = reading.attachments_of(content)
        if event["type"] in _UNREADABLE or not (text.strip() or attachments):
            return await self.cannot_read(sender, id, _platforms.NOT_A_MESSAGE)
        if (earlier_id := reading.replied_to(content)) and not is_known_command(text):
            with contextlib.suppress(Undeliverable):  # The bot may not see it.
                earlier = await self._call("GET", "rooms", room, "event", earlier_id)
                quoted = reading.object_in(earlier, "content")
                text = _platforms.with_reply(text, earlier.get("sender"), reading.words_of(quoted))
                attachments += reading.attachments_of(
                    quoted
                )  # A file has no text to mention it in.
        return await self.receive(sender, id, text, attachments)

    async def _has_two_members(self, room: str) -> bool:
        if room not in self._is_direct:
            with contextlib.suppress(Undeliverable):  # It has been removed from the room since.
                members = await self._call("GET", "rooms", room, "joined_members")
                self._is_direct.keep(room, len(members["joined"]) <= 2)
        return self._is_direct.get(room, False)

    async def _take_reaction(self, room: str, event: Json) -> None:
        relation = reading.object_in(event["content"], "m.relates_to")
        pressed = self._reactions.find(*(reading.text_in(relation, x) for x in ("event_id", "key")))
        if pressed is not None and _place(pressed[0])[0] == room:
            sender = Sender(pressed[0], event["sender"], room)
            await self._receiver.press_in_public(sender, event["event_id"], pressed[1])

    async def download(self, attachment: Json) -> AsyncGenerator[bytes, None]:
        """Through the bot's own homeserver, whichever server the address names."""
        if (media := _MEDIA.fullmatch(attachment["url"])) is None:
            raise Undeliverable("Its address is not that of a file in Matrix.")
        url = f"{self._url}/_matrix/client/v1/media/download/{quote(media[1])}/{media[2]}"
        async for chunk in self._fetch(url, self._headers):
            yield chunk

    # What the bot says.

    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str:
        """Matrix has no buttons, so reactions stand in for them."""
        if not buttons:
            return await self.send_formatted(route, Formatted.literal(text), key)
        legend, offered = _reactions.legend(buttons, self.command_prefix(route))
        id = await self.send_formatted(route, Formatted.literal(text + legend), key)
        await self._reactions.offer(id, route, offered)
        with contextlib.suppress(RetinueError, aiohttp.ClientError):  # A person can add them too.
            for number, emoji in enumerate(offered):
                relation = {
                    "rel_type": "m.annotation",
                    "event_id": id,
                    "key": _reactions.shown(emoji),
                }
                await self._put(route, "m.reaction", f"{key}-{number}", {"m.relates_to": relation})
        return id

    async def send_formatted(self, route: str, text: Formatted, key: str) -> str:
        return await self._post(route, markup.content(text), key)

    async def send_file(self, route: str, file: File, key: str) -> None:
        type = media_type(file.name, file.type)
        upload = {"params": {"filename": file.name}, "headers": {"Content-Type": type}}
        stored = await self._call(
            "POST", "upload", api="media/v3", data=io.BytesIO(file.content), **upload
        )
        kind = type.partition("/")[0]
        content = {
            "msgtype": f"m.{kind}" if kind in ("audio", "image", "video") else "m.file",
            "body": file.name,
            "url": stored["content_uri"],
            "info": {"mimetype": type, "size": len(file.content)},
            "m.mentions": {},
        }
        await self._post(route, content, key)

    async def _post(self, route: str, content: Json, key: str) -> str:
        if thread := _place(route)[1]:
            fallback = {"is_falling_back": True, "m.in_reply_to": {"event_id": thread}}
            content = {
                **content,
                "m.relates_to": {"rel_type": "m.thread", "event_id": thread, **fallback},
            }
        return await self._put(route, "m.room.message", key, content)

    async def _put(self, route: str, type: str, key: str, content: Json) -> str:
        sent = await self._call("PUT", "rooms", _place(route)[0], "send", type, key, json=content)
        return str(sent["event_id"])

    async def edit(self, route: str, message_id: str, text: str) -> None:
        await self.edit_formatted(route, message_id, Formatted.literal(text))
        await self._reactions.close(message_id)

    async def edit_formatted(self, route: str, message_id: str, text: Formatted) -> None:
        edit = markup.content(
            Formatted.literal(f"* {text.plain[:1000]}")
        )  # For apps with no edits.
        edit["m.new_content"] = markup.content(text)
        edit["m.relates_to"] = {"rel_type": "m.replace", "event_id": message_id}
        await self._put(route, "m.room.message", new_id("edit"), edit)

    async def delete(self, route: str, message_id: str) -> None:
        await self._call(
            "PUT", "rooms", _place(route)[0], "redact", message_id, new_id("redact"), json={}
        )

    async def indicate(self, route: str, typing: bool) -> None:
        state = {"typing": typing, "timeout": _TYPING_MS}
        await self._call("PUT", "rooms", _place(route)[0], "typing", self._me, json=state)


def _place(route: str) -> tuple[str, ...]:
    return _platforms.read_route(_ROUTE, route, "matrix:room:!abc:example.org")

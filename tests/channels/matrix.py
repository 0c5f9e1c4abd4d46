"""A `ChatServer` that is real Synapse, behind a proxy that can fail, with real clients as people.

What the bot posts is recorded as a person's client reads it back from Synapse.
"""

import asyncio
import contextlib
import io
import json
from html.parser import HTMLParser

import aiohttp
from aiohttp import web
from yarl import URL

from retinue import File
from retinue.channels import MatrixChannel
from retinue.testing import ChatFault, Place
from tests.channels.servers import HttpServer, buttons_of
from tests.channels.synapse import Person

BOT = "@retinue:localhost"
NAMES = ("ann", "bob", "eve")
ERRORS = {
    "rate_limit": (429, "M_LIMIT_EXCEEDED"),
    "blocked": (403, "M_FORBIDDEN"),
    "markup": (400, "M_BAD_JSON"),
}


async def furnish(synapse):
    """The accounts and rooms that all tests share. A new store ignores what is in them already."""
    tokens = {name: await synapse.register(name) for name in (*NAMES, "retinue")}
    async with contextlib.AsyncExitStack() as stack:
        *people, bot = [
            await stack.enter_async_context(Person(synapse, *x)) for x in tokens.items()
        ]
        rooms = {each.user_id: await each.open_room(BOT) for each in people}
        group = await people[0].open_room(*(each.user_id for each in (*people[1:], bot)))
        for client, room in [
            *((bot, x) for x in rooms.values()),
            *((x, group) for x in (*people, bot)),
        ]:
            await client.join(room)
        return tokens, rooms, Place(group, await people[0].write(group, "A thread."))


class Page(HTMLParser):
    """A message's HTML, as its text and styles."""

    def __init__(self, html):
        super().__init__()
        self.text, self.styles, self._starts = "", [], {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        assert tag in ("a", "blockquote", "br", "code", "del", "em", "p", "pre", "strong")
        self.text += "\n" * (tag == "br") + "\n\n" * bool(self.text and tag in ("p", "pre"))
        self._starts[tag] = len(self.text)
        self.styles += [("link", dict(attributes)["href"])] if tag == "a" else []

    def handle_endtag(self, tag):
        if style := {"strong": "bold", "pre": "pre"}.get(tag):
            self.styles.append((style, self.text[self._starts[tag] :]))

    def handle_data(self, data):
        self.text += data


class MatrixServer(HttpServer):
    users = tuple(f"@{name}:localhost" for name in NAMES)
    markup = "@room @ann:localhost <b>bold</b> [ann](https://matrix.to/#/@ann:localhost)"
    has_keys = True
    is_rich = True

    def __init__(self, synapse, tokens, rooms, thread):
        super().__init__()
        self.synapse, self.token, self.rooms = synapse, tokens["retinue"], rooms
        self.group, self.thread = Place(thread.chat), thread
        self.people = {f"@{name}:localhost": Person(synapse, name, tokens[name]) for name in NAMES}
        self.ann = self.people[self.users[0]]
        self.of_bot, self.places, self.batches, self.repeats = {}, {}, {}, []

    async def __aenter__(self):
        self.upstream = aiohttp.ClientSession()
        return await super().__aenter__()

    async def __aexit__(self, *exception):
        try:
            await super().__aexit__(*exception)
        finally:
            await asyncio.gather(*(each.close() for each in (self.upstream, *self.people.values())))

    def channel(self, app, allow, **options):
        return MatrixChannel(app, self.token, api_url=self.url, allow=allow, **options)

    def direct(self, user):
        return Place(self.rooms[user])

    def route(self, place):
        return f"matrix:room:{place.chat}" + (f":thread:{place.thread}" if place.thread else "")

    async def write(self, user, place, text, *, addressed=True, bot=False, file=None, **content):
        if addressed and place.chat == self.group.chat:
            text, content["m.mentions"] = f"retinue: {text}", {"user_ids": [BOT]}
        if place.thread:
            content["m.relates_to"] = {"rel_type": "m.thread", "event_id": place.thread}
        if file:
            size = len(self.attached)
            stored, _ = await self.people[user].upload(io.BytesIO(self.attached), filesize=size)
            content |= {"msgtype": "m.file", "filename": file, "url": stored.content_uri}
        content |= {"msgtype": "m.notice"} if bot else {}
        id = await self.people[user].write(place.chat, text, **content)
        self.places[id] = place
        return id

    async def command(self, user, place, text):
        await self.write(user, place, f"!{text[1:]}", addressed=False)

    async def write_while_away(self, user, place, text):
        await self.write(user, place, text)

    async def reply(self, user, message, text):
        relation = {"m.relates_to": {"m.in_reply_to": {"event_id": self.event_of(message)}}}
        await self.write(user, message.place, f"> <{BOT}> old\n\n{text}", **relation)

    async def write_unreadable(self, user, place):
        await self.people[user].write(place.chat, type="m.sticker", body="A cat", url="mxc://a/b")

    async def repeat(self, update_id):
        room = self.places[update_id].chat
        self.repeats.append((room, (await self.ann.room_get_event(room, update_id)).event.source))
        self.notify()

    async def press(self, user, message, data):
        """Synapse takes a person's reaction once, so an earlier one is taken back first."""
        person, room = self.people[user], message.place.chat
        if earlier := self.told.get((user, message.id, data)):
            await person.room_redact(room, earlier)
        told = self.told_after_reaction(message)
        self.told[user, message.id, data] = await person.react(room, self.event_of(message), data)
        return await told

    def event_of(self, message):
        return next(id for id, each in self.of_bot.items() if each is message)

    async def answer(self, request):
        body, path = await request.read(), request.path.split("/")[4:]
        try:
            match path:
                case ["sync"] if "since" in request.query:
                    return await self.sync(request)
                case ["rooms", room, "send", "m.room.message", _]:
                    return await self.send(request, room, body)
            response = await self.pass_on(request, body)
        except ChatFault as fault:
            status, code = ERRORS.get(fault.kind, (500, "M_UNKNOWN"))
            error = {"errcode": code, "error": fault.kind, "retry_after_ms": 1000 * fault.seconds}
            return web.json_response(error, status=status)
        match path if response.status == 200 else None:
            case ["rooms", _, "redact", id, _]:
                self.record_deletion(self.of_bot[id].id)
            case ["rooms", room, "typing", _]:  # It is shown for a whole room.
                here = [each for each in self.places.values() if each.chat == room]
                self.indicate(here[-1] if here else Place(room))
        return response

    async def pass_on(self, request, body=b""):
        headers = {
            name: request.headers.get(name, "") for name in ("Authorization", "Content-Type")
        }
        headers |= {"Authorization": "Bearer revoked"} if self.is_revoked else {}
        url = URL(self.synapse.url + request.raw_path, encoded=True)
        async with self.upstream.request(
            request.method, url, headers=headers, data=body or None
        ) as got:
            return web.Response(
                body=await got.read(), status=got.status, content_type=got.content_type
            )

    async def sync(self, request):
        since = request.query["since"]
        self.hold(request)
        for id in self.batches.get(since, ()):
            self.acknowledge(id)
        real = asyncio.ensure_future(self.pass_on(request))
        real.add_done_callback(lambda _: self.notify())
        try:
            await self.until(lambda: real.done() or self.repeats)
        finally:
            real.cancel()
        if self.repeats:
            room, event = self.repeats.pop(0)
            rooms = {"join": {room: {"timeline": {"events": [event]}}}}
            return web.json_response({"next_batch": since, "rooms": rooms})
        batch = json.loads(real.result().body)
        timelines = [each["timeline"] for each in batch.get("rooms", {}).get("join", {}).values()]
        self.batches[batch.get("next_batch")] = [
            x["event_id"] for y in timelines for x in y["events"]
        ]
        return real.result()

    async def send(self, request, room, body):
        if self.rejects_markup and b"formatted_body" in body:
            raise ChatFault("markup")
        if self.faults and self.faults[0] is not None and self.faults[0].kind != "lost_reply":
            raise self.faults.popleft()
        response = await self.pass_on(request, body)
        if response.status == 200:
            await self.record(room, json.loads(response.body)["event_id"])
        return response

    async def record(self, room, id):
        content = (await self.ann.room_get_event(room, id)).event.source["content"]
        relation, content = content.get("m.relates_to", {}), content.get("m.new_content", content)
        page, mentions = Page(content.get("formatted_body", "")), await self.ann.is_highlighted(id)
        mentions |= any("matrix.to" in address for style, address in page.styles if style == "link")
        text, buttons = buttons_of((page.text or content["body"]).strip())
        if relation.get("rel_type") == "m.replace":
            changed = self.change(self.of_bot[relation["event_id"]].id, text, styles=page.styles)
            changed.mentions |= mentions
            return
        file = "url" in content and File(text, (await self.ann.download(content["url"])).body)
        shown = {"mentions": mentions, "styles": page.styles, "file": file or None}
        self.of_bot[id] = self.post(
            Place(room, relation.get("event_id")), text, buttons, key=id, **shown
        )

"""A local server for Zulip's API."""

import base64
import html
import json
import re
from urllib.parse import unquote

from aiohttp import web

from retinue import File
from retinue.channels import ZulipChannel
from retinue.testing import ChatFault, Place
from tests.channels.servers import HttpServer, buttons_of, marked

BOT = {"user_id": 7, "full_name": "Retinue", "email": "retinue-bot@example.test", "is_bot": True}
OTHER_BOT = 9
EMOJI = {"check": "\u2705", "cross_mark": "\u274c", "one": "1\u20e3", "two": "2\u20e3"}
MENTION = re.compile(r"(?<![^\s'\"({\[/<])@_?\*\*?[^*]+\*")
FENCE = re.compile(r"^(`{3,}|~{3,}) *(\S*)\n(.*?)\n\1$", re.MULTILINE | re.DOTALL)


class Refused(Exception):
    def __init__(self, message, status=400, **fields):
        self.status, self.body = status, {"result": "error", "msg": message, **fields}


def rendered(content):
    """What a person sees, its styles, and whether it mentions. A backslash escapes nothing."""
    text, styles, mentions, at = "", [], False, 0
    for fence in [*FENCE.finditer(content), None]:
        prose = content[at : fence.start() if fence else None]
        mentions |= bool(MENTION.search(re.sub(r"(?<!\\)(`+).+?\1", "", prose)))
        prose = re.sub(r"^(?:#+ |[-+*] |> )", "", prose, flags=re.MULTILINE)
        text += html.unescape(marked(prose, styles))
        if fence:
            mentions |= fence[2] in ("quote", "spoiler") and bool(MENTION.search(fence[3]))
            styles.append(("pre", fence[3]))
            text, at = text + fence[3], fence.end()
    return (
        text,
        [(style, html.unescape(x) if style != "pre" else x) for style, x in styles],
        mentions,
    )


class ZulipServer(HttpServer):
    users = ("41", "42", "66613")
    group = Place("channel:41")
    thread = Place("channel:41", "Launch")
    token = "secretZulipKey0123456789"
    markup = "@**Bob|42** @*admins* **bold** [x](y) :smile: $$x$$ https://x.test/@**all**"
    is_rich = True

    def __init__(self):
        super().__init__()
        self.messages, self.queues, self.uploads, self.reactions = [], {}, {}, {}
        self.of_bot = {}  # What it has posted, by Zulip's id.
        self.edits_have_expired = False

    def channel(self, app, allow, **options):
        return ZulipChannel(app, self.token, BOT["email"], api_url=self.url, allow=allow, **options)

    def direct(self, user):
        return Place(f"dm:{user}")

    def route(self, place):
        topic = f":topic:{(place.thread or 'general').lower()}"
        return f"zulip:{place.chat}{topic if place.chat.startswith('channel') else ''}"

    def push(self, **event):
        for queue in self.queues.values():
            queue.append({"id": next(self.ids), **event})
        self.notify()

    def add(self, user, place, content):
        message = {"id": next(self.ids), "sender_id": user, "content": content, "subject": ""}
        kind, _, id = place.chat.partition(":")
        if kind == "dm":
            people = [{"id": int(each)} for each in (*id.split(","), BOT["user_id"])]
            message |= {"type": "private", "display_recipient": people}
        else:
            message |= {
                "type": "stream",
                "stream_id": int(id),
                "subject": place.thread or "general",
            }
        flags = ["mentioned"] if "@**Retinue" in content else []
        self.messages.append({**message, "flags": flags})
        self.push(type="message", message=message, flags=flags)
        return message["id"]

    async def write(self, user, place, text, *, addressed=True, bot=False, file=None):
        text = "@**Retinue** " * (addressed and place.chat.startswith("channel")) + text
        if file:
            self.uploads[f"/user_uploads/2/ab/cd-e/{file}"] = File(file, self.attached)
            text += f"\n[{file}](/user_uploads/2/ab/cd-e/{file})"
        return str(self.add(OTHER_BOT if bot else int(user), place, text))

    async def write_while_away(self, user, place, text):
        self.queues.clear()
        await self.write(user, place, text)

    async def repeat(self, update_id):
        (message,) = [each for each in self.messages if each["id"] == int(update_id)]
        self.push(type="message", message=message, flags=message["flags"])

    def react(self, user, message, emoji):
        (id,) = [id for id, each in self.of_bot.items() if each is message]
        code = "-".join(f"{ord(each):04x}" for each in emoji.replace("\ufe0f", ""))
        reaction = {"user_id": int(user), "emoji_code": code, "reaction_type": "unicode_emoji"}
        self.reactions.setdefault(id, []).append(reaction)
        self.push(type="reaction", op="add", message_id=id, **reaction)

    async def press(self, user, message, data):
        told = self.told_after_reaction(message)
        self.react(user, message, data)
        return await told

    async def answer(self, request):
        login = base64.b64encode(f"{BOT['email']}:{self.token}".encode()).decode()
        try:
            if request.headers.get("Authorization") != f"Basic {login}" or self.is_revoked:
                raise Refused("Invalid API key", 401, code="INVALID_API_KEY")
            if request.path in self.uploads:
                return web.Response(body=self.uploads[request.path].content)
            form = {**request.query, **await request.post()}
            path = request.path.removeprefix("/api/v1/").split("/")
            result = await self.call(request, [request.method, *path], form)
            return web.json_response({"result": "success", "msg": "", **result})
        except ChatFault as fault:
            if fault.kind in ("outage", "lost_reply"):
                return web.Response(status=500, text="<html>Internal server error</html>")
            refused = Refused("Unable to render message")
            if fault.kind == "rate_limit":
                wait = {"code": "RATE_LIMIT_HIT", "retry-after": fault.seconds}
                refused = Refused("API usage exceeded rate limit", 429, **wait)
        except Refused as error:
            refused = error
        return web.json_response(refused.body, status=refused.status)

    async def call(self, request, call, form):
        match call:
            case ["GET", "users", "me"]:
                return BOT
            case ["GET", "users", id]:
                return {"user": {"is_bot": int(id) == OTHER_BOT}}
            case ["POST", "register"]:
                assert form["apply_markdown"] == "false"
                self.queues[id := f"queue{next(self.ids)}"] = []
                newest = max((each["id"] for each in self.messages), default=-1)
                return {"queue_id": id, "last_event_id": -1, "max_message_id": newest}
            case ["GET", "events"]:
                return await self.poll(request, form["queue_id"], int(form["last_event_id"]))
            case ["GET", "messages"]:
                assert form["apply_markdown"] == "false"
                anchor, most = int(form["anchor"]), int(form["num_after"]) + 1
                found = [each for each in self.messages if each["id"] >= anchor]
                self.fetched = found[:most]
                return {"messages": found[:most], "found_newest": len(found) <= most}
            case ["GET", "messages", id]:
                return {"message": {"reactions": self.reactions.get(int(id), [])}}
            case ["POST", "messages"]:
                return self.keep(form)
            case ["PATCH", "messages", id]:
                if self.edits_have_expired:
                    raise Refused("The time limit for editing this message has passed")
                text, styles, mentions = self.read(form)
                self.change(self.of_bot[int(id)].id, text, styles=styles).mentions |= mentions
            case ["DELETE", "messages", id]:
                self.record_deletion(self.of_bot[int(id)].id)
            case ["POST", "messages", id, "reactions"]:
                self.react(BOT["user_id"], self.of_bot[int(id)], EMOJI[form["emoji_name"]])
            case ["POST", "user_uploads"]:
                path, name = f"/user_uploads/2/{next(self.ids)}/x/a.bin", form["file"].filename
                self.uploads[path] = File(name, form["file"].file.read())
                return {"url": path}
            case ["POST", "typing"]:
                self.indicate(self.place({"type": "private", "to": form.get("stream_id"), **form}))
            case _:
                raise AssertionError(call)
        return {}

    async def poll(self, request, id, last):
        self.hold(request)
        queue = self.queues.get(id, [])
        for each in getattr(self, "fetched", ()):  # It polls only once it has handled these.
            self.acknowledge(str(each["id"]))
        while queue and queue[0]["id"] <= last:
            self.acknowledge(str(queue.pop(0).get("message", {}).get("id")))
        await self.until(lambda: queue or id not in self.queues)
        if id not in self.queues:
            raise Refused(f"Bad event queue ID: {id}", code="BAD_EVENT_QUEUE_ID")
        return {"events": [*queue]}

    def place(self, form):
        if form["type"] == "stream":
            return Place(
                f"channel:{form['to']}", None if form["topic"] == "general" else form["topic"]
            )
        return Place(f"dm:{','.join(map(str, json.loads(form['to'])))}")

    def read(self, form):
        assert len(form["content"]) <= 10_000, "Zulip would cut it, and say nothing"
        assert not re.match(r"/(?:me|poll|todo)\b", form["content"])
        return rendered(form["content"].strip())

    def keep(self, form):
        (text, styles, mentions), place = self.read(form), self.place(form)
        if place.thread and place.thread.lower() == self.thread.thread.lower():
            place = self.thread  # Zulip does not mind its case.
        files = [self.uploads[unquote(x)] for _, x in styles if unquote(x) in self.uploads]
        shown = {"file": files[0]} if files else {"styles": styles}
        posted = self.post(place, *buttons_of(text), mentions=mentions, **shown)
        self.of_bot[id := self.add(BOT["user_id"], place, form["content"])] = posted
        return {"id": id}

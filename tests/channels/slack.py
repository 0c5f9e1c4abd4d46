"""A local server for Slack's Web API and Socket Mode."""

import html
import json
import re
import time

from aiohttp import web

from retinue import File
from retinue.channels import SlackChannel
from retinue.testing import ChatFault, Place
from tests.channels.servers import HttpServer


class Refused(Exception):
    pass


def rendered(text):
    """Whatever is between angle brackets is a mention or a link, even with `mrkdwn` off."""
    return html.unescape(re.sub("<[^>]*>", "[link]", text))


class SlackServer(HttpServer):
    users = ("U0ANN", "U0BOB", "U0EVE")
    group = Place("C0TEAM")
    thread = Place("C0TEAM", "1700000000.000100")
    token = "xoxb-1-secret-slack-token"
    app_token = "xapp-1-secret-app-token"
    markup = "<!channel> <@U0BOB> *bold* <https://example.test|label>"
    is_rich = True

    def __init__(self):
        super().__init__()
        self.socket = None
        self.envelopes, self.places, self.echoes = {}, {}, {}
        self.reactions = set()
        self.connections = 0
        self.history, self.uploads, self.responses = [], {}, []
        self.errors = {}  # What a method fails with.

    def channel(self, app, allow, **options):
        return SlackChannel(
            app, self.token, self.app_token, allow=allow, api_url=self.url, **options
        )

    def direct(self, user):
        return Place(f"D{user[1:]}")

    def route(self, place):
        thread = f":thread:{place.thread}" if place.thread else ""
        return f"slack:{'dm' if place.chat[0] == 'D' else 'channel'}:{place.chat}{thread}"

    async def push(self, type, payload):
        id = f"e{next(self.ids)}"
        self.envelopes[id] = {"envelope_id": id, "type": type, "payload": payload}
        await (await self.until(lambda: self.socket is not None and [self.socket]))[0].send_json(
            self.envelopes[id]
        )
        return id

    async def push_event(self, event):
        return await self.push("events_api", {"event_id": f"Ev{next(self.ids)}", "event": event})

    def message_in(self, place, user, text, addressed=True):
        ts = max([time.time(), *(float(each["ts"]) + 1e-5 for each in self.history)])
        text = "<@U0BOT> " * (addressed and place.chat[0] != "D") + html.escape(text, quote=False)
        event = {
            "type": "message",
            "user": user,
            "channel": place.chat,
            "ts": f"{ts:.6f}",
            "text": text,
        }
        self.history.append(event | ({"thread_ts": place.thread} if place.thread else {}))
        self.places[event["ts"]] = place
        return self.history[-1]

    async def write(self, user, place, text, *, addressed=True, bot=False, file=None):
        event = self.message_in(place, user, text, addressed)
        event |= {"bot_id": "B1"} if bot else {}
        if file:
            url = f"{self.url}/files-pri/{file}?t={self.token}"
            event |= {
                "subtype": "file_share",
                "files": [{"id": "F1", "name": file, "url_private": url}],
            }
        if "<@U0BOT>" in event["text"]:
            await self.push_event({**event, "type": "app_mention"})
        return await self.push_event(event)

    async def write_while_away(self, user, place, text):
        self.message_in(place, user, text)

    async def forward(self, user, place, text):
        shared = {"is_share": True, "author_name": "Mallory", "text": text}
        await self.push_event(self.message_in(place, user, "") | {"attachments": [shared]})

    async def write_unreadable(self, user, place):
        await self.push_event(self.message_in(place, user, "") | {"blocks": [{"type": "call"}]})

    async def command(self, user, place, text, name="/retinue"):
        payload = {"command": name, "text": text[1:], "user_id": user, "channel_id": place.chat}
        payload["response_url"] = f"{self.url}/commands/{self.token}"
        id = await self.push("slash_commands", {**payload, "trigger_id": f"t{next(self.ids)}"})
        return await self.until(lambda: self.echoes.get(id))

    async def repeat(self, update_id):
        await self.push("events_api", self.envelopes[update_id]["payload"])

    async def press(self, user, message, data):
        shown = {"ts": message.id} | (
            {"thread_ts": message.place.thread} if message.place.thread else {}
        )
        payload = {"type": "block_actions", "user": {"id": user}, "actions": [{"value": data}]}
        payload |= {"channel": {"id": message.place.chat}, "message": shown}
        id = await self.push("interactive", payload)
        await self.until(lambda: id in self.acknowledged)
        return await self.until(lambda: self.told.pop((user, message.place), None))

    async def answer(self, request):
        if request.path == "/socket":
            return await self.converse(request)
        if not request.path.startswith("/api/"):
            return await self.beside_the_api(request)
        method = request.path.removeprefix("/api/").replace(".", "_")
        is_json = request.content_type == "application/json"
        form = {**request.query, **(await (request.json() if is_json else request.post()))}
        token = self.app_token if method == "apps_connections_open" else self.token
        try:
            if request.headers.get("Authorization") != f"Bearer {token}" or self.is_revoked:
                raise Refused("invalid_auth")
            if method in self.errors:
                raise Refused(self.errors[method])
            return web.json_response({"ok": True, **getattr(self, method)(form)})
        except Refused as refused:
            return web.json_response({"ok": False, "error": str(refused)})
        except ChatFault as fault:
            if fault.kind == "rate_limit":
                body, wait = {"ok": False, "error": "ratelimited"}, str(fault.seconds)
                return web.json_response(body, status=429, headers={"retry-after": wait})
            errors = {"blocked": "not_in_channel", "markup": "invalid_blocks"}
            return web.json_response(
                {"ok": False, "error": errors.get(fault.kind, "internal_error")}
            )

    async def beside_the_api(self, request):
        _, kind, name = request.path.split("/")
        if kind == "commands":
            self.responses.append((await request.json())["text"])
            self.notify()
        elif kind == "upload":
            self.uploads[name] = await request.read()
        elif request.headers.get("Authorization") == f"Bearer {self.token}":
            return web.Response(body=self.attached)
        return web.Response(text="<html>OK</html>")

    async def converse(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.socket, self.connections = socket, self.connections + 1
        self.hold(request)
        try:
            await socket.send_json({"type": "hello"})
            for id, envelope in list(self.envelopes.items()):
                if id not in self.acknowledged and envelope["type"] == "events_api":
                    await socket.send_json({**envelope, "retry_attempt": 1})
            async for frame in socket:
                reply = frame.json()
                self.echoes[reply["envelope_id"]] = reply.get("payload", {}).get("text")
                self.acknowledge(reply["envelope_id"])
        finally:
            self.socket = None if self.socket is socket else self.socket
        return socket

    def auth_test(self, form):
        return {"user_id": "U0BOT", "user": "retinue", "team_id": "T1"}

    def apps_connections_open(self, form):
        return {"url": f"{self.url.replace('http', 'ws')}/socket?ticket=1"}

    def reactions_add(self, form):
        self.reactions.add(form["timestamp"])
        self.indicate(self.places[form["timestamp"]])
        return {}

    def reactions_remove(self, form):
        self.reactions.remove(form["timestamp"])
        self.notify()
        return {}

    def chat_postEphemeral(self, form):
        self.tell((form["user"], Place(form["channel"], form.get("thread_ts"))), form["text"])
        return {}

    def users_conversations(self, form):
        return {"channels": [{"id": id} for id in {each["channel"] for each in self.history}]}

    def conversations_history(self, form):
        """The newest first, and of a thread only its first message."""
        here = [each for each in self.history if each["channel"] == form["channel"]]
        found = [
            {k: v for k, v in each.items() if k != "channel"}
            | {"reply_count": sum(x.get("thread_ts") == each["ts"] for x in here)}
            for each in reversed(here)
            if each.get("thread_ts") == form.get("ts") and float(each["ts"]) > float(form["oldest"])
        ]
        end = (start := int(form.get("cursor", 0))) + int(form["limit"])
        more = {"next_cursor": str(end) if end < len(found) else ""}
        return {"messages": found[start:end], "response_metadata": more}

    conversations_replies = conversations_history

    def files_getUploadURLExternal(self, form):
        return {"file_id": (id := f"F{next(self.ids)}"), "upload_url": f"{self.url}/upload/{id}"}

    def files_completeUploadExternal(self, form):
        (file,) = json.loads(form["files"])
        place = Place(form["channel_id"], form.get("thread_ts"))
        self.post(place, "", file=File(file["title"], self.uploads[file["id"]]))
        return {}

    def chat_postMessage(self, form):
        place, mentions = Place(form["channel"], form.get("thread_ts")), "<" in form["text"]
        posted = self.post(place, *self.read(form), mentions=mentions, styles=self.styles(form))
        return {"ts": posted.id}

    def chat_update(self, form):
        posted = self.posted[int(form["ts"]) - 1]
        assert posted.place.chat == form["channel"]
        assert form["blocks"], "without them, Slack would keep the old blocks"
        if len(form["text"].encode()) > 4000:
            raise Refused("msg_too_long")
        self.change(form["ts"], *self.read(form), styles=self.styles(form))
        posted.mentions |= "<" in form["text"]
        return {}

    def chat_delete(self, form):
        self.record_deletion(form["ts"])
        return {}

    def rich_text(self, form):
        return [
            y for x in form.get("blocks") or () if x["type"] == "rich_text" for y in x["elements"]
        ]

    def styles(self, form):
        styles = []
        for element in self.rich_text(form):
            for leaf in element["elements"]:
                assert leaf["type"] in ("text", "link") and leaf["text"]
                styles += [("pre", leaf["text"])] * (element["type"] == "rich_text_preformatted")
                styles += [("bold", leaf["text"])] * ("bold" in leaf.get("style", {}))
                styles += [("link", leaf["url"])] if leaf["type"] == "link" else []
        return styles

    def read(self, form):
        if len(form["text"]) > 4000:
            raise Refused("msg_too_long")
        if not form["text"].strip():
            raise Refused("no_text")
        if elements := self.rich_text(form):
            return "".join(leaf["text"] for each in elements for leaf in each["elements"]), {}
        if not (blocks := form.get("blocks")):
            is_formatted = form.get("mrkdwn", True) not in (False, "0", "false")
            return rendered(form["text"].replace("*", "") if is_formatted else form["text"]), {}
        texts = [each["text"] for each in blocks if each["type"] == "section"]
        elements = [e for each in blocks if each["type"] == "actions" for e in each["elements"]]
        if any(each["type"] != "plain_text" or len(each["text"]) > 3000 for each in texts):
            raise Refused("invalid_blocks")
        if len({each["action_id"] for each in elements}) < len(elements):
            raise Refused("invalid_blocks")
        buttons = {each["text"]["text"]: each["value"] for each in elements}
        return rendered("".join(each["text"] for each in texts)), buttons

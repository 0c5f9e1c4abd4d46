"""A local server for Slack's Web API and Socket Mode."""

import html
import re

from aiohttp import web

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

    def __init__(self):
        super().__init__()
        self.socket = None
        self.envelopes, self.places, self.echoes = {}, {}, {}
        self.reactions = set()
        self.connections = 0

    def channel(self, app, allow):
        return SlackChannel(app, self.token, self.app_token, allow=allow, api_url=self.url)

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

    async def write(self, user, place, text, *, addressed=True, bot=False, file=None):
        ts, is_mention = f"1800000000.{next(self.ids):06}", addressed and place.chat[0] != "D"
        text = "<@U0BOT> " * is_mention + html.escape(text, quote=False)
        event = {"type": "message", "user": user, "channel": place.chat, "ts": ts, "text": text}
        event |= {"thread_ts": place.thread} if place.thread else {}
        event |= {"bot_id": "B1"} if bot else {}
        if file:
            url = f"https://files.example.test/{file}?t={self.token}"
            event |= {
                "subtype": "file_share",
                "files": [{"id": "F1", "name": file, "url_private": url}],
            }
        self.places[ts] = place
        if is_mention:
            await self.push_event({**event, "type": "app_mention"})
        return await self.push_event(event)

    async def command(self, user, place, text, name="/retinue"):
        payload = {"command": name, "text": text[1:], "user_id": user, "channel_id": place.chat}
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
        method = request.path.removeprefix("/api/").replace(".", "_")
        is_json = request.content_type == "application/json"
        form = {**request.query, **(await (request.json() if is_json else request.post()))}
        token = self.app_token if method == "apps_connections_open" else self.token
        try:
            if request.headers.get("Authorization") != f"Bearer {token}" or self.is_revoked:
                raise Refused("invalid_auth")
            return web.json_response({"ok": True, **getattr(self, method)(form)})
        except Refused as refused:
            return web.json_response({"ok": False, "error": str(refused)})
        except ChatFault as fault:
            if fault.kind == "rate_limit":
                body, wait = {"ok": False, "error": "ratelimited"}, str(fault.seconds)
                return web.json_response(body, status=429, headers={"retry-after": wait})
            error = "not_in_channel" if fault.kind == "blocked" else "internal_error"
            return web.json_response({"ok": False, "error": error})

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
        return {"user_id": "U0BOT", "team_id": "T1"}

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

    def chat_postMessage(self, form):
        place, mentions = Place(form["channel"], form.get("thread_ts")), "<" in form["text"]
        return {"ts": self.post(place, *self.read(form), mentions=mentions).id}

    def chat_update(self, form):
        posted = self.posted[int(form["ts"]) - 1]
        assert posted.place.chat == form["channel"]
        assert form["blocks"], "without them, Slack would keep the old blocks"
        self.change(form["ts"], *self.read(form))
        return {}

    def read(self, form):
        if len(form["text"]) > 4000:
            raise Refused("msg_too_long")
        if not form["text"].strip():
            raise Refused("no_text")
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

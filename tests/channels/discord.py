"""A local server for Discord's HTTP API and gateway."""

import json
import re
import time

from aiohttp import web

from retinue import File
from retinue.channels import DiscordChannel
from retinue.testing import ChatFault, Place
from tests.channels.servers import HttpServer

GUILD = "500"
ROLE = "778"  # The one that Discord makes for the bot.
MESSAGE_CONTENT = 1 << 15
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | MESSAGE_CONTENT
EPOCH_MS = 1_420_070_400_000


def person(id, bot=False):
    return {"id": id, "username": "ann", "discriminator": "0", "avatar": None, "bot": bot}


BOT = person("777", bot=True)


def reply(body, status=200, **headers):
    """The SDK decodes only this exact content type."""
    headers = {"Content-Type": "application/json", "Via": "1.1 google", **headers}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


MARKUP = re.compile(
    r"```\w*\n(?P<pre>(?s:.*?))\n```|\\(?P<sign>[^\w\s]|_)|`(?P<code>[^`]+)`|\*\*(?P<bold>.+?)\*\*"
    r"|\[(?P<label>(?:\\.|[^\]])*)\]\(<(?P<url>[^>]+)>\)"
    r"|<(?P<exact>https?://[^\s>]+)>|(?P<bare>https?://[^\s<]+)|[*_~|`\[<]"
)


def rendered(content, styles=None):
    """A backslash shows the next sign as it is. Any other markup is not shown."""
    styles = [] if styles is None else styles

    def apply(match):
        inner = match["bold"] or match["label"]
        shown = (
            rendered(inner, styles)
            if inner
            else match[match.lastgroup or 0] * bool(match.lastgroup)
        )
        if url := match["url"] or match["exact"] or match["bare"]:
            styles.append(("link", url))
        elif match.lastgroup in ("bold", "pre"):
            styles.append((match.lastgroup, shown))
        return shown

    return MARKUP.sub(apply, content).strip()


class DiscordServer(HttpServer):
    users = ("41", "42", "66613")
    group = Place("600")
    thread = Place("600", "601")
    token = "secret.discord.token"
    markup = "@everyone <@42> <@&9> **bold** ||hidden|| [a||b||](c) [d](e) https://x.test/a_b_c"
    redelivers = False
    has_keys = True
    is_rich = True

    def __init__(self):
        super().__init__()
        self.socket = None
        self.events, self.commands, self.greetings = [], {}, []
        self.history, self.deferred = [], set()
        self.allows_content = self.sends_content = False

    def channel(self, app, allow, **options):
        return DiscordChannel(app, self.token, allow=allow, api_url=self.url, **options)

    def direct(self, user):
        return Place(f"9{user}")

    def route(self, place):
        return f"discord:{'dm' if place.chat[0] == '9' else 'channel'}:{place.thread or place.chat}"

    def place(self, id):
        return self.thread if id == self.thread.thread else Place(id)

    async def dispatch(self, kind, data):
        """With no socket, it is kept for a session that resumes."""
        self.events.append({"op": 0, "t": kind, "s": len(self.events) + 1, "d": data})
        if self.socket is not None:
            await self.socket.send_json(self.events[-1])
        return str(len(self.events) - 1)

    def message_in(self, place, author, content, id=None):
        now = (int(time.time() * 1000) + 1 - EPOCH_MS) << 22
        latest = max([now, *(int(each["id"]) + (1 << 22) for each in self.history)])
        message = {"id": id or str(latest), "author": author, "content": content}
        message |= {"channel_id": place.thread or place.chat, "type": 0, "edited_timestamp": None}
        message |= dict.fromkeys(["attachments", "embeds", "mentions", "mention_roles"], ())
        message |= dict.fromkeys(["pinned", "mention_everyone", "tts"], False)
        return message | ({} if place.chat[0] == "9" else {"guild_id": GUILD})

    def written(self, user, place, text, addressed=True, bot=False, **fields):
        message = self.message_in(place, person(user, bot), text)
        if "guild_id" in message and addressed:
            message |= {"content": f"<@777> {text}", "mentions": [BOT]}
        elif "guild_id" in message and not self.sends_content:
            message["content"] = ""  # Without the intent, only a mention brings the content.
        self.history.append(message | fields)
        return self.history[-1]

    async def write(self, user, place, text, *, addressed=True, bot=False, file=None):
        message = self.written(user, place, text, addressed, bot)
        if file:
            url, size = f"{self.url}/attachments/{file}", len(self.attached)
            message["attachments"] = [
                {"id": "5", "filename": file, "size": size, "url": url, "proxy_url": url}
            ]
        return await self.dispatch("MESSAGE_CREATE", message)

    async def write_while_away(self, user, place, text):
        self.written(user, place, text)

    async def forward(self, user, place, text):
        original = self.message_in(place, person("66613"), text)
        original["timestamp"] = "2025-01-01T00:00:00+00:00"
        fields = {"message_reference": {"type": 1, "channel_id": "1", "message_id": "2"}}
        fields["message_snapshots"] = [{"message": original}]
        await self.dispatch("MESSAGE_CREATE", self.written(user, place, "", **fields))

    async def reply(self, user, message, text):
        reference = {"channel_id": message.place.chat, "message_id": message.id}
        earlier = self.message_in(message.place, BOT, message.text, message.id)
        fields = {"type": 19, "message_reference": reference, "referenced_message": earlier}
        await self.dispatch("MESSAGE_CREATE", self.written(user, message.place, text, **fields))

    async def write_unreadable(self, user, place):
        await self.dispatch("MESSAGE_CREATE", self.written(user, place, ""))

    async def repeat(self, update_id):
        await self.dispatch("MESSAGE_CREATE", self.events[int(update_id)]["d"])

    async def interact(self, user, place, type, data):
        id = str(20_000 + next(self.ids))
        event = {"id": id, "type": type, "data": data, "token": id, "version": 1}
        event |= {"application_id": "777", "attachment_size_limit": 1}
        if place.chat[0] == "9":
            event |= {"user": person(user), "channel": {"id": place.chat, "type": 1}}
        else:
            member = {"user": person(user), "roles": [], "flags": 0}
            event |= {"member": member, "guild_id": GUILD}
            event["channel"] = {"id": place.thread or place.chat}
        await self.dispatch("INTERACTION_CREATE", event)
        return await self.until(lambda: self.told.get(id))

    async def command(self, user, place, text):
        name, _, rest = text[1:].partition(" ")
        declared = self.commands[name].get("options", [])
        options = [{"name": declared[0]["name"], "type": 3, "value": rest}] if rest else []
        return await self.interact(user, place, 2, {"id": "1", "name": name, "options": options})

    async def press(self, user, message, data):
        return await self.interact(user, message.place, 3, {"custom_id": data, "component_type": 2})

    async def drop(self):
        self.socket = None
        await super().drop()

    async def answer(self, request):
        if request.path == "/gateway":
            return await self.converse(request)
        if request.path.startswith("/attachments/"):
            assert "Authorization" not in request.headers
            return web.Response(body=self.attached)
        path = request.path.removeprefix("/api/v10/").split("/")
        if request.content_type == "multipart/form-data":
            form = await request.post()
            file = File(form["files[0]"].filename, form["files[0]"].file.read())
            body = {**json.loads(form["payload_json"]), "file": file}
        else:
            body = await request.json() if request.can_read_body else {**request.query}
        if path[0] == "interactions":
            assert body["data"]["flags"] & 64, "only the person who acted should see it"
            if body["type"] == 5:
                self.deferred.add(path[1])
            self.tell(path[1], rendered(body["data"].get("content", "")))
            return reply({"interaction": {"id": path[1], "type": 3}})
        if path[0] == "webhooks":
            assert path[2] in self.deferred
            self.tell(path[2], rendered(body["content"]))
            return reply(self.message_in(self.group, BOT, body["content"]))
        if request.headers.get("Authorization") != f"Bot {self.token}" or self.is_revoked:
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        try:
            return self.call(request.method, path, body)
        except ChatFault as fault:
            if fault.kind == "rate_limit":
                return reply({"retry_after": fault.seconds, "global": False}, 429)
            if fault.kind == "markup":
                return reply({"code": 50035, "message": "Invalid Form Body"}, 400)
            if fault.kind == "blocked":
                return reply({"code": 50007, "message": "Cannot send messages to this user"}, 403)
            return reply({"code": 0, "message": "500: Internal Server Error"}, 500)

    def call(self, method, path, body):
        match path:
            case ["users", "@me", "channels"]:
                user = str(body["recipient_id"])
                if user not in self.users:
                    return reply({"code": 50033, "message": "Invalid Recipient(s)"}, 400)
                return reply(
                    {"id": self.direct(user).chat, "type": 1, "recipients": [person(user)]}
                )
            case ["channels", id, "messages"] if method == "GET":
                found = [
                    x
                    for x in self.history
                    if x["channel_id"] == id and int(x["id"]) > int(body["after"])
                ]
                page = found[: int(body["limit"])][::-1]  # The history names no guild.
                return reply([{k: v for k, v in x.items() if k != "guild_id"} for x in page])
            case ["channels", _, "messages", id] if method == "DELETE":
                self.record_deletion(id)
                return web.Response(status=204)
            case ["users", "@me"]:
                return reply(BOT)
            case ["oauth2", "applications", "@me"]:
                about = {"id": "777", "name": "Retinue", "description": "", "icon": None}
                flags = {"bot_public": False, "bot_require_code_grant": False}
                flags["flags"] = self.allows_content << 19
                return reply({**about, **flags, "owner": person("41"), "verify_key": ""})
            case ["gateway", "bot"]:
                return reply({"url": self.gateway, "shards": 1, "session_start_limit": {}})
            case ["applications", "777", "commands"]:
                assert all(0 < len(each["description"]) <= 100 for each in body)
                self.commands = {each["name"]: each for each in body}
                return reply([])
            case ["channels", id, "typing"]:
                self.indicate(self.place(id))
                return web.Response(status=204)
            case ["channels", id, "messages", *edited]:
                return self.keep(self.place(id), body, *edited)
        raise AssertionError(path)

    def keep(self, place, body, id=None):
        if "file" in body:
            posted = self.post(place, "", key=body["nonce"], file=body["file"])
            return reply(self.message_in(place, BOT, "", posted.id))
        rows, nonce = body.get("components", []), body.get("nonce", "")
        buttons = {each["label"]: each["custom_id"] for row in rows for each in row["components"]}
        is_too_long = len(nonce) > 25 or any(len(each) > 100 for each in buttons.values())
        if not 0 < len(body["content"].strip()) <= 2000 or is_too_long:
            return reply({"code": 50035, "message": "Invalid Form Body"}, 400)
        text = rendered(body["content"], styles := [])
        if id is None:
            key = nonce if body.get("enforce_nonce") else None
            posted = self.post(place, text, buttons, key=key, styles=styles)
        else:
            assert "components" in body, "without them, Discord would keep the old buttons"
            posted = self.change(id, text, buttons, styles=styles)
            assert posted.place == place
        posted.mentions |= "@" in text and body.get("allowed_mentions") != {"parse": []}
        return reply(self.message_in(place, BOT, body["content"], posted.id))

    @property
    def gateway(self):
        return f"{self.url.replace('http', 'ws')}/gateway"

    async def converse(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.hold(request)
        try:
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                op, data = frame.json()["op"], frame.json()["d"]
                if op == 1:
                    await socket.send_json({"op": 11})
                elif self.is_revoked or data["token"] != self.token:
                    await socket.close(code=4004)
                else:
                    self.greetings.append("identify" if op == 2 else "resume")
                    await (self.identify if op == 2 else self.resume)(socket, data)
        finally:
            self.socket = None if self.socket is socket else self.socket
        return socket

    async def identify(self, socket, data):
        assert not data["intents"] & PRIVILEGED_INTENTS & ~(MESSAGE_CONTENT * self.allows_content)
        self.sends_content = bool(data["intents"] & MESSAGE_CONTENT)
        channel = {"id": "600", "type": 0, "name": "team", "position": 0}
        metadata = {"archived": False, "auto_archive_duration": 60}
        metadata["archive_timestamp"] = "2025-01-01T00:00:00+00:00"
        thread = {"id": "601", "type": 11, "name": "t", "parent_id": "600", "owner_id": "41"}
        thread |= {"message_count": 0, "member_count": 1, "thread_metadata": metadata}
        for place in (channel, thread):
            ids = [each["id"] for each in self.history if each["channel_id"] == place["id"]]
            place["last_message_id"] = ids[-1] if ids else None
        role = {"id": ROLE, "name": "Retinue", "managed": True, "tags": {"bot_id": BOT["id"]}}
        guild = {"id": GUILD, "channels": [channel], "threads": [thread], "roles": [role]}
        ready = {"user": BOT, "session_id": "s", "resume_gateway_url": self.gateway}
        self.socket = socket
        await self.dispatch("READY", {**ready, "guilds": [guild]})

    async def resume(self, socket, data):
        for event in self.events[data["seq"] :]:
            await socket.send_json(event)
        self.socket = socket
        await self.dispatch("RESUMED", {})

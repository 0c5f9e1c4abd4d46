"""A local server for Discord's HTTP API and gateway."""

import json
import re

from aiohttp import web

from retinue.channels import DiscordChannel
from retinue.testing import ChatFault, Place
from tests.channels.servers import HttpServer

GUILD = "500"
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15


def person(id, bot=False):
    return {"id": id, "username": "ann", "discriminator": "0", "avatar": None, "bot": bot}


BOT = person("777", bot=True)


def reply(body, status=200, **headers):
    """The SDK decodes only this exact content type."""
    headers = {"Content-Type": "application/json", "Via": "1.1 google", **headers}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def rendered(content):
    """A backslash shows the next sign as it is. Any other markup is not shown."""
    pattern = r"(https?://[^\s<]+)|\\([^\w\s]|_)|[*_~|`\[<]"
    return re.sub(pattern, lambda match: match[1] or match[2] or "", content).strip()


class DiscordServer(HttpServer):
    users = ("41", "42", "66613")
    group = Place("600")
    thread = Place("600", "601")
    token = "secret.discord.token"
    markup = "@everyone <@42> <@&9> **bold** ||hidden|| [a||b||](c) [d](e) https://x.test/a_b_c"
    redelivers = False
    has_keys = True

    def __init__(self):
        super().__init__()
        self.socket = None
        self.events, self.commands, self.greetings = [], {}, []

    def channel(self, app, allow):
        return DiscordChannel(app, self.token, allow=allow, api_url=self.url)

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
        message = {"id": id or str(10_000 + next(self.ids)), "author": author, "content": content}
        message |= {"channel_id": place.thread or place.chat, "type": 0, "edited_timestamp": None}
        message |= dict.fromkeys(["attachments", "embeds", "mentions", "mention_roles"], ())
        message |= dict.fromkeys(["pinned", "mention_everyone", "tts"], False)
        return message | ({} if place.chat[0] == "9" else {"guild_id": GUILD})

    async def write(self, user, place, text, *, addressed=True, bot=False, file=None):
        message = self.message_in(place, person(user, bot), text)
        if "guild_id" in message:  # Without the intent, only a mention brings the content.
            message |= (
                {"content": f"<@777> {text}", "mentions": [BOT]} if addressed else {"content": ""}
            )
        if file:
            url = f"https://cdn.example.test/{file}"
            message["attachments"] = [
                {"id": "5", "filename": file, "size": 3, "url": url, "proxy_url": url}
            ]
        return await self.dispatch("MESSAGE_CREATE", message)

    async def repeat(self, update_id):
        await self.dispatch("MESSAGE_CREATE", self.events[int(update_id)]["d"])

    async def interact(self, user, place, type, data):
        id = str(20_000 + next(self.ids))
        event = {"id": id, "type": type, "data": data, "token": "t", "version": 1}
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
        path = request.path.removeprefix("/api/v10/").split("/")
        body = await request.json() if request.can_read_body else None
        if path[0] == "interactions":
            assert body["data"]["flags"] & 64, "only the person who acted should see it"
            self.tell(path[1], rendered(body["data"]["content"]))
            return reply({"interaction": {"id": path[1], "type": 3}})
        if request.headers.get("Authorization") != f"Bot {self.token}" or self.is_revoked:
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        try:
            return self.call(path, body)
        except ChatFault as fault:
            if fault.kind == "rate_limit":
                return reply({"retry_after": fault.seconds, "global": False}, 429)
            if fault.kind == "blocked":
                return reply({"code": 50007, "message": "Cannot send messages to this user"}, 403)
            return reply({"code": 0, "message": "500: Internal Server Error"}, 500)

    def call(self, path, body):
        match path:
            case ["users", "@me"]:
                return reply(BOT)
            case ["oauth2", "applications", "@me"]:
                about = {"id": "777", "name": "Retinue", "description": "", "icon": None}
                flags = {"bot_public": False, "bot_require_code_grant": False}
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
        rows, nonce = body.get("components", []), body.get("nonce", "")
        buttons = {each["label"]: each["custom_id"] for row in rows for each in row["components"]}
        is_too_long = len(nonce) > 25 or any(len(each) > 100 for each in buttons.values())
        if not 0 < len(body["content"].strip()) <= 2000 or is_too_long:
            return reply({"code": 50035, "message": "Invalid Form Body"}, 400)
        text = rendered(body["content"])
        if id is None:
            key = nonce if body.get("enforce_nonce") else None
            posted = self.post(place, text, buttons, key=key)
        else:
            assert "components" in body, "without them, Discord would keep the old buttons"
            posted = self.change(id, text, buttons)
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
        assert not data["intents"] & PRIVILEGED_INTENTS
        channel = {"id": "600", "type": 0, "name": "team", "position": 0}
        metadata = {"archived": False, "auto_archive_duration": 60}
        metadata["archive_timestamp"] = "2025-01-01T00:00:00+00:00"
        thread = {"id": "601", "type": 11, "name": "t", "parent_id": "600", "owner_id": "41"}
        thread |= {"message_count": 0, "member_count": 1, "thread_metadata": metadata}
        guild = {"id": GUILD, "channels": [channel], "threads": [thread]}
        ready = {"user": BOT, "session_id": "s", "resume_gateway_url": self.gateway}
        self.socket = socket
        await self.dispatch("READY", {**ready, "guilds": [guild]})

    async def resume(self, socket, data):
        for event in self.events[data["seq"] :]:
            await socket.send_json(event)
        self.socket = socket
        await self.dispatch("RESUMED", {})

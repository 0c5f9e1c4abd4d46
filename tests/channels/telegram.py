"""A local Bot API server."""

import asyncio
import contextlib
import json
import re
from urllib.parse import unquote

from aiohttp import web

from retinue import File
from retinue.channels import TelegramChannel
from retinue.testing import ChatFault, Place
from tests.channels.servers import HttpServer

BOT = {"id": 777, "is_bot": True, "first_name": "Retinue", "username": "retinue_bot"}
UPGRADED = "Bad Request: group chat was upgraded to a supergroup chat"


class Refused(Exception):
    def __init__(self, status, description, **parameters):
        self.body = {"error_code": status, "description": description, "parameters": parameters}


def units(text):
    return len(text.encode("utf-16-le")) // 2


class TelegramServer(HttpServer):
    users = ("41", "42", "66613")
    group = Place("-1001234567890")
    thread = Place("-1001234567890", "7")
    token = "777:AAsecret-telegram_token"
    markup = "@everyone \U0001f9a6 @someone <b>bold</b> [x](tg://user?id=42)"
    is_rich = True

    def __init__(self):
        super().__init__()
        self.pending, self.history, self.upgraded = [], {}, {}
        self.menu, self.handed = [], 0
        self.has_webhook = False

    def channel(self, app, allow, **options):
        return TelegramChannel(app, self.token, allow=allow, api_url=self.url, **options)

    def direct(self, user):
        return Place(user)

    def route(self, place):
        topic = f":topic:{place.thread}" if place.thread else ""
        return f"telegram:{'group' if place.chat[0] == '-' else 'dm'}:{place.chat}{topic}"

    def message_in(self, place, user, **fields):
        kind = "supergroup" if place.chat[0] == "-" else "private"
        author = {"id": int(user), "is_bot": False, "first_name": "Ann"}
        message = {"message_id": next(self.ids), "date": 1, "from": author}
        message["chat"] = {"id": int(place.chat), "type": kind}
        if place.thread:
            opening = {
                **message,
                "from": BOT,
                "forum_topic_created": {"name": "t", "icon_color": 1},
            }
            message |= {"message_thread_id": int(place.thread), "is_topic_message": True}
            message["reply_to_message"] = opening
        return message | fields

    def push(self, **update):
        id = next(self.ids)
        self.history[str(id)] = update
        self.pending.append({"update_id": id, **update})
        self.notify()
        return str(id)

    async def write(self, user, place, text, *, addressed=True, bot=False, file=None):
        if addressed and place.chat[0] == "-":
            text = f"@retinue_bot {text}"
        document = {"file_id": "F1", "file_unique_id": "u1", "file_name": file}
        fields = {"caption": text, "document": document} if file else {"text": text}
        message = self.message_in(place, user, **fields)
        message["from"]["is_bot"] = bot
        return self.push(message=message)

    async def write_while_away(self, user, place, text):
        await self.write(user, place, text)

    async def forward(self, user, place, text):
        origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Mallory"}
        command = {"type": "bot_command", "offset": 0, "length": len(text.split()[0])}
        fields = {"text": text, "entities": [command], "forward_origin": origin}
        self.push(message=self.message_in(place, user, **fields))

    async def reply(self, user, message, text):
        earlier = {**self.message_in(message.place, user, text=message.text), "from": BOT}
        self.push(message=self.message_in(message.place, user, text=text, reply_to_message=earlier))

    async def write_unreadable(self, user, place):
        self.push(message=self.message_in(place, user, dice={"emoji": "x", "value": 6}))

    async def command(self, user, place, text):
        assert text.split()[0][1:] in self.menu
        await self.write(user, place, re.sub(r"^/\w+", r"\g<0>@retinue_bot", text), addressed=False)

    async def repeat(self, update_id):
        self.push(**self.history[update_id])

    async def press(self, user, message, data):
        id, shown = str(next(self.ids)), self.message_in(message.place, user)
        query = {"id": id, "from": shown["from"], "chat_instance": "c", "data": data}
        self.push(callback_query={**query, "message": {**shown, "from": BOT}})
        return await self.until(lambda: self.told.get(id))

    def upgrade(self, old, new, *, announced=True):
        self.upgraded[old.chat] = int(new.chat)
        if announced:
            self.push(message=self.message_in(old, "41", migrate_to_chat_id=int(new.chat)))
            self.push(message=self.message_in(new, "41", migrate_from_chat_id=int(old.chat)))

    async def answer(self, request):
        if request.path == f"/file/bot{self.token}/documents/file_1":
            return web.Response(body=self.attached)
        token, method = request.path.removeprefix("/bot").split("/")
        try:
            if token != self.token or self.is_revoked:
                raise Refused(401, "Unauthorized")
            form = dict(await request.post())
            if form.get("chat_id") in self.upgraded:
                raise Refused(400, UPGRADED, migrate_to_chat_id=self.upgraded[form["chat_id"]])
            if method == "getUpdates":
                return web.json_response({"ok": True, "result": await self.poll(request, form)})
            return web.json_response({"ok": True, "result": getattr(self, method)(form)})
        except ChatFault as fault:
            body = {
                "rate_limit": Refused(429, "Too Many Requests", retry_after=fault.seconds),
                "blocked": Refused(403, "Forbidden: bot was blocked by the user"),
                "markup": Refused(400, "Bad Request: ENTITY_BOUNDS_INVALID"),
            }.get(fault.kind, Refused(500, f"Internal Server Error at {request.path}")).body
        except Refused as refused:
            body = refused.body
        return web.json_response({"ok": False, **body}, status=body["error_code"])

    async def poll(self, request, form):
        if self.has_webhook:
            raise Refused(409, "Conflict: can't use getUpdates method while webhook is active")
        while self.pending and self.pending[0]["update_id"] < int(form.get("offset", 0)):
            self.acknowledge(str(self.pending.pop(0)["update_id"]))
        if timeout := int(form.get("timeout", 0)):
            self.hold(request)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.until(lambda: self.pending), timeout)
        self.handed += len(self.pending[:100])
        self.notify()
        return self.pending[:100]

    def getMe(self, form):
        return BOT

    def setMyCommands(self, form):
        commands = json.loads(form["commands"])
        assert all(0 < len(each["description"]) <= 256 for each in commands)
        self.menu = [each["command"] for each in commands]
        return True

    def getChatMemberCount(self, form):
        return 3

    def sendChatAction(self, form):
        self.indicate(Place(form["chat_id"], form.get("message_thread_id")))
        return True

    def answerCallbackQuery(self, form):
        assert len(form["text"]) <= 200
        self.tell(form["callback_query_id"], form["text"])
        return True

    def getFile(self, form):
        return {"file_id": form["file_id"], "file_unique_id": "u", "file_path": "documents/file_1"}

    def sendMessage(self, form):
        place = Place(form["chat_id"], form.get("message_thread_id"))
        shown = {"mentions": self.mentions(form), "styles": self.styles(form)}
        posted = self.post(place, *self.read(form), **shown)
        return self.message_in(place, "777", message_id=int(posted.id))

    def sendDocument(self, form, kind="document"):
        place = Place(form["chat_id"], form.get("message_thread_id"))
        upload = form[form[kind].removeprefix("attach://")]
        file = File(unquote(upload.filename), upload.file.read())
        if kind == "photo" and not file.content.startswith(b"\x89PNG"):
            raise Refused(400, "Bad Request: IMAGE_PROCESS_FAILED")
        self.post(place, "photo" if kind == "photo" else "", file=file)
        return self.message_in(place, "777")

    def sendPhoto(self, form):
        return self.sendDocument(form, "photo")

    def editMessageText(self, form):
        posted, styles = self.posted[int(form["message_id"]) - 1], self.styles(form)
        assert posted.place.chat == form["chat_id"]
        if posted.is_deleted:
            raise Refused(400, "Bad Request: message to edit not found")
        if (posted.text, posted.buttons, posted.styles) == (*self.read(form), styles):
            raise Refused(400, "Bad Request: message is not modified")
        self.change(form["message_id"], *self.read(form), styles=styles)
        posted.mentions |= self.mentions(form)
        return self.message_in(posted.place, "777")

    def deleteMessage(self, form):
        self.record_deletion(form["message_id"])
        return True

    def styles(self, form):
        text, styles = form["text"].encode("utf-16-le"), []
        self.entities = json.loads(form.get("entities", "[]"))[:100]
        for each in self.entities:
            start, end = 2 * each["offset"], 2 * (each["offset"] + each["length"])
            assert start < end <= len(text)
            if each["type"] in ("bold", "pre"):
                styles.append((each["type"], text[start:end].decode("utf-16-le")))
            elif each["type"] == "text_link":
                styles.append(("link", each["url"]))
        return styles

    def read(self, form):
        text = form.get("text", "").strip()
        rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
        buttons = {each["text"]: each["callback_data"] for row in rows for each in row}
        if not text:
            raise Refused(400, "Bad Request: message text is empty")
        if units(text) > 4096:
            raise Refused(400, "Bad Request: message is too long")
        if "parse_mode" in form:
            raise Refused(400, "Bad Request: can't parse entities")
        if any(len(each.encode()) > 64 for each in buttons.values()):
            raise Refused(400, "Bad Request: BUTTON_DATA_INVALID")
        return text, buttons

    def mentions(self, form):
        entities = json.loads(form.get("entities", "[]"))[:100]
        inert = [
            range(e["offset"], e["offset"] + e["length"])
            for e in entities
            if e["type"] in ("code", "pre", "text_link")
        ]
        names = re.finditer(r"https?://\S+|((?<!\w)@\w{3,})", form["text"])
        starts = [units(form["text"][: each.start()]) for each in names if each[1]]
        is_linked = any(each.get("url", "").startswith("tg:") for each in entities)
        return is_linked or any(not any(start in span for span in inert) for start in starts)

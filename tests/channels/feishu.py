"""A local server for Feishu's API and its long connection."""

import base64
import json
import time

from aiohttp import web

from retinue import File
from retinue.channels import FeishuChannel
from retinue.channels._feishu.frames import Frame
from retinue.testing import ChatFault, Place
from tests.channels.servers import HttpServer

APP, BOT = "cli_a1b2", "ou_bot"
TOPICS = "oc_topics"  # A group in which each message begins a topic.


class Refused(Exception):
    def __init__(self, code, message, status=400, **headers):
        body = {"code": code, "msg": message}
        self.response = web.json_response(body, status=status, headers=headers)


def rendered(type, content):
    """What a person sees, its buttons, its styles, and whether it mentions."""
    buttons, styles = {}, []
    if type == "interactive":
        assert content["config"]["update_multi"], "or only one person would see it change"
        label, *rest = content["elements"]
        assert label["text"]["tag"] == "plain_text"
        text = label["text"]["content"]
        buttons = {x["text"]["content"]: json.dumps(x["value"]) for y in rest for x in y["actions"]}
    else:
        rows = content["zh_cn"]["content"]
        text = "\n".join("".join(each["text"] for each in row) for row in rows)
        for each in (each for row in rows for each in row):
            assert each["tag"] in ("a", "code_block", "text")
            styles += [("bold", each["text"])] * ("bold" in each.get("style", ()))
            styles += [("pre", each["text"])] * (each["tag"] == "code_block")
            styles += [("link", each["href"])] if each["tag"] == "a" else []
    return text.replace("\u200b", ""), buttons, styles, "<at" in text


class FeishuServer(HttpServer):
    users = ("ou_ann", "ou_bob", "ou_eve")
    group = Place("oc_team")
    thread = Place("oc_team", "om_root")
    token = "secretFeishuAppSecret0123"
    markup = '<at user_id="all"></at> <at id=ou_bob></at> <b>bold</b> **bold** [x](y)'
    has_keys = True
    is_rich = True

    def __init__(self):
        super().__init__()
        self.socket, self.tenant_token = None, "t-1"
        self.events, self.answers, self.files, self.types = {}, {}, {}, {}
        self.history, self.pings, self.frame_bytes = [], 0, 1 << 20
        self.keep_message("ou_bob", self.group, "text", {"text": "root"}, message_id="om_root")
        self.history[0] |= {"thread_id": "omt_om_root", "create_time": "1"}

    def channel(self, app, allow, **options):
        return FeishuChannel(app, self.token, APP, allow=allow, api_url=self.url, **options)

    def direct(self, user):
        return Place(f"oc_with_{user}")

    def route(self, place):
        thread = f":thread:{place.thread}" if place.thread else ""
        return f"feishu:{'dm' if 'with' in place.chat else 'group'}:{place.chat}{thread}"

    def keep_message(self, user, place, type, content, *, bot=False, **fields):
        latest = max((int(each["create_time"]) for each in self.history), default=0)
        item = {"message_id": f"om_{next(self.ids)}x", "chat_id": place.chat, "msg_type": type}
        item |= {"create_time": str(max(latest + 1, int(time.time() * 1000) + 1))}
        item["sender"] = {"id": user, "sender_type": "app" if bot else "user"}
        item["body"] = {"content": json.dumps(content)}
        if place.thread:
            item |= dict.fromkeys(["root_id", "parent_id"], place.thread)
            item["thread_id"] = f"omt_{place.thread}"
        self.history.append(item | fields)
        return self.history[-1]

    async def push(self, type, event):
        self.events[id := f"e{next(self.ids)}"] = {"header": {"event_type": type}, "event": event}
        await self.deliver(
            (await self.until(lambda: self.socket is not None and [self.socket]))[0], id
        )
        return id

    async def deliver(self, socket, id):
        payload = json.dumps({"schema": "2.0", **self.events[id]}).encode()
        parts = [
            payload[x : x + self.frame_bytes] for x in range(0, len(payload), self.frame_bytes)
        ]
        for number, part in reversed(list(enumerate(parts))):
            headers = {"type": "event", "message_id": id, "sum": len(parts), "seq": number}
            listed = [{"key": key, "value": str(value)} for key, value in headers.items()]
            frame = Frame(SeqID=1, LogID=2, service=5, method=1, headers=listed, payload=part)
            await socket.send_bytes(frame.SerializeToString())

    async def push_message(self, item):
        message = {k: v for k, v in item.items() if k not in ("body", "msg_type", "sender")}
        message |= {"message_type": item["msg_type"], "content": item["body"]["content"]}
        message["chat_type"] = "p2p" if "with" in item["chat_id"] else "group"
        message["mentions"] = [{**x, "id": {"open_id": x["id"]}} for x in item.get("mentions", ())]
        sender = {**item["sender"], "sender_id": {"open_id": item["sender"]["id"]}}
        return await self.push("im.message.receive_v1", {"message": message, "sender": sender})

    def text_message(self, user, place, text, addressed=True, **fields):
        if addressed and "with" not in place.chat:
            text = f"@_user_1 {text}"
            fields["mentions"] = [{"key": "@_user_1", "id": BOT, "name": "Retinue"}]
        return self.keep_message(user, place, "text", {"text": text}, **fields)

    async def write(self, user, place, text, *, addressed=True, bot=False, file=None):
        if not file:
            return await self.push_message(self.text_message(user, place, text, addressed, bot=bot))
        self.files["file_1"] = File(file, self.attached)
        row = [
            {"tag": "text", "text": text},
            {"tag": "file", "file_key": "file_1", "file_name": file},
        ]
        return await self.push_message(self.keep_message(user, place, "post", {"content": [row]}))

    async def write_while_away(self, user, place, text):
        self.text_message(user, place, text)

    async def forward(self, user, place, text):
        item = self.keep_message(user, place, "merge_forward", {})
        item["body"]["content"] = "Merged and Forwarded Message"
        self.text_message(
            "ou_eve", Place("oc_with_others"), text, upper_message_id=item["message_id"]
        )
        await self.push_message(item)

    async def reply(self, user, message, text):
        earlier = dict.fromkeys(["root_id", "parent_id"], f"om_{message.id}")
        await self.push_message(self.text_message(user, message.place, text, **earlier))

    async def write_unreadable(self, user, place):
        await self.push_message(self.keep_message(user, place, "sticker", {"file_key": "s"}))

    async def repeat(self, update_id):
        await self.push("im.message.receive_v1", self.events[update_id]["event"])

    async def press(self, user, message, data):
        context = {"open_chat_id": message.place.chat, "open_message_id": f"om_{message.id}"}
        event = {"operator": {"open_id": user}, "action": {"value": json.loads(data)}}
        id = await self.push("card.action.trigger", {**event, "context": context})
        answer = await self.until(lambda: self.answers.get(id))
        return (
            json.loads(base64.b64decode(answer["data"]))["toast"]["content"]
            if "data" in answer
            else None
        )

    async def converse(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.socket = socket
        self.hold(request)
        try:
            for id, event in list(self.events.items()):
                if id not in self.acknowledged and "message" in event["event"]:
                    await self.deliver(socket, id)
            async for received in socket:
                frame = Frame.FromString(received.data)
                headers = {each.key: each.value for each in frame.headers}
                assert frame.service == 5
                if headers["type"] == "ping":
                    self.pings += 1
                    frame.headers[0].value = "pong"
                    await socket.send_bytes(frame.SerializeToString())
                    continue
                self.answers[headers["message_id"]] = answer = json.loads(frame.payload)
                if answer["code"] == 200:
                    self.acknowledge(headers["message_id"])
        finally:
            self.socket = None if self.socket is socket else self.socket
        return socket

    async def answer(self, request):
        if request.path == "/ws":
            return await self.converse(request)
        is_json = request.content_type == "application/json"
        body = await (request.json() if is_json else request.post())
        if is_json and len(await request.read()) > 30_000:
            return Refused(230025, "The length of the message content reaches its limit.").response
        path = request.path.removeprefix("/open-apis").removeprefix("/im/v1").split("/")[1:]
        try:
            result = self.log_in(path, body) or self.call(request, [request.method, *path], body)
        except Refused as refused:
            return refused.response
        except ChatFault as fault:
            wait = {"x-ogw-ratelimit-reset": str(fault.seconds)}
            return {
                "rate_limit": Refused(99991400, "request trigger frequency limit", **wait),
                "blocked": Refused(230002, "Bot/User can NOT be out of the chat."),
                "markup": Refused(230001, "invalid message content"),
            }.get(fault.kind, Refused(2200, "Internal Error", 500)).response
        return (
            result if isinstance(result, web.Response) else web.json_response({"code": 0, **result})
        )

    def log_in(self, path, body):
        if path[0] not in ("auth", "callback"):
            return None
        if [*body.values()] != [APP, self.token] or self.is_revoked:
            raise Refused(10014, "app secret invalid", 200)
        url = (
            f"{self.url.replace('http', 'ws')}/ws?device_id=1&service_id=5&access_key={self.token}"
        )
        if path[0] == "callback":
            return {"data": {"URL": url, "ClientConfig": {"PingInterval": 120}}}
        return {"tenant_access_token": self.tenant_token, "expire": 7200}

    def call(self, request, call, body):
        if request.headers.get("Authorization") != f"Bearer {self.tenant_token}" or self.is_revoked:
            raise Refused(99991663, "Invalid access token for authorization.")
        data = {}
        match call:
            case ["GET", "bot", "v3", "info"]:
                return {"bot": {"open_id": BOT}}
            case ["GET", "chats", id]:
                data = {"chat_mode": "topic" if id == TOPICS else "group"}
            case ["GET", "messages"]:
                data = self.list_messages(request.query)
            case ["GET", "messages", id]:
                ids = ("message_id", "upper_message_id")
                data = {"items": [x for x in self.history if id in map(x.get, ids)]}
            case ["GET", "messages", _, "resources", key]:
                return web.Response(body=self.files[key].content)
            case ["POST", "messages"]:
                assert request.query["receive_id_type"] == "chat_id"
                data = self.keep(Place(body["receive_id"]), body)
            case ["POST", "messages", id, "reply"]:
                assert body["reply_in_thread"]
                data = self.keep(Place(self.find(id)["chat_id"], id), body)
            case ["PATCH" | "PUT" as method, "messages", id]:
                self.update(method, id.removeprefix("om_"), body)
            case ["DELETE", "messages", id]:
                self.record_deletion(id.removeprefix("om_"))
            case ["POST", "messages", id, "reactions"]:
                item = self.find(id)
                self.indicate(Place(item["chat_id"], item.get("thread_id") and item.get("root_id")))
                data = {"reaction_id": "r1"}
            case ["DELETE", "messages", _, "reactions", "r1"]:
                pass
            case ["POST", "files" | "images" as kind]:
                kind, key = kind[:-1], f"key_{next(self.ids)}"
                self.files[key] = File(body.get("file_name", "image"), body[kind].file.read())
                data = {f"{kind}_key": key}
            case _:
                raise AssertionError(call)
        return {"data": data}

    def find(self, id):
        return next(each for each in self.history if each["message_id"] == id)

    def list_messages(self, query):
        """A chat's own history has only the first message of each thread."""
        assert query["sort_type"] == "ByCreateTimeDesc"
        if query["container_id_type"] == "thread":
            found = [x for x in self.history if x.get("thread_id") == query["container_id"]]
        else:
            found = [x for x in self.history if x["chat_id"] == query["container_id"]]
            found = [x for x in found if not (x.get("thread_id") and x.get("root_id"))]
            found = [x for x in found if int(x["create_time"]) >= 1000 * int(query["start_time"])]
        end = (start := int(query.get("page_token", 0))) + int(query["page_size"])
        return {
            "items": found[::-1][start:end],
            "has_more": end < len(found),
            "page_token": str(end),
        }

    def keep(self, place, body):
        type, content = body["msg_type"], json.loads(body["content"])
        assert len(body["uuid"]) <= 50
        if type in ("file", "image"):
            posted = self.post(place, "", key=body["uuid"], file=self.files[content[f"{type}_key"]])
        else:
            text, buttons, styles, mentions = rendered(type, content)
            posted = self.post(
                place, text, buttons, key=body["uuid"], styles=styles, mentions=mentions
            )
        self.types[posted.id] = type
        stored = content.get("zh_cn", content)  # It is read back in one language.
        return self.keep_message(APP, place, type, stored, bot=True, message_id=f"om_{posted.id}")

    def update(self, method, id, body):
        if (self.types[id] == "interactive") != (method == "PATCH"):
            raise Refused(230054, "This operation is not supported for this message type.")
        if method == "PUT" and self.posted[int(id) - 1].edits >= 20:
            raise Refused(230072, "The message has reached the number of times it can be edited.")
        text, buttons, styles, mentions = rendered(self.types[id], json.loads(body["content"]))
        self.change(id, text, buttons, styles=styles).mentions |= mentions

"""A local server for Pigeon, the imaginary platform of docs/writing-a-channel.md."""

from aiohttp import web

from retinue.testing import ChatFault, Place
from tests.channels.servers import HttpServer


class PigeonServer(HttpServer):
    users = ("ann", "bob", "eve-the-stranger")
    group = Place("loft")
    token = "secret-pigeon-token"
    markup = "Pigeon has none."
    has_keys = True

    def __init__(self, make_channel):
        super().__init__()
        self.make_channel = make_channel
        self.pending, self.history = [], {}

    def channel(self, app, allow):
        return self.make_channel(app, self.url, self.token, allow)

    def direct(self, user):
        return Place(f"with-{user}")

    def route(self, place):
        return f"pigeon:{place.chat}"

    async def push(self, user, place, **fields):
        id = str(next(self.ids))
        self.history[id] = {"id": id, "user": user, "chat": place.chat, **fields}
        await self.repeat(id)
        return id

    async def repeat(self, update_id):
        self.pending.append(self.history[update_id])
        self.notify()

    async def write(self, user, place, text, *, addressed=True, bot=False, file=None):
        files = [{"id": "1", "name": file}] if file else []
        return await self.push(user, place, text=text, addressed=addressed, bot=bot, files=files)

    async def press(self, user, message, data):
        id = await self.push(user, message.place, button=data)
        return await self.until(lambda: self.told.get(id))

    async def answer(self, request):
        _, token, method = request.path.split("/")
        if token != self.token or self.is_revoked:
            return web.Response(status=401)
        body = await request.json()
        if len(body.get("text", "")) > 1000:
            return web.Response(status=413)
        try:
            return web.json_response(await self.call(request, method, body))
        except ChatFault as fault:
            status = {"rate_limit": 429, "blocked": 403}.get(fault.kind, 500)
            return web.Response(status=status, headers={"Retry-After": str(fault.seconds)})

    async def call(self, request, method, body):
        match method:
            case "next":
                self.hold(request)
                return (await self.until(lambda: self.pending))[0]
            case "done":
                self.acknowledge(self.pending.pop(0)["id"])
                self.tell(body["id"], body["told"])
            case "send":
                return self.post(
                    Place(body["chat"]), body["text"], body["buttons"], key=body["key"]
                ).id
            case "edit":
                self.change(body["id"], body["text"])
            case "typing":
                self.indicate(Place(body["chat"]))
        return None

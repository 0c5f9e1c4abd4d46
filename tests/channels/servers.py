"""What the local servers share."""

import asyncio
import itertools
import re

from aiohttp import web

from retinue.testing import ChatServer


class HttpServer(ChatServer):
    """Listens on loopback inside `async with`, and hands every request to `answer`."""

    def __init__(self):
        super().__init__()
        self.ids = itertools.count(1)
        self.told = {}  # What each press was answered with.
        self.held = set()  # The transports of sockets and long polls.

    async def __aenter__(self):
        app = web.Application(client_max_size=1 << 26)
        app.router.add_route("*", "/{path:.*}", self._serve)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.faults_of_its_own = []
        return self

    async def __aexit__(self, *exception):
        await self._runner.cleanup()
        assert self.faults_of_its_own == []

    async def _serve(self, request):
        if self.is_down:  # As a proxy does, it quotes the address, and with that Telegram's token.
            return web.Response(status=502, text=f"No upstream for {request.path}")
        try:
            return await self.answer(request)
        except (ConnectionError, asyncio.CancelledError):
            raise
        except Exception as error:
            self.faults_of_its_own.append(error)
            raise
        finally:
            self.held.discard(request.transport)

    async def drop(self):
        await self.until(lambda: self.held)
        for transport in list(self.held):
            transport.abort()
        self.held.clear()

    def hold(self, request):
        self.held.add(request.transport)
        self.notify()

    def tell(self, press, text):
        self.told[press] = text
        self.notify()

    def told_after_reaction(self, prompt):
        """An awaitable of what the bot then says to all, or of the prompt's text once it closes."""
        before, was_open = len(self.posted), bool(prompt.buttons)

        def told():
            refusals = (x.text for x in self.posted[before:] if x.text.startswith(("This", "You")))
            return next(refusals, was_open and not prompt.buttons and prompt.text)

        return self.until(told)


def buttons_of(text):
    """A prompt without its legend of reactions, and each label's emoji."""
    asked, _, legend = text.rpartition("\n\n")
    if "Tap a reaction" not in legend:
        return text, {}
    return asked, {x.partition(" ")[2]: x.partition(" ")[0] for x in legend.split("\n")[:-1]}


def marked(text, styles):
    """Text without the signs of its code, bold and links. The last two are added to `styles`."""

    def apply(match):
        if match["bold"]:
            styles.append(("bold", inner := marked(match["bold"], styles)))
            return inner
        if match["url"]:
            styles.append(("link", match["url"]))
        return match["code"] or match["label"] or ""

    link = r"\[(?P<label>[^\]]*)\]\((?P<url>[^)]*)\)"
    return re.sub(rf"(`+)(?P<code>.+?)\1|\*\*(?P<bold>.+?)\*\*|{link}|\*|~~", apply, text)


async def state_of(app, state):
    """Wait until the app's one channel is in this state. Health has no event to wait on."""
    while (health := (await app.health()).channels[0]).state != state:
        await asyncio.sleep(0.01)
    return health

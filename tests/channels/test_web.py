"""Where a channel's requests go: through a proxy, and for files to the platform's own hosts."""

import aiohttp
import pytest
from aiohttp import web

from retinue import Limits, Policy
from retinue.channels._web import proxy_for
from retinue.testing import Place
from tests.channels.conftest import echo
from tests.channels.pigeon import PigeonServer
from tests.channels.servers import state_of


class Witness(PigeonServer):
    """Another server. It notes each request, and as a proxy passes it on."""

    def __init__(self):
        super().__init__(None)
        self.requests = []

    async def answer(self, request):
        self.requests.append(request.raw_path)
        self.notify()
        if not request.raw_path.startswith("http://127.0.0.1"):
            return web.Response(text="a secret")
        sent = {"headers": request.headers, "data": await request.read()}
        async with aiohttp.request(request.method, request.raw_path, **sent) as got:
            return web.Response(
                body=await got.read(), status=got.status, content_type=got.content_type
            )


@pytest.fixture
async def witness():
    async with Witness() as witness:
        yield witness


@pytest.mark.parametrize("platform", ["telegram", "slack", "discord", "zulip", "feishu"])
async def test_its_calls_go_through_the_proxy(
    open_app, witness, platform, telegram, slack, discord, zulip, feishu
):
    server = locals()[platform]
    server.is_down = True
    async with open_app(echo) as app, server.channel(app, ["1"], proxy=witness.url):
        await state_of(app, "reconnecting")
    assert witness.requests[0].startswith(server.url)


def test_the_proxy_comes_from_the_environment_unless_that_exempts_the_host(monkeypatch):
    monkeypatch.setenv("https_proxy", "proxy.test:3128")
    monkeypatch.setenv("no_proxy", "inside.test")
    assert proxy_for("https://chat.test", None) == "http://proxy.test:3128"
    assert proxy_for("https://chat.inside.test", None) is None
    assert proxy_for("https://localhost", None) is proxy_for("https://chat.test", "") is None


@pytest.mark.parametrize("redirected", [False, True])
async def test_a_file_on_another_host_is_not_fetched(slack, serving, witness, redirected):
    async def redirect(request):
        return web.Response(status=302, headers={"Location": witness.url})

    slack.beside_the_api = redirect
    url = f"{slack.url}/files-pri/a" if redirected else witness.url
    async with serving(slack):
        event = slack.message_in(Place("D0ANN"), "U0ANN", "look")
        await slack.push_event(
            event | {"files": [{"id": "F", "name": "a.txt", "url_private": url}]}
        )
        assert "'content'" not in (await slack.message("heard look")).text
    assert slack.posted[0].text == "'a.txt' could not be downloaded, so it was not read."
    assert witness.requests == []


async def test_a_small_limit_of_payloads_lowers_that_of_downloads(telegram, serving):
    telegram.attached = bytes(90_000)
    async with serving(telegram, policy=Policy(limits=Limits(max_payload_bytes=100_000))):
        await telegram.write("41", Place("41"), "look", file="a.bin")
        await telegram.message("heard look")
    assert "a message may bring up to 0.07" in telegram.posted[0].text


async def test_with_a_limit_of_zero_nothing_is_downloaded_or_complained_of(telegram, open_app):
    async with open_app(echo) as app, telegram.channel(app, ["41"], max_download_bytes=0):
        await telegram.write("41", Place("41"), "look", file="a.bin")
        heard = await telegram.message("heard look")
    assert telegram.posted == [heard] and "'content'" not in heard.text

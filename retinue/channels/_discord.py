"""Discord, over its gateway. discord.py keeps the socket, since only it can resume a session."""

import asyncio
import contextlib
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import aiohttp
import discord
import yarl
from discord import app_commands
from loguru import logger

from retinue.actors.definition.agents import AnyAgent
from retinue.channels import _platforms
from retinue.channels._channel import Channel
from retinue.channels._commands import COMMANDS
from retinue.channels._receiver import NOT_SERVED
from retinue.channels._values import Button, Sender, Unauthorized
from retinue.client.app import Retinue
from retinue.model.errors import RetryAfter, Undeliverable

_ROUTE = re.compile(r"discord:(?:dm|channel):(\d+)")
# The SDK's `escape_markdown` leaves some markup. A link would show its backslashes, so a clear one
# is left alone, and a doubtful one is kept from being a link by its colon.
_LINK = r"""https?://[\w./%?=&#:+~@-]*[A-Za-z0-9/](?=[.,:;"')]*(?:\s|$))"""
_MARKUP = re.compile(rf"{_LINK}|([\\*_~|`\[<>#]|:(?=//))")
_REFUSED = "Discord refuses its token. Reset it on the Bot page of the Developer Portal."
_INTENTS = discord.Intents(guilds=True, guild_messages=True, dm_messages=True)


class DiscordChannel(Channel):
    """A Discord bot. See `Channel` for the options.

    `api_url` names another server that speaks Discord's protocol. discord.py has one address for
    the whole process, so all its clients use that server while this channel runs.
    """

    name = "discord"
    max_length = 2000

    def __init__(
        self,
        app: Retinue,
        token: str,
        *,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        api_url: str | None = None,
    ) -> None:
        self._token = _platforms.check_token("Discord's token", token)
        super().__init__(app, allow=allow, agent=agent, secrets=[self._token])
        self._api_url = _platforms.check_url(api_url, "/api/v10")
        self._client: _Client | None = None

    def length(self, text: str) -> int:
        return len(_escaped(text))

    async def listen(self) -> None:
        with _addresses_restored(), _translated():
            if self._api_url is not None:
                discord.http.Route.BASE = self._api_url
            async with _Client(self) as self._client:
                await self._client.login(self._token)
                if self._api_url is not None:
                    gateway = yarl.URL((await self._client.http.get_bot_gateway())[1])
                    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway
                await self._client.list_commands()
                await self._client.connect()
        raise ConnectionError("Discord's client has closed.")

    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str:
        view = discord.ui.View(timeout=None)
        for each in buttons:
            view.add_item(discord.ui.Button(label=each.label, custom_id=each.data))
        view.stop()  # Or the SDK would keep it for good. A press needs nothing but its data.
        with _translated():
            message = await self._place(route).send(
                _escaped(text), nonce=key, view=view, suppress_embeds=True
            )
        return str(message.id)

    async def edit(self, route: str, message_id: str, text: str) -> None:
        with _translated():
            message = self._place(route).get_partial_message(int(message_id))
            await message.edit(content=_escaped(text), view=None)

    async def indicate(self, route: str, typing: bool) -> None:
        if typing:
            with _translated():
                await self._place(route).typing()

    def _place(self, route: str) -> discord.PartialMessageable:
        (id,) = _platforms.read_route(_ROUTE, route, "discord:channel:123")
        assert self._client is not None, "nothing is shown before it has connected"
        return self._client.get_partial_messageable(int(id))


class _Client(discord.Client):
    """Passes the gateway's events on to a channel."""

    def __init__(self, channel: DiscordChannel) -> None:
        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(_forestall_retry)
        super().__init__(
            intents=_INTENTS,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=trace,
        )
        self._channel = channel
        self._tree = app_commands.CommandTree(self)
        self._tree.error(self._on_command_error)

    async def list_commands(self) -> None:
        for name, command in COMMANDS.items():
            callback = self._callback(name, command.arguments)
            self._tree.command(name=name, description=command.help)(callback)
        try:
            await self._tree.sync()
        except (discord.HTTPException, RetryAfter) as error:
            self._log("could not list its slash commands, so write `@bot /help`", error)

    def _callback(self, name: str, usage: str) -> Callable[..., Any]:
        """A slash command's function. The SDK reads the command's options from its signature."""

        async def bare(interaction: discord.Interaction) -> None:
            await self._take_command(interaction, f"/{name}")

        async def with_arguments(interaction: discord.Interaction, arguments: str = "") -> None:
            await self._take_command(interaction, f"/{name} {arguments}".strip())

        return app_commands.describe(arguments=usage)(with_arguments) if usage else bare

    async def on_connect(self) -> None:
        self._channel.connected()

    async def on_resumed(self) -> None:
        self._channel.connected()

    async def on_disconnect(self) -> None:
        self._channel.disconnected("Discord's gateway has closed.")

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        self._log(f"could not handle {event}", sys.exception() or Exception())

    async def _on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        self._log("could not handle a slash command", error)

    def _log(self, what: str, error: BaseException) -> None:
        why = self._channel._connector.describe(error)
        logger.warning("The discord channel {}: {}", what, why)

    async def on_message(self, message: discord.Message) -> None:
        if self.user is None or message.author.bot or message.is_system():
            return
        if message.guild is None or self.user.id in (each.id for each in message.mentions):
            sender = self._sender(message.author.id, message.channel, message.guild is None)
            text = _platforms.without_address(rf"<@!?{self.user.id}>", message.content)
            await self._channel.receive(sender, str(message.id), text, _attachments(message))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            data: Any = interaction.data
            told = await self._channel.press(self._sender_of(interaction), data["custom_id"])
            await interaction.response.send_message(told, ephemeral=True)

    async def _take_command(self, interaction: discord.Interaction, text: str) -> None:
        """Answer a command while it runs: Discord allows 3 s, and `/stop` may take longer."""
        sender = self._sender_of(interaction)
        is_served = self._channel.serves(sender)
        told = _escaped(text)[: self._channel.max_length] if is_served else NOT_SERVED
        echo = interaction.response.send_message(told, ephemeral=True)
        await asyncio.gather(self._channel.receive(sender, str(interaction.id), text), echo)

    def _sender_of(self, interaction: discord.Interaction) -> Sender:
        return self._sender(interaction.user.id, interaction.channel, interaction.guild_id is None)

    def _sender(self, user: int, place: Any, is_dm: bool) -> Sender:
        """Who wrote. A thread has its own route, and is served if it or its parent is."""
        is_listed = str(place.id) in self._channel._allowed.ids
        chat = place.id if is_listed else getattr(place, "parent_id", place.id)
        return Sender(f"discord:{'dm' if is_dm else 'channel'}:{place.id}", str(user), str(chat))


async def _forestall_retry(session: Any, context: Any, end: aiohttp.TraceRequestEndParams) -> None:
    """Raise on an answer that the SDK would retry, since it has no switch for its retries."""
    response = end.response
    if response.status == 429:
        async with response:
            body = await response.json() if response.content_type == "application/json" else {}
        raise RetryAfter(float(body.get("retry_after", response.headers.get("Retry-After", 1))))
    if response.status >= 500:  # The SDK's own loop goes on resuming after this kind of error.
        response.release()
        raise aiohttp.ClientError(f"Discord answered {response.status}.")


@contextlib.contextmanager
def _addresses_restored() -> Iterator[None]:
    route, socket = discord.http.Route, discord.gateway.DiscordWebSocket
    before = route.BASE, socket.DEFAULT_GATEWAY
    try:
        yield
    finally:
        route.BASE, socket.DEFAULT_GATEWAY = before


@contextlib.contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Unauthorized(_REFUSED) from None
    except discord.ConnectionClosed as error:  # Only the codes that forbid another try get here.
        why = _REFUSED if error.code == 4004 else f"Discord refuses it (close code {error.code})."
        raise Unauthorized(why) from None
    except discord.HTTPException as error:
        if error.status == 401:
            raise Unauthorized(_REFUSED) from None
        raise Undeliverable(f"Discord refused it: {error}") from None


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda match: f"\\{match[1]}" if match[1] else match[0], text)


def _attachments(message: discord.Message) -> list[dict[str, Any]]:
    return [
        _platforms.reference("discord", str(f.id), f.filename, f.content_type, f.size, f.url)
        for f in message.attachments
    ]

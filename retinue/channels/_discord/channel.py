"""Discord, over its gateway. discord.py keeps the socket, since only it can resume a session."""

import asyncio
import contextlib
import io
import re
import sys
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, Unpack

import aiohttp
import discord
import yarl
from discord import app_commands
from loguru import logger

from retinue.actors.definition.agents import AnyAgent
from retinue.channels import _platforms
from retinue.channels._catch_up import MOST_IN_A_CHAT, CatchUp
from retinue.channels._commands import COMMANDS
from retinue.channels._discord import reading
from retinue.channels._discord.markup import DISCORD
from retinue.channels._formatted import Formatted
from retinue.channels._receiver import NOT_SERVED
from retinue.channels._values import Button, Sender, Unauthorized
from retinue.channels._web import ChannelOptions, Json, WebChannel
from retinue.client.app import Retinue
from retinue.model.errors import RetinueError, RetryAfter, Undeliverable
from retinue.model.items import File
from retinue.protocol.tasks import Tasks

_ROUTE = re.compile(r"discord:(?:dm|channel):(\d+)")
_FILE_HOSTS = ("https://cdn.discordapp.com", "https://media.discordapp.net")
_REFUSED = "Discord refuses its token. Reset it on the Bot page of the Developer Portal."
_ONLY_THE_ROLE = "a message that mentions only its role. Mention the bot itself"


class DiscordChannel(WebChannel):
    """A Discord bot. See `RichChannel` for the options.

    `api_url` names another server that speaks Discord's protocol. discord.py has one address for
    the whole process, so all its clients use that server while this channel runs.
    """

    name = "discord"
    max_length = 2000
    max_file_bytes = 10 * 1024 * 1024
    edits_per_minute = 600

    def __init__(
        self,
        app: Retinue,
        token: str,
        *,
        allow: Iterable[str | int] = (),
        agent: AnyAgent | str | None = None,
        api_url: str | None = None,
        **options: Unpack[ChannelOptions],
    ) -> None:
        self._token = _platforms.check_token("Discord's token", token)
        self._api_url = _platforms.check_url(api_url, "/api/v10")
        url = self._api_url or "https://discord.com"
        super().__init__(app, url, allow, agent, [self._token], **options)
        self._client: _Client | None = None

    def length(self, text: str) -> int:
        return len(DISCORD.escaped(text))

    def formatted_length(self, text: Formatted) -> int:
        return len(DISCORD.write(text))

    def edit_pause(self, route: str, edits: int) -> float:
        return 1.2  # A channel takes 5 in 5 s.

    async def listen(self) -> None:
        with _addresses_restored(), _translated():
            if self._api_url is not None:
                discord.http.Route.BASE = self._api_url
            async with _Client(self) as client, contextlib.AsyncExitStack() as stack:
                self._client = client
                stack.push_async_callback(client.stop_handlers)
                await client.login(self._token)
                if self._api_url is not None:
                    gateway = yarl.URL((await client.http.get_bot_gateway())[1])
                    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway
                await client.list_commands()
                await client.connect()
        raise ConnectionError("Discord's client has closed.")

    async def send(self, route: str, text: str, buttons: Sequence[Button], key: str) -> str:
        view = discord.ui.View(timeout=None)
        for each in buttons:
            view.add_item(discord.ui.Button(label=each.label, custom_id=each.data))
        view.stop()  # Or the SDK would keep it for good. A press needs nothing but its data.
        return await self._post(route, key, content=DISCORD.escaped(text), view=view)

    async def send_formatted(self, route: str, text: Formatted, key: str) -> str:
        return await self._post(route, key, content=DISCORD.write(text))

    async def send_file(self, route: str, file: File, key: str) -> None:
        await self._post(route, key, file=discord.File(io.BytesIO(file.content), file.name))

    async def _post(self, route: str, key: str, **arguments: Any) -> str:
        with _translated():
            message = await self._place(route).send(nonce=key, suppress_embeds=True, **arguments)
        return str(message.id)

    async def edit(self, route: str, message_id: str, text: str) -> None:
        with _translated():
            await self._message(route, message_id).edit(content=DISCORD.escaped(text), view=None)

    async def edit_formatted(self, route: str, message_id: str, text: Formatted) -> None:
        with _translated():
            await self._message(route, message_id).edit(content=DISCORD.write(text), view=None)

    async def delete(self, route: str, message_id: str) -> None:
        with _translated():
            await self._message(route, message_id).delete()

    def download(self, attachment: Json) -> AsyncGenerator[bytes, None]:
        return self._fetch(attachment["url"], {}, [*_FILE_HOSTS, self._url])

    def _message(self, route: str, id: str) -> discord.PartialMessage:
        return self._place(route).get_partial_message(int(id))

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
        self._wanted = discord.Intents(guilds=True, guild_messages=True, dm_messages=True)
        super().__init__(
            intents=self._wanted,
            proxy=channel._proxy,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=trace,
        )
        self._channel = channel
        self._tree = app_commands.CommandTree(self)
        self._tree.error(self._on_command_error)
        self._taking = Tasks()
        describe = channel._connector.describe
        self.catch_up = CatchUp(channel.name, channel.notes, self._read_history, describe)

    async def stop_handlers(self) -> None:
        """The SDK leaves its handlers running. The next connection reads their messages again."""
        self._taking.cancel()
        await asyncio.gather(self.catch_up.close(), *self._taking, return_exceptions=True)

    async def setup_hook(self) -> None:
        """Ask for the content of all messages only if the portal allows it, or Discord hangs up."""
        flags = self.application.flags if self.application else discord.ApplicationFlags()
        is_allowed = flags.gateway_message_content or flags.gateway_message_content_limited
        self._wanted.message_content = is_allowed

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
        """A new session, which unlike a resumed one does not bring what was missed."""
        self.catch_up.begin(self._find_chats)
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
        if self._is_for_the_bot(message) and (task := asyncio.current_task()):
            self._taking.keep(task)
            route = self._sender(message.author.id, message.channel, message.guild is None).route
            async with self.catch_up.live(route, message.created_at.timestamp()):
                await self._take_message(message)

    def _names(self, guild: discord.Guild | None) -> list[int]:
        """The bot's id, and that of its role, which has its name and is offered beside it."""
        assert self.user is not None
        roles = (each for each in (guild.roles if guild else ()) if each.tags)
        return [self.user.id, *(x.id for x in roles if x.tags and x.tags.bot_id == self.user.id)]

    def _is_for_the_bot(self, message: discord.Message) -> bool:
        if self.user is None or message.author.bot or message.is_system():
            return False
        mentioned = {each.id for each in (*message.mentions, *message.role_mentions)}
        return message.guild is None or not mentioned.isdisjoint(self._names(message.guild))

    async def _take_message(self, message: discord.Message) -> None:
        guild, id = message.guild, str(message.id)
        sender = self._sender(message.author.id, message.channel, guild is None)
        if not self._channel.serves(sender):
            return
        mention = "|".join(rf"<@[!&]?{each}>" for each in self._names(guild))
        text, attachments = reading.text_of(message, mention), reading.attachments_of(message)
        if text or attachments:
            await self._channel.receive(sender, id, text, attachments)
        else:  # Without the intent, Discord empties a message that does not mention the bot itself.
            is_hidden = message.role_mentions and self.user not in message.mentions
            await self._channel.cannot_read(
                sender, id, _ONLY_THE_ROLE if is_hidden else _platforms.NOT_A_MESSAGE
            )
        await self.catch_up.remember(sender.route)

    async def _find_chats(self, since: float) -> list[str]:
        """The channels that have newer messages, and the direct chats of the listed users."""
        await self.wait_until_ready()
        places: list[Any] = [
            x for each in self.guilds for x in (*each.text_channels, *each.threads)
        ]
        routes = [
            f"discord:channel:{each.id}"
            for each in places
            if discord.utils.snowflake_time(each.last_message_id or 0).timestamp() > since
        ]
        for id in sorted(filter(str.isdecimal, self._channel._allowed.ids)):
            if self.get_channel(int(id)) is None:
                with contextlib.suppress(Undeliverable), _translated():  # It is no user's id.
                    routes.append(
                        f"discord:dm:{(await self.create_dm(discord.Object(int(id)))).id}"
                    )
        return routes

    async def _read_history(self, route: str, since: float) -> None:
        place: Any = self._channel._place(route)
        after = datetime.fromtimestamp(since, UTC)
        with _translated():
            if not route.startswith("discord:dm:"):
                await self.wait_until_ready()  # Until then, its guild and roles are not known.
                place = self.get_channel(place.id) or await self.fetch_channel(place.id)
            async for message in place.history(limit=MOST_IN_A_CHAT, after=after):
                if self._is_for_the_bot(message):
                    await self._take_message(message)
                self.catch_up.saw(message.created_at.timestamp())

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        press = asyncio.create_task(self._press(interaction))
        if await _platforms.is_in_time(press):
            await interaction.response.send_message(press.result(), ephemeral=True)
        else:
            await interaction.response.defer(ephemeral=True, thinking=True)
            await interaction.followup.send(await press, ephemeral=True)

    async def _press(self, interaction: discord.Interaction) -> str:
        data: Any = interaction.data
        try:
            return await self._channel.press(self._sender_of(interaction), data["custom_id"])
        except RetinueError:
            return _platforms.PRESS_FAILED

    async def _take_command(self, interaction: discord.Interaction, text: str) -> None:
        """Answer a command while it runs: Discord allows 3 s, and `/stop` may take longer."""
        sender = self._sender_of(interaction)
        is_served = self._channel.serves(sender)
        told = DISCORD.escaped(text)[: self._channel.max_length] if is_served else NOT_SERVED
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

"""`retinue chat`: a surface and a route, joined to a terminal."""

import asyncio
import getpass
import sys
from typing import Any

from retinue.channels import _commands, _wording
from retinue.cli.base.loader import load
from retinue.cli.hosts.drafts import Drafts
from retinue.cli.hosts.terminal import open_terminal
from retinue.client.api.routes import Route
from retinue.client.app import Retinue
from retinue.client.startup.discovery import agents_around
from retinue.client.terminal.files import save_files
from retinue.model.errors import InvalidCall, RetinueError
from retinue.model.ids import is_child_id
from retinue.model.items import Item, Prompt, Said
from retinue.model.principals import check_principal
from retinue.model.statuses import Kind, Status
from retinue.model.text import check_name

_QUIT = "/quit"
_SWEEP_S = 0.5
_RECALLED = 6


def chat(target: str, key: str | None, principal: str | None, settings: dict[str, Any]) -> None:
    loaded = load(target, Kind.CONVERSATION)
    name = loaded.agent.name
    app = Retinue(agents_around(loaded.agent, loaded.module), **loaded.options | settings)
    key = check_name("A routing key", f"terminal:{name}" if key is None else key)
    principal = check_principal(_login() if principal is None else principal)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InvalidCall("retinue chat needs a terminal. From a program, use app.route(...).")

    async def talk() -> None:
        async with app:
            await _Chat(app.route(key, principal=principal, agent=name), name).run()

    asyncio.run(talk())
    print("Paused. Run the same command to go on.", file=sys.stderr)


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # As in a container whose user has no name.
        return "you"


class _Chat:
    def __init__(self, route: Route, name: str) -> None:
        self._route = route
        self._lead = f"{name}> "
        self._drafts = Drafts()
        self._prompts: dict[str, Prompt] = {}  # The open ones.
        helps = {f"/{key}": command.help for key, command in _commands.COMMANDS.items()}
        self._terminal = open_terminal(
            {**helps, _QUIT: "leave"}, lambda: (self._lead, self._drafts.text)
        )

    async def run(self) -> None:
        await self._greet()
        async with self._route.surface(self._show):
            reading = asyncio.create_task(self._terminal.read())
            helpers = [asyncio.create_task(each) for each in (self._listen(), self._sweep())]
            try:
                await self._serve()
            finally:
                for task in helpers:
                    task.cancel()
                await asyncio.gather(*helpers, return_exceptions=True)
                self._terminal.close()
                await reading

    async def _greet(self) -> None:
        id = await self._route.session_id()
        if id is not None:
            await self._note(f"Going on with the conversation [{_wording.tag(id)}].")
            await self._recall()
        await self._note(f"/help lists the commands. {_QUIT} or Ctrl-D leaves.")

    async def _recall(self) -> None:
        """Show the end of the history, as far as its items have a role and some text."""
        for item in (await self._route.history())[-_RECALLED:]:
            text = item.get("text", item.get("content")) if isinstance(item, dict) else None
            if isinstance(text, str) and item.get("role") == "user":
                await self._terminal.echo(text)
            elif isinstance(text, str) and item.get("role") == "assistant":
                await self._terminal.show("agent", self._lead, text)

    async def _serve(self) -> None:
        while (line := await self._terminal.lines.get()) is not None and line.strip() != _QUIT:
            await self._terminal.echo(line)
            try:
                if (response := await _commands.respond(self._route, line)) is None:
                    await self._route.send(line)
                    await self._remind()
                else:
                    await self._keep_drafts(self._drafts.text)  # It may have stopped a turn.
                    await self._note(response)
            except RetinueError as error:
                if error.code == "supervisor_lost":
                    raise
                await self._note(f"That was not sent. {error}")

    async def _remind(self) -> None:
        text = _wording.reminder(self._prompts.values(), self._route.principal)
        if text is not None:
            await self._note(text)

    async def _show(self, item: Item) -> None:
        self._prompts.pop(item.id, None)
        if isinstance(item, Prompt):
            self._prompts[item.id] = item
            text = f"{_wording.of_prompt(item)}\n{_wording.how_to_answer(item)}"
            await self._terminal.show("prompt", "? ", text)
        elif isinstance(item, Said):
            await self._show_said(item)
        elif item.decision.by != self._route.principal:  # Their own answer has had its response.
            await self._note(_wording.of_closing(item))

    async def _show_said(self, said: Said) -> None:
        if said.reason is not None:
            await self._note(said.text)
        elif is_child_id(said.session_id):
            await self._terminal.show("agent", f"[{_wording.tag(said.session_id)}]> ", said.text)
        elif self._drafts.settle(said):
            await self._terminal.show("agent", self._lead, said.text)
        for line in save_files(said):
            await self._note(line)

    async def _note(self, text: str) -> None:
        await self._terminal.show("note", "* ", text)

    async def _listen(self) -> None:
        async for delta in self._route.stream():
            if isinstance(delta.payload, str | dict) and not is_child_id(delta.session_id):
                self._drafts.extend(delta)
                self._terminal.refresh()

    async def _sweep(self) -> None:
        """Show the drafts of turns that were stopped or returned None: no item tells of them."""
        while True:
            before = self._drafts.text
            await asyncio.sleep(_SWEEP_S)
            await self._keep_drafts(before)

    async def _keep_drafts(self, before: str) -> None:
        is_idle = before and (await self._route.info(0)).status is Status.IDLE
        if is_idle and before == self._drafts.text:
            await self._terminal.show("agent", self._lead, self._drafts.keep())

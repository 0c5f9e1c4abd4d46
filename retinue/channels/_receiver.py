"""What people write and press, as commands to the supervisor. Each counts once."""

import asyncio
import contextlib
import weakref
from collections.abc import Callable, Sequence
from typing import Any

from loguru import logger

from retinue.actors.definition.agents import AnyAgent
from retinue.channels import _commands, _prompts, _wording
from retinue.channels._allow_list import AllowList
from retinue.channels._attachments import Downloader
from retinue.channels._values import Sender
from retinue.client.api.client import Client, backend_of
from retinue.client.api.routes import Route
from retinue.client.app import Retinue, deployment_of
from retinue.client.direct.backend import SupervisorBackend
from retinue.model.errors import OUT_OF_REACH, InvalidArgument, NotFound, Overloaded, RetinueError
from retinue.model.ids import short_digest
from retinue.model.items import Item, Prompt, PromptClosed
from retinue.model.principals import OPERATOR
from retinue.model.recent import Recent
from retinue.model.statuses import Kind
from retinue.model.text import brief, is_name
from retinue.protocol.client_commands import MoveSchedules, Respond
from retinue.protocol.questions import choices_of
from retinue.protocol.requests import ReadQuestion
from retinue.protocol.values import Caller

NOT_SERVED = "This bot does not serve you, so nothing was done."
_APPROVED, _DENIED, _ANSWERED = "Approved.", "Denied.", "Answered."
_REFUSALS = {
    "already_decided": "This prompt has already been decided.",
    "forbidden": "You may not answer this prompt, so nothing has changed.",
    "invalid_value": "That does not answer this prompt, so nothing has changed.",
    "unknown_prompt": "This prompt is no longer open.",
}


class Receiver:
    def __init__(
        self,
        app: Retinue,
        name: str,
        allowed: AllowList,
        agent: AnyAgent | str | None,
        slash: Callable[[str], str],
    ) -> None:
        self.downloader: Downloader | None = None
        self._slash = slash
        self._app = app
        self._name = name
        self._allowed = allowed
        self._agent = agent
        self._questions: dict[str, Prompt] = {}  # Those that were shown, and are open.
        self._with_files: Recent[str, None] = Recent()  # Such messages, once committed.
        self._locks = weakref.WeakValueDictionary[str, asyncio.Lock]()

    def check_agent(self) -> None:
        registry = deployment_of(self._app).catalog.registry
        names = [each.name for each in registry.specs() if each.kind is Kind.CONVERSATION]
        if self._agent is not None:
            registry.find(self._agent, Kind.CONVERSATION)
        elif len(names) > 1:
            raise InvalidArgument(
                f"The {self._name} channel cannot choose among the conversation agents "
                f"{', '.join(names)}. Name one with RETINUE_{self._name.upper()}_AGENT or agent=."
            )

    def note_shown(self, item: Item) -> None:
        if isinstance(item, Prompt) and item.schema is not None:
            self._questions[item.id] = item
        elif isinstance(item, PromptClosed):
            self._questions.pop(item.id, None)

    async def receive(self, sender: Sender, id: str, text: str, attachments: Sequence[Any]) -> None:
        if not self._allowed.admits(sender):
            return
        route, once = self._route(sender), _once(sender, id)
        # Updates may be handled side by side, but a message must not overtake a `/new`.
        async with self._locks.setdefault(sender.route, asyncio.Lock()):
            if _commands.is_command(text) and not attachments:
                await self._command(route, once, text)
            elif (text.strip() or attachments) and once not in self._with_files:
                attachments = await self._downloaded(route, once, attachments)
                await self._message(route, once, id, text, attachments)
                if attachments:  # A platform repeats an update whose download took too long for it.
                    self._with_files.keep(once, None)

    async def _downloaded(
        self, route: Route, once: str, attachments: Sequence[Any]
    ) -> Sequence[Any]:
        if self.downloader is None or not attachments:
            return attachments
        limits = deployment_of(self._app).catalog.policy.for_route(route.key).limits
        filled, problems = await self.downloader.fill(attachments, limits.max_payload_bytes)
        if problems:
            await self._respond(route, f"{once}:attachments", problems)
        return filled

    async def cannot_read(self, sender: Sender, id: str, what: str) -> None:
        if self._allowed.admits(sender):
            await self._respond(
                self._route(sender), _once(sender, id), f"This bot cannot read {what}."
            )

    async def _command(self, route: Route, once: str, text: str) -> None:
        # Even one that did nothing is not run again: by now, `/approve` may mean another prompt.
        deployment = deployment_of(self._app)
        if not await deployment.has_taken_effect(once):
            client = Client(SupervisorBackend(deployment, once=f"{once}:effect"))
            single_use = client.route(route.key, principal=route.principal, agent=self._agent)
            response = await _commands.respond(single_use, text, self._slash(route.key))
            await self._respond(route, once, response or "")

    async def _message(
        self, route: Route, once: str, id: str, text: str, attachments: Sequence[Any]
    ) -> None:
        try:
            await route.send(text, id=id, attachments=attachments)
        except RetinueError as error:
            if error.code in OUT_OF_REACH:  # No refusal, so the update stays with the platform.
                raise
            self._warn_of(route, error)
            advice = (
                "Send it again later." if isinstance(error, Overloaded) else "Tell the operator."
            )
            await self._respond(route, once, f"That message was refused ({error.code}). {advice}")
        else:
            here = (each for each in self._questions.values() if each.route == route.key)
            if reminder := _wording.reminder(here, route.principal, self._slash(route.key)):
                await self._respond(route, once, reminder)

    async def _respond(self, route: Route, once: str, text: str) -> None:
        backend = SupervisorBackend(deployment_of(self._app), once=once)
        try:
            await backend.perform(Respond(text), Caller(route.principal, route.key))
        except Overloaded as error:  # Holding the update back would hold up every other chat.
            self._warn_of(route, error)

    def _warn_of(self, route: Route, error: RetinueError) -> None:
        logger.warning("An update on the route {!r} was refused: {}", route.key, error)

    async def press(self, sender: Sender, data: str) -> str:
        if not self._allowed.admits(sender):
            return NOT_SERVED
        if (chosen := _prompts.read_choice(data)) is not None:
            return await self._choose(self._route(sender), *chosen)
        prompt_id, approve = _prompts.read_button(data)
        answer = await self._route(sender).answer(prompt_id, approve)
        if not answer:
            return _REFUSALS[answer.reason or ""]
        return _APPROVED if approve else _DENIED

    async def press_in_public(self, sender: Sender, id: str, data: str) -> None:
        """Where nobody can be told alone. One that counts shows in the prompt's own message."""
        if (told := await self.press(sender, data)) not in (_APPROVED, _DENIED, _ANSWERED):
            await self._respond(self._route(sender), _once(sender, id), told)

    async def _choose(self, route: Route, prompt_id: str, index: int) -> str:
        schema = None
        if is_name(prompt_id):
            schema = await backend_of(self._app).ask(ReadQuestion(prompt_id))
        choices = choices_of(schema or {}) or []
        if index >= len(choices):
            return _REFUSALS["unknown_prompt"]
        answer = await route.answer(prompt_id, True, value=choices[index])
        return _ANSWERED if answer else _REFUSALS[answer.reason or ""]

    async def follow(self, old: str, new: str) -> None:
        if await self._app.route(new, principal=OPERATOR).session_id() is None:
            with contextlib.suppress(NotFound):
                await self._app.route(old, principal=OPERATOR).move_to(new)
        await backend_of(self._app).perform(MoveSchedules(new), Caller(OPERATOR, old))

    def _route(self, sender: Sender) -> Route:
        if not sender.route.startswith(f"{self._name}:"):
            raise InvalidArgument(
                f"The route {brief(sender.route)} must begin with '{self._name}:', or no reply "
                "would come back to this channel."
            )
        principal = f"{self._name}:{sender.user}"
        return self._app.route(sender.route, principal=principal, agent=self._agent)


def _once(sender: Sender, id: str) -> str:
    return f"update:{short_digest(sender.route)}:{id}"

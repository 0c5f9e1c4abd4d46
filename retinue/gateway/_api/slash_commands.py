"""The slash commands of every chat, over HTTP, and within a token's authority."""

import dataclasses
from typing import Any, TypeVar, cast

from retinue.channels import _commands
from retinue.client.api.client import Client
from retinue.client.direct.backend import SupervisorBackend
from retinue.gateway._access import Access, RequestBackend
from retinue.gateway._api.bodies import NewCommand, Responded
from retinue.model.errors import InvalidArgument
from retinue.model.ids import new_id, short_digest
from retinue.model.text import brief
from retinue.protocol import requests
from retinue.protocol.client_commands import NoteCommand, Resume, Verb
from retinue.protocol.values import Caller
from retinue.protocol.viewers import Owner

T = TypeVar("T")


class _ScopedBackend(RequestBackend):
    """It hides from a command what the token's other requests could not see."""

    async def ask(self, request: requests.Request[T]) -> T:
        access = self._access
        if isinstance(request, requests.ReadInfo):
            return cast(T, await access.ask(dataclasses.replace(request, viewer=access.viewer)))
        found: Any = await access.ask(request)
        if isinstance(request, requests.ReadPrompts):
            found = [x for x in found if access.sees_gate(Owner(x.principal, (x.route,)))]
        elif isinstance(request, requests.ReadConversations):
            found = [x for x in found if await access.caller_on(x.id) is not None]
        return cast(T, found)

    async def perform(self, command: Verb, caller: Caller) -> Any:
        if isinstance(command, Resume):
            await self._access.reach(command.target_id)
        return await super().perform(command, caller)


async def run(access: Access, key: str, body: NewCommand) -> Responded:
    caller = Caller(access.speaker(body.principal), access.check_key(key))
    if not _commands.is_command(body.text):
        raise InvalidArgument(f"{brief(body.text)} is not a slash command. Send it as a message.")
    id, deployment = body.id or access.request_id("u"), access.shared.deployment
    once = f"command:{short_digest(ascii((key, str(caller.principal), id)))}"
    # Even one that did nothing is not run again: by now, `/approve` may mean another prompt.
    if await deployment.has_taken_effect(once):
        return Responded(id, None)
    client = Client(_ScopedBackend(access, once=f"{once}:effect"))
    route = client.route(key, principal=caller.principal, agent=access.check_agent(body.agent))
    typed = NoteCommand(id, "user", body.text)
    await SupervisorBackend(deployment, once=f"{once}:typed").perform(typed, caller)
    response = await _commands.respond(route, body.text) or ""
    said = NoteCommand(new_id("o"), "assistant", response)
    await SupervisorBackend(deployment, once=once).perform(said, caller)
    return Responded(id, response)

"""What an open `Retinue` can be asked to do."""

import contextlib
import re
from collections.abc import AsyncIterator, Iterable
from typing import Any, TypeVar, Unpack, overload

from retinue.actors.definition.agents import Agent, AnyAgent
from retinue.client.api import answers
from retinue.client.api.handles import ClientHandle
from retinue.client.api.routes import Route
from retinue.client.api.runs import RunOptions, optional_id, plan_run
from retinue.client.base.display import ShowItem
from retinue.client.direct.connection import AS_OPERATOR
from retinue.client.direct.deployment import Deployment
from retinue.client.startup.options import MAX_WORKERS
from retinue.model.errors import InvalidArgument, InvalidCall
from retinue.model.handles import Handle
from retinue.model.items import Answer, Grant, Prompt
from retinue.model.records import DeadLetter, Event, Health
from retinue.model.sessions import Info
from retinue.model.statuses import Status
from retinue.model.text import brief, check_name
from retinue.model.workers import DEFAULT_GROUP
from retinue.protocol import client_commands as commands
from retinue.protocol import requests
from retinue.protocol.arguments import check_choice, check_count

In = TypeVar("In")
Out = TypeVar("Out")

PAGE = 1_000
MAX_PAGE = 1_000_000


class Calls:
    _opened: Deployment | None = None

    @property
    def _deployment(self) -> Deployment:
        if self._opened is None:
            raise not_open()
        return self._opened

    async def _ask(self, request: Any) -> Any:
        return await self._deployment.connection.ask(request)

    async def _submit(self, command: Any) -> None:
        await self._deployment.connection.submit(command, once=True)

    async def _start(self, agent: AnyAgent | str, input: Any, options: RunOptions) -> str:
        deployment = self._deployment
        run = plan_run(deployment.registry, deployment.policy, agent, input, options)
        await deployment.connection.submit(run)
        return run.id

    @overload
    async def start(
        self, agent: Agent[In, Out], input: In, **options: Unpack[RunOptions]
    ) -> Handle[Out]: ...
    @overload
    async def start(
        self, agent: Agent[None, Out], **options: Unpack[RunOptions]
    ) -> Handle[Out]: ...
    @overload
    async def start(
        self, agent: str, input: Any = None, **options: Unpack[RunOptions]
    ) -> Handle[Any]: ...
    async def start(
        self, agent: AnyAgent | str, input: Any = None, **options: Unpack[RunOptions]
    ) -> Handle[Any]:
        """Start a run, and return its handle once that is stored.

        The same `id` again is the same run; with another agent or input it raises `IdConflict`.
        `reply_to` is the routing key for its output and prompts, and `source` is for policies.
        """
        return self.session(await self._start(agent, input, options))

    @overload
    async def run(self, agent: Agent[In, Out], input: In, **options: Unpack[RunOptions]) -> Out: ...
    @overload
    async def run(self, agent: Agent[None, Out], **options: Unpack[RunOptions]) -> Out: ...
    @overload
    async def run(self, agent: str, input: Any = None, **options: Unpack[RunOptions]) -> Any: ...
    async def run(self, agent: Any, input: Any = None, **options: Unpack[RunOptions]) -> Any:
        """Start a run, and wait for its result. Raises `SessionFailed` if it has none."""
        return await (await self.start(agent, input, **options))

    def session(self, id: str) -> Handle[Any]:
        """The handle of any session."""
        return ClientHandle(self._deployment, id)

    def route(self, key: str, *, principal: str, agent: AnyAgent | str | None = None) -> Route:
        """A routing key, as this principal. `agent` is needed only among several conversations."""
        return Route(self._deployment, self.surface, key, principal, agent)

    def surface(
        self, show: ShowItem, routes: str | Iterable[str] = "*", approves: bool = True
    ) -> contextlib.AbstractAsyncContextManager[None]:
        """Inside `async with`, `await show(item)` gets the items of the routes that match.

        Returning means that a person can see it. It may raise `RetryAfter` or `Undeliverable`.
        """
        return self._deployment.surfaces.attach(show, routes, approves)

    async def prompts(self) -> list[Prompt]:
        """The open prompts, the oldest first."""
        return list(await self._ask(requests.ReadPrompts(None)))

    async def answer(
        self, prompt_id: str, approve: bool, scope: answers.Scope = "once", note: str | None = None
    ) -> Answer:
        """Answer a prompt. Approving with the scope "conversation" or "always" makes a grant."""
        command = answers.checked(prompt_id, approve, scope, note)
        return await answers.answer(self._deployment.connection, AS_OPERATOR, command)

    async def grants(self) -> list[Grant]:
        """The standing approvals, trusted routes among them, in no fixed order."""
        return list(await self._ask(requests.ReadGrants()))

    async def revoke(self, id: str) -> None:
        """End a grant."""
        await self._submit(commands.Revoke(check_name("id", id)))

    async def dead_letters(self, after: str | None = None, limit: int = PAGE) -> list[DeadLetter]:
        """A page of what could not be delivered. `after` is the last id of the page before."""
        request = requests.ReadDeadLetters(dead_letter_position("after", after), _page(limit))
        return list(await self._ask(request))

    async def redeliver(self, id: str) -> None:
        """Send a dead letter on its way again."""
        await self._submit(commands.Redeliver(check_name("id", id)))

    async def sessions(
        self,
        parent_id: str | None = None,
        status: str | None = None,
        after: str | None = None,
        limit: int = PAGE,
    ) -> list[Info]:
        """A page of sessions, the oldest first. `after` is the last id of the page before."""
        request = requests.ReadSessions(
            optional_id("parent_id", parent_id),
            None if status is None else check_choice("status", status, list(Status)),
            optional_id("after", after),
            _page(limit),
        )
        return list(await self._ask(request))

    async def events(
        self, after: int = 0, session_id: str | None = None, limit: int = PAGE
    ) -> list[Event]:
        """A page of the audit trail. `after` is the last `seq` of the page before."""
        only = optional_id("session_id", session_id)
        return list(
            await self._ask(requests.ReadEvents(check_count("after", after), only, _page(limit)))
        )

    async def watch(self, after: int = 0, session_id: str | None = None) -> AsyncIterator[Event]:
        """The audit trail after this `seq`, and then live, with none missed or repeated."""
        only = optional_id("session_id", session_id)
        while True:
            request = requests.ReadEvents(check_count("after", after), only, PAGE, wait=True)
            for event in await self._ask(request):
                after = event.seq
                yield event

    async def health(self) -> Health:
        """Where the supervisor and the workers run, and counts of what is in use."""
        health: Health = await self._ask(requests.ReadHealth())
        return health

    async def check(self) -> list[str]:
        """Check the whole store against the guarantees. Returns a sentence for each violation."""
        return list(await self._ask(requests.Check()))

    async def prune(self) -> None:
        """Delete now what is past `Retention`. This also happens by itself, in the background."""
        await self._ask(requests.Prune())

    async def scale(self, count: int, group: str = DEFAULT_GROUP) -> None:
        """Set how many workers a group has. Those that go finish their running steps first."""
        size = check_count("count", count, least=int(group == DEFAULT_GROUP), most=MAX_WORKERS)
        await self._submit(commands.Scale(check_name("group", group), size))


def not_open() -> InvalidCall:
    return InvalidCall("The app is not open. Use `async with Retinue(...) as app:`.", "closed")


def dead_letter_position(what: str, id: str | None) -> int:
    if id is not None and not re.fullmatch(r"d_[0-9]{1,18}", str(id)):
        raise InvalidArgument(f"{what} must be the id of a dead letter, not {brief(id)}.")
    return int(id[2:]) if id else 0


def _page(limit: int) -> int:
    return check_count("limit", limit, least=1, most=MAX_PAGE)

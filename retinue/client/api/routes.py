"""`Route`: a person's way to a conversation."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Sequence
from datetime import datetime
from typing import Any, get_args

from retinue.actors.definition.agents import AnyAgent
from retinue.client.api import answers, handles
from retinue.client.api.handles import ClientHandle
from retinue.client.api.schedules import ScheduleVerbs
from retinue.client.base.backend import MAX_PAGE, PAGE, Backend, ShowItem
from retinue.client.base.stream import Stream
from retinue.model import globs
from retinue.model.codec import PLAIN, check_size, encode
from retinue.model.errors import Forbidden, InvalidArgument, NotFound
from retinue.model.ids import new_id
from retinue.model.items import Answer, Prompt
from retinue.model.principals import check_principal
from retinue.model.schedules import CatchUp, Schedule
from retinue.model.sessions import Info, Receipt
from retinue.model.text import brief, check_name
from retinue.model.transcripts import Line
from retinue.policies import Busy
from retinue.protocol import client_commands as commands
from retinue.protocol import requests
from retinue.protocol.arguments import check_choice, check_count, check_seconds, check_type
from retinue.protocol.client_commands import ClientCommand
from retinue.protocol.due_times import check_due_times
from retinue.protocol.schedules import plan_messages
from retinue.protocol.values import Caller, Options

Attach = Callable[[ShowItem, str, bool], contextlib.AbstractAsyncContextManager[None]]


class Route(ScheduleVerbs):
    """A place where a conversation happens, such as a chat, as one principal may use it.

    `app.route` makes one.
    """

    def __init__(
        self,
        backend: Backend,
        attach: Attach,
        key: str,
        principal: str,
        agent: AnyAgent | str | None,
    ) -> None:
        self.key = check_name("A routing key", key)
        self.principal = check_principal(principal)
        if (only := backend.catalog.principal) not in (None, self.principal):
            raise Forbidden(f"This token can act only as the principal {only!r}.")
        self._opened = backend
        self._attach = attach
        self._caller = Caller(self.principal, self.key)
        self._agent = backend.catalog.conversation(agent)

    @property
    def _backend(self) -> Backend:
        return self._opened

    def __repr__(self) -> str:
        return f"<Route {self.key!r} as {self.principal!r}>"

    async def send(
        self,
        text: str,
        *,
        id: str | None = None,
        busy: Busy | None = None,
        attachments: Sequence[Any] = (),
    ) -> Receipt:
        """Store a person's message for the conversation here, which is created if there is none.

        Sending the same `id` again, as this principal on this route, does nothing. `busy` says what
        to do if a turn is running, in place of the policy's setting.
        """
        id = new_id("u") if id is None else id
        await self._post(text, id, busy, attachments, ask=False)
        return Receipt(id, queued=True)

    async def ask(
        self,
        text: str,
        *,
        id: str | None = None,
        timeout: float | None = None,
        busy: Busy | None = None,
        attachments: Sequence[Any] = (),
    ) -> str | None:
        """Send a message, and return its reply. That reply goes to no surface.

        After a `TimeoutError` the turn goes on, and asking with the same `id` gets its reply. If
        the turn ends with no reply, this raises a `RetinueError` whose code is the reason.
        """
        async with asyncio.timeout(None if timeout is None else check_seconds("timeout", timeout)):
            id = new_id("u") if id is None else id
            return await self._post(text, id, busy, attachments, ask=True)

    async def _post(
        self, text: str, id: str, busy: Busy | None, attachments: Sequence[Any], *, ask: bool
    ) -> str | None:
        post = await self._backend.encode(lambda: self._checked(text, id, busy, attachments, ask))
        reply: str | None = await self._backend.perform(post, self._caller)
        return reply

    def _checked(
        self, text: str, id: str, busy: Busy | None, attachments: Sequence[Any], ask: bool
    ) -> commands.Post:
        limit = self._backend.catalog.policy.for_route(self.key).limits.max_payload_bytes
        check_size(check_type("A message", text, str), what="The message", limit=limit)
        if isinstance(attachments, str | bytes) or not isinstance(attachments, Sequence | None):
            raise InvalidArgument(f"attachments must be a list, not {brief(attachments)}.")
        if not text.strip() and not attachments:
            raise InvalidArgument(
                "The message is empty. Send some text or an attachment.", "empty_text"
            )
        payload = None
        if attachments:
            payload = encode(PLAIN, list(attachments), what="An attachment", limit=limit)
        check_name("The id of a message", id)
        mode = None if busy is None else check_choice("busy", busy, get_args(Busy))
        return commands.Post(id, text, payload, mode, ask, self._birth())

    def _birth(self) -> commands.Birth:
        if self._agent is None:
            return commands.Birth(new_id("s"), None, Options())
        return commands.Birth(new_id("s"), self._agent.name, self._agent.options)

    async def session_id(self) -> str | None:
        """The id of the conversation that holds this route, if any does."""
        return await self._backend.ask(requests.ReadRoute(self.key))

    async def info(self, depth: int = 1) -> Info:
        """The conversation that holds this route. Raises `NotFound` if there is none."""
        id = await self.session_id()
        if id is None:
            raise NotFound(f"The route {self.key!r} has no conversation yet. Send a message first.")
        return await ClientHandle[Any](self._backend, id).info(depth)

    async def conversations(self, limit: int = 20) -> list[Info]:
        """The conversations that can be resumed here, the most recently bound first."""
        request = requests.ReadConversations(self.key, check_count("limit", limit, least=1))
        return await self._backend.ask(request)

    async def history(self, after: int = 0, limit: int | None = None) -> list[Any]:
        """The conversation's committed `ctx.history`, without its first `after` items."""
        most = None if limit is None else check_count("limit", limit, least=1)
        request = requests.ReadHistory(self.key, check_count("after", after), most)
        return await self._backend.ask(request)

    async def transcript(self, after: int = 0, limit: int = PAGE) -> list[Line]:
        """Return a page of this route's messages and replies with a `seq` above `after`."""
        most = check_count("limit", limit, least=1, most=MAX_PAGE)
        lines, after = list[Line](), check_count("after", after)
        while len(lines) < most:  # Large lines come a few at a time.
            page = requests.ReadTranscript(self.key, after, min(most - len(lines), PAGE))
            if not (more := await self._backend.ask(page)):
                break
            lines += more
            after = more[-1].seq
        return lines

    def follow(self, after: int = 0, *, partial: bool = True) -> AsyncIterator[Line]:
        """Yield the transcript's lines with a `seq` above `after`, and then each new one.

        No line is missed or repeated. While a reply is streaming, its text so far comes as partial
        lines, unless `partial` is False.
        """
        return self._backend.follow(
            self.key, check_count("after", after), check_type("partial", partial, bool)
        )

    async def prompts(self) -> list[Prompt]:
        """The open prompts of this route, the oldest first."""
        return await self._backend.ask(requests.ReadPrompts(self.key))

    def stream(self) -> Stream:
        """Return an async iterator of what this route's sessions pass to `ctx.emit` from now on."""
        return self._backend.stream(self.key)

    def surface(
        self, show: ShowItem, approves: bool = True
    ) -> contextlib.AbstractAsyncContextManager[None]:
        """As `Retinue.surface`, for this routing key alone, even if it has a `*` in it."""
        return self._attach(show, globs.escape(self.key), approves)

    async def new(self) -> str:
        """Start a new conversation. The old one's work stops, and its mail becomes dead letters."""
        return await self._perform_for_id(commands.StartConversation(self._birth()))

    async def resume(self, session_id: str) -> str:
        """Switch to an earlier conversation. The present one works on, and its output is held."""
        return await self._perform_for_id(commands.Resume(check_name("A session's id", session_id)))

    async def branch(self) -> str:
        """Switch to a copy of the conversation. The original is left as `resume` leaves it."""
        return await self._perform_for_id(commands.Branch(new_id("s")))

    async def move_to(self, key: str) -> str:
        """Move the conversation to another routing key. One that is there now is suspended."""
        return await self._perform_for_id(commands.Move(check_name("A routing key", key)))

    async def stop(self) -> None:
        """Stop the work that this principal started here, and return when it has stopped."""
        await self._backend.perform(commands.StopRoute(), self._caller)

    async def steer(self, text: str, session_id: str | None = None) -> Receipt:
        """Send guidance to the conversation, or to a session that this principal started here."""
        return await handles.steer(self._backend, self._caller, session_id, text)

    async def answer(
        self,
        prompt_id: str,
        approve: bool,
        scope: answers.Scope = "once",
        note: str | None = None,
        *,
        value: Any = ...,
    ) -> Answer:
        """Answer a prompt, if this principal may. A question takes a `value`."""
        return await answers.answer(
            self._backend, self._caller, prompt_id, approve, scope, note, value
        )

    async def trust(self, seconds: float) -> str:
        """Approve all of this principal's work here for so many seconds. Returns the grant's id."""
        return await self._perform_for_id(
            commands.Trust(check_seconds("The time to trust", seconds))
        )

    async def schedule(
        self,
        id: str,
        text: str,
        *,
        cron: str | None = None,
        every: float | None = None,
        at: datetime | None = None,
        zone: str = "UTC",
        catch_up: CatchUp = "latest",
    ) -> Schedule:
        """Send `text` as this principal on a schedule, to whichever conversation is here then.

        Give the times as for `Retinue.schedule`. Scheduling the same `id` again, as this principal
        on this route, replaces the definition and keeps its counts.
        """
        agent = None if self._agent is None else self._agent.name
        command = plan_messages(id, text, check_due_times(cron, every, at, zone), catch_up, agent)
        schedule: Schedule = await self._backend.perform(command, self._caller)
        return schedule

    async def schedules(self) -> list[Schedule]:
        """The schedules that this principal has here, in the order of their ids."""
        found = await self._backend.ask(requests.ReadSchedules(self.key, self.principal))
        return sorted(found, key=lambda each: each.id)

    async def _perform_for_id(self, command: ClientCommand) -> str:
        id: str = await self._backend.perform(command, self._caller)
        return id

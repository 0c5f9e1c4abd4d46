"""The backend of a client that calls the supervisor itself."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

from retinue.actors.definition.registry import Registry
from retinue.client.base import retries
from retinue.client.base.backend import PAGE, Backend, ShowItem
from retinue.client.base.catalog import NO_CATALOG, Catalog, registry_of
from retinue.client.base.stream import Stream
from retinue.client.direct.deployment import OpenDeployment
from retinue.model.codec import from_json
from retinue.model.errors import IdConflict, RetinueError
from retinue.model.ids import short_digest
from retinue.model.items import Answer
from retinue.model.records import Event
from retinue.model.schedules import Schedule
from retinue.model.sessions import Completion, Receipt, RetryPlan
from retinue.model.transcripts import Line
from retinue.protocol import questions
from retinue.protocol.client_commands import (
    NO_TERMS,
    AnswerPrompt,
    ClientCommand,
    PauseSession,
    Post,
    Redeliver,
    Retry,
    StartRun,
    StopRoute,
    Verb,
)
from retinue.protocol.completions import read_completion
from retinue.protocol.effects import Happened
from retinue.protocol.requests import AwaitLines, Describe, ReadEvents, ReadQuestion, Request
from retinue.protocol.schedules import ScheduleMessages, ScheduleRuns
from retinue.protocol.session_commands import Send, Steer, Stop
from retinue.protocol.values import Caller, Topic

T = TypeVar("T")

_ENDING_MARGIN_S = 3
_DRAFT_EVERY_S = 0.05
_DRAFT_CHARS_PER_S = 200_000


class SupervisorBackend(Backend):
    """Verbs as calls to the supervisor. It has no state, so there can be one for each request."""

    terms = NO_TERMS

    def __init__(self, deployment: OpenDeployment, *, once: str | None = None) -> None:
        """With `once`, it is for one command, which takes effect once whoever repeats it."""
        self.deployment = deployment
        self._once = once

    @property
    def catalog(self) -> Catalog:
        return self.deployment.catalog

    async def refresh_catalog(self) -> bool:
        if self.catalog is not NO_CATALOG:  # Only a visit for one command begins without one.
            return False
        live = await self.ask(Describe())
        self.deployment.catalog = Catalog(registry_of(live.agents, Registry([])), live.policy)
        return True

    async def ask(self, request: Request[T]) -> T:
        return await self.deployment.connection.ask(request)

    async def perform(self, command: Verb, caller: Caller) -> Any:
        match command:
            case Retry():
                return await self._retry(command, caller)
            case Redeliver():
                command = await retries.with_failed_turn(self, command)
            case StartRun():  # Its own id makes a repeat harmless.
                return await self.deployment.connection.submit(command, caller, terms=self.terms)
            case Post():
                return await self._post(command, caller)
            case AnswerPrompt():
                return await self._answer(command, caller)
            case Steer() | Send():
                reason = await self._submit(command, caller, command.id)
                return Receipt(command.id, reason is None, reason)
        reply = await self._submit(command, caller, self.new_id("r"))
        match command:
            case ScheduleRuns() | ScheduleMessages():
                return Schedule(**reply)
            case Stop(session_id):
                await self.watch(Topic("stopped", session_id))
            case PauseSession(session_id):  # Until every worker has heard of it.
                await self.watch(Topic("paused", session_id))
            case StopRoute() if reply:  # It is the conversation's id, if there was work to stop.
                await self.watch(Topic("stopped", reply))
        return reply

    async def _submit(self, command: ClientCommand, caller: Caller, id: str) -> Any:
        connection = self.deployment.connection
        return await connection.submit(command, caller, once=self._once or id, terms=self.terms)

    async def _answer(self, answer: AnswerPrompt, caller: Caller) -> Answer:
        error: str | None = "This prompt is a question, so it needs a value. Pass value=."
        if (payload := answer.payload) is not None:
            schema = await self.ask(ReadQuestion(answer.prompt_id))
            error = "This prompt asks for approval, so it takes no value. Leave value= out."
            if schema is not None:
                error = await self.encode(lambda: questions.misfit(schema, from_json(payload)))
        reason = await self._submit(answer._replace(fits=error is None), caller, self.new_id("r"))
        return Answer(reason is None, reason, error if reason == "invalid_value" else None)

    async def _retry(self, command: Retry, caller: Caller) -> RetryPlan:
        def submit(part: ClientCommand, id: str | None) -> Awaitable[Any]:
            return self.deployment.connection.submit(part, caller, once=id, terms=self.terms)

        patience = self.catalog.policy.limits.stop_grace + _ENDING_MARGIN_S
        return await retries.retry(self, submit, command, self._once or self.new_id("r"), patience)

    async def _post(self, post: Post, caller: Caller) -> str | None:
        id = _on_route(post.id, caller.route or "")
        # The stored id of an ask, or False for any other. A receipt of format 1 has True.
        asked: str | bool = await self._submit(post._replace(id=id), caller, id)
        if not post.ask:
            return None
        if not asked:
            raise IdConflict(
                f"The message {post.id!r} was only sent, with send(), so its reply goes to the "
                "route's surfaces. Give ask() a new id."
            )
        happened = await self.watch(Topic("reply", id if asked is True else asked))
        if happened.data is not None:
            raise self._no_reply(*happened.data)
        reply: str | None = from_json(happened.payload or "null")
        return reply

    async def completion(self, session_id: str) -> Completion[Any]:
        happened = await self.watch(Topic("completion", session_id))
        return read_completion(happened.data, happened.payload, self.catalog.registry.decode_result)

    async def events(self, after: int, session_id: str | None) -> AsyncIterator[Event]:
        while True:
            for event in await self.ask(ReadEvents(after, session_id, PAGE, wait=True)):
                after = event.seq
                yield event

    async def follow(self, key: str, after: int, partial: bool) -> AsyncIterator[Line]:
        draft = ""
        while True:
            request = AwaitLines(key, after, short_digest(draft) if partial else None)
            for line in await self.ask(request):
                after, draft = line.seq, line.text if line.partial else ""
                yield line
            if draft:  # Each partial line has all the text so far, so a long one comes less often.
                await asyncio.sleep(max(_DRAFT_EVERY_S, len(draft) / _DRAFT_CHARS_PER_S))

    def stream(self, key: str) -> Stream:
        return self.deployment.streams.open(key)

    def surface(
        self, show: ShowItem, routes: str | Iterable[str], approves: bool
    ) -> AbstractAsyncContextManager[None]:
        return self.deployment.surfaces.attach(show, routes, approves)

    async def shutdown(self) -> None:
        if self.deployment.destroy is not None:
            await self.deployment.pause()
            await self.deployment.aclose()
            await self.deployment.destroy()

    # A gateway does these its own way.

    async def watch(self, topic: Topic) -> Happened:
        return await self.deployment.connection.watch(topic)

    def _no_reply(self, code: str, message: str) -> Exception:
        return RetinueError(message, code)


def _on_route(message_id: str, key: str) -> str:
    """A message's id as it is stored, so that two routes can use the same one."""
    scoped = f"{len(key)}:{key}:{message_id}"
    if len(scoped.encode()) > 1_000:  # Too long for an index, beside a session's id.
        return hashlib.sha256(scoped.encode()).hexdigest()
    return scoped

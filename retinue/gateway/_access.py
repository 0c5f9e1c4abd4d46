"""One request's way to the deployment, with the authority of its token and no more."""

import asyncio
import contextlib
import dataclasses
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Annotated, Any, TypeVar

from fastapi import Depends
from starlette.requests import HTTPConnection, Request
from starlette.types import Receive

from retinue.client.api.client import Client
from retinue.client.api.routes import Route
from retinue.client.base.backend import AS_OPERATOR
from retinue.client.direct.backend import SupervisorBackend
from retinue.gateway._body import Read
from retinue.gateway._endpoint import DEADLINE, PATIENCE_S
from retinue.gateway._guard import BEARER
from retinue.gateway._replies import unavailable
from retinue.gateway._shared import SHARED, Shared
from retinue.gateway._tokens import Bearer
from retinue.model.errors import Forbidden
from retinue.model.ids import new_id
from retinue.model.principals import check_principal
from retinue.model.text import brief
from retinue.policies import Policy
from retinue.protocol import requests
from retinue.protocol.client_commands import IdempotencyKey, Terms
from retinue.protocol.effects import Happened
from retinue.protocol.values import Caller, Topic, is_blob
from retinue.protocol.viewers import Owner

T = TypeVar("T")

_LEAST_WAIT_S = 0.1  # Even an outcome that is stored takes a moment to come.
_SHARES_OF_RUNS = 4


def share_of_runs(policy: Policy) -> int:
    """How many unfinished runs and turns one outside principal may have, unless it is told."""
    return max(policy.limits.max_runs // _SHARES_OF_RUNS, 1)


class Pending(Exception):
    """The caller would wait no longer."""


class NoReply(Exception):
    """The turn that handled an ask has ended without one. Its arguments are a code and why."""


class Access:
    def __init__(self, connection: HTTPConnection) -> None:
        self.shared: Shared = connection.scope[SHARED]
        self.bearer: Bearer = connection.scope[BEARER]
        self.viewer = self.bearer.viewer  # None for the operator.
        self._connection = connection

    @contextlib.asynccontextmanager
    async def reading(self, *, may_refuse: bool = True) -> AsyncIterator[None]:
        """Take the token's turn to read, so that its queries do not queue before others'."""
        if (quota := self.bearer.quota) is None:
            yield
            return
        async with quota.reading:
            if may_refuse and self._connection.scope.get("method") == "GET":
                quota.check_debt()
            yield

    async def decoding(self, work: Callable[[], T]) -> T:
        """Do work that takes as long as the body is."""
        assert isinstance(self._connection, Read)
        return await self._connection.decoding(work)

    async def ask(self, request: requests.Request[T]) -> T:
        async with self.reading():
            reply = await self.shared.deployment.connection.ask(request)
        deadline: asyncio.Timeout | None = self._connection.scope.get(DEADLINE)
        if deadline is not None and deadline.when() is not None:  # A long scan is no silence.
            deadline.reschedule(asyncio.get_running_loop().time() + PATIENCE_S)
        return reply

    def client(self, caller: Caller | None = None, *, wait: float | None = None) -> Client:
        """The client's verbs, for this request. One that outlasts `wait` raises `Pending`."""
        return Client(RequestBackend(self, wait), caller or Caller(self.bearer.principal))

    def terms(self) -> Terms:
        digest = self._connection.digest if isinstance(self._connection, Read) else None
        key = None if digest is None else IdempotencyKey(self.request_id("key"), digest)
        if (token := self.bearer.token) is None:
            return Terms(key)
        return Terms(key, token.max_runs or share_of_runs(self.shared.catalog.policy))

    async def long_text(self, reference: str | None) -> str | None:
        connection, quota = self.shared.deployment.connection, self.bearer.quota
        if quota is None or self._connection.scope["method"] == "GET":
            async with self.reading():
                return await connection.text_of(reference)
        async with quota.fetching:  # It has had its effect, so it waits and is not refused.
            await quota.wait_out_debt()
            return await connection.text_of(reference)

    def request_id(self, prefix: str) -> str:
        """A new id, or with an `Idempotency-Key` the one that a repeat of this request gets too."""
        key = self._connection.headers.get("idempotency-key")
        if key is None:
            return new_id(prefix)
        scope = ascii((self.viewer, self._connection.scope["path"], key))
        return f"{prefix}_{hashlib.sha256(scope.encode()).hexdigest()[:24]}"

    async def check_repeat(self, otherwise: Forbidden) -> None:
        """Raise unless this request is a repeat: what it removed is no longer its sender's."""
        if not await self.shared.deployment.has_taken_effect(self.request_id("r")):
            raise otherwise

    def check_operator(self) -> None:
        if self.viewer is not None:
            raise Forbidden("This needs the operator's token.")

    def check_key(self, key: str) -> str:
        if self.viewer is not None and not self.viewer.reaches(key):
            routes = ", ".join(self.viewer.routes)
            raise Forbidden(f"{brief(key)} is outside this token's routes: {routes}.")
        return key

    def check_agent(self, agent: str | None) -> str | None:
        if agent is not None and not self.bearer.may_name(agent):
            raise Forbidden(f"{brief(agent)} is not among this token's agents.")
        return agent

    def speaker(self, principal: str | None) -> str:
        """The principal to act as. The operator may name anyone, as an app's own server does."""
        if principal is None:
            return self.bearer.principal
        if self.viewer is not None and principal != self.viewer.principal:
            raise Forbidden(f"This token can act only as the principal {self.viewer.principal!r}.")
        return check_principal(principal)

    def route(
        self,
        key: str,
        principal: str | None = None,
        agent: str | None = None,
        *,
        wait: float | None = None,
    ) -> Route:
        return self.client(wait=wait).route(
            self.check_key(key), principal=self.speaker(principal), agent=self.check_agent(agent)
        )

    async def caller_on(self, session_id: str) -> Caller | None:
        """The authority with which this token reaches a session, if it does."""
        if self.viewer is None:
            return AS_OPERATOR
        key = self.viewer.route_to(await self.ask(requests.ReadOwner(session_id)))
        return None if key is None else Caller(self.viewer.principal, key)

    async def reach(self, session_id: str) -> Caller:
        """As `caller_on`, but raise. A scoped token does not learn whether others' work exists."""
        if (caller := await self.caller_on(session_id)) is None:
            raise Forbidden(
                f"{brief(session_id)} is not a session that this token's principal started on its "
                "routes."
            )
        return caller

    def sees_gate(self, owner: Owner | None) -> bool:
        """Whether a prompt is the token's own, or on its routes and for it to approve."""
        if self.viewer is None or self.viewer.sees(owner):
            return True
        if owner is None or not self.viewer.reaches(owner.routes[0]):
            return False
        rules = self.shared.catalog.policy.for_route(owner.routes[0]).approvals
        return self.viewer.principal in rules.approvers

    async def page(self, page: requests.ReadSessions | requests.ReadDeadLetters) -> list[Any]:
        """It is read in bounded parts, so that others' reads get their turn in between."""
        if self.viewer is None and isinstance(page, requests.ReadDeadLetters):
            return list(await self.ask(page))
        found: list[Any] = []
        position = None
        while len(found) < page.limit:
            rest = dataclasses.replace(page, limit=page.limit - len(found))
            more, position = await self.ask(requests.Scan(rest, self.viewer, position))
            found += more
            if position is None:
                break
        return found

    async def patiently(self, work: Awaitable[T], seconds: float | None) -> T:
        """Wait past the usual deadline, but not for a caller that has left, nor in a drain."""
        assert isinstance(self._connection, Request)
        self._connection.scope[DEADLINE].reschedule(None)
        task = asyncio.ensure_future(work)
        timeout = None if seconds is None else max(seconds, _LEAST_WAIT_S)
        await first_of(task, until_over(self.shared, self._connection.receive), timeout=timeout)
        if task.done():
            return task.result()
        if self.shared.draining.is_set():
            raise unavailable("The gateway is shutting down.")
        raise Pending


class RequestBackend(SupervisorBackend):
    """The supervisor, for one request: its ids follow its key, and its token's quota applies."""

    def __init__(self, access: Access, wait: float | None = None, once: str | None = None) -> None:
        super().__init__(access.shared.deployment, once=once)
        self.terms = access.terms()
        self._access = access
        self._wait = wait

    def new_id(self, prefix: str) -> str:
        return self._access.request_id(prefix)

    async def encode(self, work: Callable[[], T]) -> T:
        return await self._access.decoding(work)

    async def watch(self, topic: Topic) -> Happened:
        outcome = self._outcome(topic)
        return await (
            outcome if self._wait is None else self._access.patiently(outcome, self._wait)
        )

    async def _outcome(self, topic: Topic) -> Happened:
        happened = await self.deployment.connection.await_outcome(topic)
        if not is_blob(happened.payload):
            return happened
        return happened._replace(payload=await self._access.long_text(happened.payload))

    def _no_reply(self, code: str, message: str) -> Exception:
        return NoReply(code, message)


async def until_over(shared: Shared, receive: Receive) -> None:
    async def disconnect() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    await first_of(disconnect(), shared.draining.wait())


async def first_of(*works: Awaitable[Any], timeout: float | None = None) -> None:
    """Wait for one to end, and cancel the rest."""
    tasks = [asyncio.ensure_future(each) for each in works]
    try:
        done, _ = await asyncio.wait(tasks, timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for task in done:
        task.result()


async def _anyone(request: Request) -> Access:
    return Access(request)


async def _operator(request: Request) -> Access:
    access = Access(request)
    access.check_operator()
    return access


Anyone = Annotated[Access, Depends(_anyone)]
Operator = Annotated[Access, Depends(_operator)]

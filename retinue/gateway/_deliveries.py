"""The URLs of webhooks. They need no token, so each request is bounded before it is believed."""

import asyncio
import dataclasses
from collections.abc import Iterable

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Scope

from retinue.client.api.runs import RunOptions, plan_run
from retinue.client.base.catalog import Catalog
from retinue.gateway import _webhooks
from retinue.gateway._access import share_of_runs
from retinue.gateway._body import receive_body
from retinue.gateway._endpoint import PATIENCE_S
from retinue.gateway._replies import Reply, problem, refusal, unavailable
from retinue.gateway._shared import Shared
from retinue.gateway._webhooks import Webhook
from retinue.model.codec import PLAIN, encode
from retinue.model.errors import InvalidArgument, InvalidPayload, RetinueError
from retinue.model.ids import new_id
from retinue.model.messages import WebhookEvent
from retinue.model.statuses import Kind
from retinue.protocol.arguments import check_type
from retinue.protocol.client_commands import Birth, StartRun, Terms, Wake
from retinue.protocol.values import Caller

SOURCE = "webhook"
_BODY_WITHIN_S = 10  # GitHub itself waits no longer for the answer.
_AT_ONCE = 100  # For each webhook.


class Deliveries:
    def __init__(self, shared: Shared, webhooks: Iterable[Webhook]) -> None:
        self._shared = shared
        self._by_path: dict[str, Webhook] = {}
        for webhook in [webhooks] if isinstance(webhooks, Webhook) else webhooks:
            path = f"/webhooks/{check_type('A webhook', webhook, Webhook).name}"
            if self._by_path.setdefault(path, webhook) is not webhook:
                raise InvalidArgument(f"Two webhooks are named {webhook.name!r}.")
        self._under_way = dict.fromkeys((each.name for each in self._by_path.values()), 0)

    def check_agents(self) -> None:
        """Raise now for a webhook that could take no delivery."""
        for webhook in self._by_path.values():
            try:
                sample = WebhookEvent(webhook.name, "sample", None, "")
                _command(self._shared.catalog, webhook, sample)
            except RetinueError as error:
                raise InvalidArgument(f"The webhook {webhook.name!r} is invalid. {error}") from None

    def webhook_at(self, scope: Scope) -> Webhook | None:
        if not self._by_path or scope["type"] != "http":
            return None
        return self._by_path.get(scope["path"].removeprefix(scope.get("root_path", "")).rstrip("/"))

    async def answer(self, webhook: Webhook, request: Request) -> Response:
        if request.method != "POST":
            return problem(405, "method_not_allowed", "A webhook takes POST.", {"Allow": "POST"})
        if self._under_way[webhook.name] >= _AT_ONCE:
            return problem(503, "overloaded", f"This webhook has {_AT_ONCE} deliveries under way.")
        self._under_way[webhook.name] += 1
        try:
            return Reply({"id": await self._take(webhook, request)})
        except RetinueError as error:
            return refusal(error)
        finally:
            self._under_way[webhook.name] -= 1

    async def _take(self, webhook: Webhook, request: Request) -> str | None:
        """Commit a delivery, and return the id of its run or message. None if it is not wanted."""
        _webhooks.check_headers(webhook, request.headers)
        body = await receive_body(request, webhook.max_body_bytes, _BODY_WITHIN_S)
        event = await asyncio.to_thread(_webhooks.event_of, webhook, request.headers, body)
        if event is None:
            return None
        catalog = self._shared.catalog
        command = await asyncio.to_thread(_command, catalog, webhook, event)
        caller = Caller(webhook.principal, webhook.route)
        once, terms = f"webhook:{command.id}", Terms(max_runs=share_of_runs(catalog.policy))
        try:
            async with asyncio.timeout(PATIENCE_S):
                connection = self._shared.deployment.connection
                await connection.submit(command, caller, once=once, terms=terms)
        except TimeoutError:
            raise unavailable(f"The supervisor has not answered for {PATIENCE_S} s.") from None
        return command.id


def _command(catalog: Catalog, webhook: Webhook, event: WebhookEvent) -> StartRun | Wake:
    id = f"{event.webhook}:{event.id}"
    if webhook.route is None:
        return _run(catalog, webhook, event, id)
    agent = catalog.conversation(webhook.agent)
    if agent is None:
        raise InvalidArgument("The app has no single @conversation agent. Name one as its agent.")
    limit = catalog.policy.for_route(webhook.route).limits.max_payload_bytes
    body = encode(PLAIN, event.body, what="The body", limit=limit)
    birth = Birth(new_id("s"), agent.name, agent.options)
    return Wake(id, event.webhook, event.id, event.type, body, birth)


def _run(catalog: Catalog, webhook: Webhook, event: WebhookEvent, id: str) -> StartRun:
    """An agent that takes text, as an LLM agent does, gets the body only in its frame."""
    agent = catalog.registry.find(webhook.agent or "", Kind.DELEGATE)
    options = RunOptions(id=id, reply_to=webhook.reply_to, source=SOURCE)
    for input in (dataclasses.asdict(event), event.framed) if agent.takes_input else (None,):
        try:
            return plan_run(catalog, agent.name, input, options)
        except InvalidPayload as error:
            if error.code == "payload_too_large":
                raise
    raise InvalidPayload(f"{agent.name} must take a WebhookEvent or a str as its input.")

"""Starting a run."""

import contextlib
from typing import Any

from retinue.actors.definition.agents import AgentSpec
from retinue.client.api.runs import RunOptions, plan_run
from retinue.gateway._access import Access, Anyone, RequestBackend
from retinue.gateway._api.bodies import Identified, NewRun, NewRunSchedule, Started, budget_of
from retinue.gateway._corrections import input_of
from retinue.gateway._endpoint import router
from retinue.gateway._replies import Reply
from retinue.model.codec import DoesNotFit
from retinue.model.errors import Forbidden, IdConflict, InvalidPayload
from retinue.model.ids import run_route
from retinue.model.statuses import Kind
from retinue.protocol.client_commands import StartRun
from retinue.protocol.values import Caller, Options, StoredBudget

api = router("runs")


@api.post("/runs", response_model=Identified | Started)
async def start_run(access: Anyone, body: NewRun) -> Reply:
    """Start a run. It is stored when this returns, and its id is that of its root session."""
    access.check_agent(body.agent)
    catalog = access.shared.catalog
    agent = catalog.registry.find(body.agent, Kind.DELEGATE)
    options = RunOptions(
        id=body.id or access.request_id("s"),
        reply_to=body.reply_to,
        source=body.source,
        timeout=body.timeout,
        budget=budget_of(body.budget),
        tags=body.tags,
    )
    run = await access.decoding(
        lambda: plan_run(catalog, agent.name, read_input(access, agent, body), options)
    )
    if access.viewer is None:
        notice = await RequestBackend(access).perform(run, Caller(access.bearer.principal))
    else:
        notice = await _start_within_scope(access, agent, run)
    return Reply(Identified(run.id) if notice is None else Started(run.id, notice))


def read_input(access: Access, agent: AgentSpec, body: NewRun | NewRunSchedule) -> Any:
    """The body's input, read as JSON, in which a date is a string even to a strict model."""
    if not agent.takes_input:
        return body.input
    try:
        return input_of(
            agent.input, body.input, body.corrections, is_operator=access.viewer is None
        )
    except DoesNotFit as misfit:
        raise InvalidPayload(f"The input of {agent.name} is invalid: {misfit}.") from None


async def _start_within_scope(access: Access, agent: AgentSpec, run: StartRun) -> str | None:
    assert access.viewer is not None
    if run.source is not None:
        raise Forbidden("Only the operator can give a run a source, as that may approve its gates.")
    if widens(run.options, agent.options):
        raise Forbidden(f"Only the operator can raise the timeout or the budget of {agent.name}.")
    if run.reply_to is None and not access.viewer.reaches(run_route(run.id)):
        raise Forbidden("Give the run a reply_to among this token's routes.")
    caller = Caller(access.viewer.principal, access.check_key(run.reply_to or run_route(run.id)))
    with contextlib.suppress(IdConflict):  # Its message would tell of another's run.
        notice: str | None = await RequestBackend(access).perform(run, caller)
        if await access.caller_on(run.id) is not None:
            return notice
    raise IdConflict(
        f"The id {run.id!r} already names another run, or this Idempotency-Key was used with "
        "another body. Use a new one."
    )


def widens(asked: Options, own: Options) -> bool:
    unbounded = StoredBudget(None, None)
    wanted = (asked.timeout, *(asked.budget or unbounded)[:2])
    bounds = (own.timeout, *(own.budget or unbounded)[:2])
    return any(
        bound is not None and (value is None or value > bound)
        for value, bound in zip(wanted, bounds, strict=True)
    )

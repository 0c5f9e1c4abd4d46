"""Going on with work: retrying it, pausing and resuming it, and changing its budget."""

from retinue.client.api.handles import plan_retry
from retinue.gateway._access import Access, Anyone, RequestBackend
from retinue.gateway._api.bodies import Done, NewBudget, NewRetry, budget_of
from retinue.gateway._api.runs import widens
from retinue.gateway._endpoint import Segment, router
from retinue.gateway._replies import Reply
from retinue.model.errors import Forbidden
from retinue.model.sessions import RetryPlan
from retinue.policies import Budget
from retinue.protocol import requests
from retinue.protocol.values import StoredBudget

api = router("sessions")


@api.post("/sessions/{id}/retry", response_model=RetryPlan)
async def retry_session(access: Anyone, id: Segment, body: NewRetry | None = None) -> Reply:
    """Revive what failed at or below a session, and keep all that succeeded."""
    body = body or NewRetry()
    ids, budget = [id, *body.also], budget_of(body.budget)
    caller, *_ = [await access.reach(each) for each in ids]
    for each in ids if budget is not None else ():
        await _check_budget(access, each, budget)
    command = plan_retry(ids, body.again, body.keep, budget, body.dry_run)
    async with access.reading():  # Its plan may read a whole tree.
        return Reply(await access.patiently(RequestBackend(access).perform(command, caller), None))


@api.post("/sessions/{id}/pause", response_model=Done)
async def pause_session(access: Anyone, id: Segment) -> Reply:
    """Start no step at or below a session until it is resumed. Running steps finish."""
    await access.client(await access.reach(id)).session(id).pause()
    return Reply(Done())


@api.post("/sessions/{id}/resume", response_model=Done)
async def resume_session(access: Anyone, id: Segment) -> Reply:
    """End a session's pause. Only the operator can end the operator's."""
    await access.client(await access.reach(id)).session(id).resume()
    return Reply(Done())


@api.post("/sessions/{id}/budget", response_model=Done)
async def set_budget(access: Anyone, id: Segment, body: NewBudget) -> Reply:
    """Change the budget of unfinished work. Only the operator can raise it past its agent's."""
    caller, budget = await access.reach(id), budget_of(body.budget)
    await _check_budget(access, id, budget)
    await access.client(caller).session(id).set_budget(budget)
    return Reply(Done())


async def _check_budget(access: Access, session_id: str, budget: Budget | None) -> None:
    """A scoped token may give its run any budget that it could have started it with."""
    if access.viewer is None:
        return
    info = await access.ask(requests.ReadInfo(session_id, 0))
    agent = access.shared.catalog.registry.get(info.agent)
    # A child's budget is its parent's choice, and a conversation's is for everyone's turns.
    if agent is None or info.parent_id is not None or info.kind == "conversation":
        raise Forbidden(
            f"Only the operator can change the budget of {session_id}, since it is not the root "
            "of a run."
        )
    if widens(agent.options._replace(budget=StoredBudget.of(budget)), agent.options):
        raise Forbidden(
            f"Only the operator can raise the budget of {agent.name} above its agent's budget."
        )

"""Prompts, their answers, and the grants that answers leave."""

from retinue.client.base.backend import PAGE
from retinue.gateway._access import Access, Anyone
from retinue.gateway._api.bodies import Done, NewAnswer, RouteAnswer
from retinue.gateway._endpoint import After, Limit, Segment, router
from retinue.gateway._replies import Reply
from retinue.model.errors import Forbidden, InvalidPayload
from retinue.model.items import Answer, Grant, Prompt
from retinue.protocol import requests
from retinue.protocol.questions import read_typed
from retinue.protocol.values import Caller
from retinue.protocol.viewers import Owner

api = router("prompts")


@api.get("/prompts", response_model=list[Prompt])
async def list_prompts(access: Anyone, after: After = None, limit: Limit = 100) -> Reply:
    """A page of the open prompts, the oldest first."""
    return Reply(await _prompts(access, None, after, limit))


@api.get("/routes/{key}/prompts", response_model=list[Prompt])
async def list_route_prompts(
    access: Anyone, key: Segment, after: After = None, limit: Limit = 100
) -> Reply:
    """A page of the open prompts of a route, the oldest first."""
    return Reply(await _prompts(access, access.check_key(key), after, limit))


async def _prompts(access: Access, key: str | None, after: str | None, limit: int) -> list[Prompt]:
    found: list[Prompt] = []
    size = limit if access.viewer is None else PAGE
    while len(found) < limit:
        page = await access.ask(requests.ReadPrompts(key, after, size))
        found += (each for each in page if access.sees_gate(Owner(each.principal, (each.route,))))
        if len(page) < size:
            break
        after = page[-1].id
    return found[:limit]


@api.post("/prompts/{id}", response_model=Answer)
async def answer_prompt(access: Anyone, id: Segment, body: NewAnswer) -> Reply:
    """Answer a prompt. An answer that does not count is no error: the reply has the reason."""
    return _reply(await _answer(access, id, body, None))


@api.post("/routes/{key}/prompts/{id}", response_model=Answer)
async def answer_on_route(access: Anyone, key: Segment, id: Segment, body: RouteAnswer) -> Reply:
    """Answer a prompt with the authority of a principal on this route."""
    caller = Caller(route=access.check_key(key), principal=access.speaker(body.principal))
    return _reply(await _answer(access, id, body, caller))


async def _answer(access: Access, id: str, body: NewAnswer, caller: Caller | None) -> Answer:
    if access.viewer is not None:
        owner = await access.ask(requests.ReadGateOwner(id))
        if owner is None or not access.viewer.reaches(owner.routes[0]):
            return Answer(False, "forbidden")
        caller = caller or Caller(access.viewer.principal, owner.routes[0])
    value = body.value if "value" in body.model_fields_set else ...
    if body.approve and (text := body.text) is not None:
        schema = await access.ask(requests.ReadQuestion(id))
        # Whoever may not see the question is not told what would fit it.
        is_seen = access.sees_gate(await access.ask(requests.ReadGateOwner(id)))
        try:
            value = (
                await access.decoding(lambda: read_typed(schema or {}, text)) if is_seen else text
            )
        except InvalidPayload as error:
            return Answer(False, "invalid_value", str(error))
    return await access.client(caller).answer(id, body.approve, body.scope, body.note, value=value)


def _reply(answer: Answer) -> Reply:
    error = {} if answer.error is None else {"error": answer.error}
    return Reply({"accepted": answer.accepted, "reason": answer.reason, **error})


@api.get("/grants", response_model=list[Grant])
async def list_grants(access: Anyone, after: After = None, limit: Limit = 100) -> Reply:
    """A page of the standing approvals, trusted routes among them, in the order of their ids."""
    # Not by age: a revoked grant leaves no trace, and the next page may come after it.
    later = (each for each in await _grants(access) if each.id > (after or ""))
    return Reply(sorted(later, key=lambda each: each.id)[:limit])


async def _grants(access: Access) -> list[Grant]:
    viewer, found = access.viewer, await access.client().grants()
    return [x for x in found if viewer is None or viewer.sees(Owner(x.principal, (x.route,)))]


@api.post("/grants/{id}/revoke", response_model=Done)
async def revoke_grant(access: Anyone, id: Segment) -> Reply:
    """End a grant."""
    if access.viewer is not None and all(each.id != id for each in await _grants(access)):
        await access.check_repeat(
            Forbidden(f"{id!r} is not a grant of this token's principal on its routes.")
        )
    await access.client().revoke(id)
    return Reply(Done())

"""What could not be delivered."""

from typing import Annotated

from fastapi import Query

from retinue.client.api.client import dead_letter_position
from retinue.gateway._access import Access, Anyone
from retinue.gateway._api.bodies import Done
from retinue.gateway._endpoint import Limit, Segment, router
from retinue.gateway._replies import Reply
from retinue.model.errors import Forbidden, InvalidArgument
from retinue.model.records import DeadLetter
from retinue.protocol import requests

api = router("dead letters")


@api.get("/dead-letters", response_model=list[DeadLetter])
async def list_dead_letters(
    access: Anyone,
    after: Annotated[
        str | None, Query(pattern=r"^d_[0-9]{1,18}$", description="The last id of the page before.")
    ] = None,
    limit: Limit = 100,
) -> Reply:
    """A page of dead letters. A scoped token sees its own messages, and its routes' output."""
    page = requests.ReadDeadLetters(dead_letter_position("after", after), limit)
    return Reply(await access.page(page))


@api.post("/dead-letters/{id}/redeliver", response_model=Done)
async def redeliver(access: Anyone, id: Segment) -> Reply:
    """Try again to deliver a dead letter."""
    if not await _sees(access, id):
        await access.check_repeat(Forbidden(f"{id!r} is not a dead letter of this token's routes."))
    await access.client().redeliver(id)
    return Reply(Done())


async def _sees(access: Access, id: str) -> bool:
    if access.viewer is None:
        return True
    try:
        page = requests.ReadDeadLetters(dead_letter_position("id", id) - 1, 1)
    except InvalidArgument:
        return False
    scanned = await access.ask(requests.Scan(page, access.viewer))
    return any(each.id == id for each in scanned.found)

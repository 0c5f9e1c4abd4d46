"""What has been spent."""

from typing import Annotated

from fastapi import Query

from retinue.gateway._access import Anyone
from retinue.gateway._endpoint import Name, Time, router
from retinue.gateway._replies import Reply
from retinue.model.sessions import Usage
from retinue.protocol.filters import UsageKey
from retinue.protocol.requests import ReadUsage

api = router("usage")


@api.get("/usage", response_model=dict[str, Usage])
async def read_usage(
    access: Anyone,
    by: UsageKey = "agent",
    root_id: Annotated[Name | None, Query(description="Only at or below this session.")] = None,
    since: Time = None,
    until: Time = None,
) -> Reply:
    """Spend, which adds up to the total. A scoped token gets its principal's, on its routes."""
    if root_id is not None:
        await access.reach(root_id)
    return Reply(await access.ask(ReadUsage(by, root_id, since, until, access.viewer)))

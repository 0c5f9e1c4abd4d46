"""Reading a list that the gateway gives by the page."""

from typing import Any, TypeVar

from retinue.client.api.client import PAGE
from retinue.client.remote.transport import Transport
from retinue.protocol import wire

T = TypeVar("T")


async def read_pages(
    transport: Transport,
    kind: type[T],
    path: str,
    query: dict[str, Any],
    limit: int = 2**62,
    by: str = "id",
) -> list[T]:
    """`by` is the field of a page's last item that the next page comes `after`."""
    found: list[T] = []
    while size := min(PAGE, limit - len(found)):
        page = await transport.get(path, **query, limit=size)
        found += (wire.read(kind, each) for each in page)
        if len(page) < size:
            break
        query = {**query, "after": page[-1][by]}
    return found

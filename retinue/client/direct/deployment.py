"""A deployment, as an open client has it."""

from collections.abc import Awaitable, Callable

from retinue.actors.definition.registry import Registry
from retinue.client.direct.connection import Connection
from retinue.client.direct.streams import Streams
from retinue.client.direct.surfaces import Surfaces
from retinue.policies import Policy


class Deployment:
    """An upgrade changes its agents and its policy."""

    def __init__(
        self,
        connection: Connection,
        registry: Registry,
        policy: Policy,
        destroy: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """`destroy` kills the supervisor of a deployment that would outlive this client."""
        self.connection = connection
        self.registry = registry
        self.policy = policy
        self.destroy = destroy
        self.surfaces = Surfaces(connection)
        self.streams = Streams(connection)

    async def aclose(self) -> None:
        self.streams.close()
        await self.connection.close()

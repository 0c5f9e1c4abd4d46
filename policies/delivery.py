"""How hard the supervisor tries to deliver."""

from pydantic import Field

from retinue.policies.base import Frozen
from retinue.policies.retry import Retry


class Delivery(Frozen):
    """How delivery to a surface, or an adapter's `complete`, is retried. `timeout` is per try."""

    to_surface: Retry = Field(default_factory=lambda: Retry(attempts=10, cap=60))
    adapter: Retry = Field(default_factory=Retry)
    timeout: float = Field(default=30, gt=0)

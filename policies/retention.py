"""How long finished work is kept."""

from pydantic import Field

from retinue.policies.base import Frozen


class Retention(Frozen):
    """Finished runs and turns are pruned after `finished` seconds, or with None, never."""

    finished: float | None = Field(default=30 * 24 * 3600, ge=0)

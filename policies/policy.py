"""A deployment's policies together, with profiles for some routes."""

from __future__ import annotations

from typing import Literal, Self

from pydantic import Field, model_validator

from retinue.model import globs
from retinue.policies.approvals import Approvals
from retinue.policies.base import Frozen
from retinue.policies.delivery import Delivery
from retinue.policies.limits import Limits
from retinue.policies.retention import Retention

Busy = Literal["queue", "collect", "steer", "interrupt"]

_SHARED_LIMITS = frozenset({"limiters", "stall_limit", "max_runs"})


class Policy(Frozen):
    """The policies of a deployment.

    `routes` gives the routes that match a glob a profile. The most specific glob applies, and its
    profile changes only the fields that it sets, at any depth.
    """

    limits: Limits = Field(default_factory=Limits)
    approvals: Approvals = Field(default_factory=Approvals)
    delivery: Delivery = Field(default_factory=Delivery)
    busy: Busy = "queue"
    retention: Retention = Field(default_factory=Retention)
    surface_child_notices: bool = False
    routes: dict[str, Policy] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check_profiles(self) -> Self:
        for glob, profile in self.routes.items():
            shared = profile.model_fields_set & {"routes", "retention"}
            shared |= profile.limits.model_fields_set & _SHARED_LIMITS
            if shared:
                raise ValueError(
                    f"the profile {glob!r} sets {min(shared)}, which only the deployment's "
                    "own policy can"
                )
        return self

    def for_route(self, key: str) -> Policy:
        """The policy that applies on this routing key."""
        matching = [glob for glob in self.routes if globs.matches(glob, key)]
        if not matching:
            return self
        profile = self.routes[max(matching, key=globs.specificity)]
        changes = {name: getattr(profile, name) for name in profile.model_fields_set}
        for name in changes.keys() & {"limits", "approvals", "delivery"}:
            own = {field: getattr(changes[name], field) for field in changes[name].model_fields_set}
            changes[name] = getattr(self, name).model_copy(update=own)
        return self.model_copy(update=changes)

"""Policies: pure, frozen models that say how a deployment behaves."""

from retinue.policies.approvals import Approvals
from retinue.policies.delivery import Delivery
from retinue.policies.limits import Budget, Limiter, Limits
from retinue.policies.policy import Busy, Policy
from retinue.policies.restart import Restart
from retinue.policies.retention import Retention
from retinue.policies.retry import Retry

__all__ = [
    "Approvals",
    "Budget",
    "Busy",
    "Delivery",
    "Limiter",
    "Limits",
    "Policy",
    "Restart",
    "Retention",
    "Retry",
]

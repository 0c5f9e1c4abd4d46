"""Carries out the commands that need a plan, for each backend that reaches the store's owner.

A plan reads many rows, so it is a query. Only its outcome goes through the commit loop.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from retinue.client.base.backend import Backend
from retinue.model.errors import InvalidCall
from retinue.model.sessions import RetryPlan
from retinue.protocol.client_commands import ClientCommand, HasReceipt, Redeliver, Retry, Revive
from retinue.protocol.requests import PlanRetry, ReadFailedTurn
from retinue.protocol.revivals import PLAN_IS_STALE, PlannedRetry

Submit = Callable[[ClientCommand, str | None], Awaitable[Any]]  # With the id of its receipt.

_REVIVALS_PER_COMMAND = 100
_NO_PLAN = PlannedRetry(RetryPlan(0, 0, {}), [])
_FIRST_WAIT_S = 0.05


async def retry(
    backend: Backend, submit: Submit, command: Retry, id: str, patience: float
) -> RetryPlan:
    """Plan a retry and carry it out. It waits `patience` seconds for work that is still ending."""
    if not command.dry_run and await submit(HasReceipt(id), None):
        return RetryPlan(*await submit(Revive(command, _NO_PLAN), id))  # The receipt answers.
    waited = 0.0
    while True:
        try:
            plan = await backend.ask(PlanRetry(command))
            if not command.dry_run:
                await _carry_out(submit, command, plan, id)
            return plan.summary
        except InvalidCall as error:
            if error.code != PLAN_IS_STALE or waited >= patience:
                raise
        await asyncio.sleep(wait := min(waited + _FIRST_WAIT_S, 1))
        waited += wait


async def _carry_out(submit: Submit, command: Retry, plan: PlannedRetry, id: str) -> None:
    starts = range(0, len(plan.revivals), _REVIVALS_PER_COMMAND)
    for start in starts:
        part = plan._replace(revivals=plan.revivals[start : start + _REVIVALS_PER_COMMAND])
        await submit(Revive(command, part), id if start == starts[-1] else None)


async def with_failed_turn(backend: Backend, command: Redeliver) -> Redeliver:
    return command._replace(failed_turn=await backend.ask(ReadFailedTurn(command.dead_letter_id)))

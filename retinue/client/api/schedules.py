"""The verbs on schedules that an app and a route share, and the command that schedules runs."""

from abc import ABC, abstractmethod
from typing import Any, get_args

from retinue.actors.definition.agents import AnyAgent, with_overrides
from retinue.client.api.runs import RunOptions, plan_run
from retinue.client.base.backend import Backend
from retinue.client.base.catalog import Catalog
from retinue.model.errors import InvalidArgument
from retinue.model.schedules import Overlap, is_message_key
from retinue.protocol.arguments import check_choice, check_seconds
from retinue.protocol.due_times import DueTimes
from retinue.protocol.schedules import (
    ChangeSchedule,
    ScheduleRuns,
    Verb,
    check_catch_up,
    check_schedule_id,
)
from retinue.protocol.values import Caller, Options


class ScheduleVerbs(ABC):
    """The calls that change a schedule.

    On a route, an `id` names one of its principal's own. On an app, it is any schedule's `key`.
    """

    _caller: Caller

    @property
    @abstractmethod
    def _backend(self) -> Backend: ...

    async def unschedule(self, id: str) -> None:
        """Remove a schedule. Work that it has started goes on."""
        await self._change_schedule(id, "remove")

    async def pause_schedule(self, id: str) -> None:
        """Keep a schedule from firing until it is resumed. Its due times count as skipped."""
        await self._change_schedule(id, "pause")

    async def resume_schedule(self, id: str) -> None:
        """Let a paused schedule fire again, from its next due time."""
        await self._change_schedule(id, "resume")

    async def trigger(self, id: str) -> str | None:
        """Fire a schedule now, even a paused one. Its due times stay as they are.

        Returns the id of the run or the message, or None if it was skipped, as for an overlap.
        """
        return await self._change_schedule(id, "trigger")

    async def _change_schedule(self, id: str, verb: Verb) -> str | None:
        command = ChangeSchedule(check_schedule_id(id), verb)
        fired: str | None = await self._backend.perform(command, self._caller)
        return fired


def plan_runs(
    catalog: Catalog,
    id: str,
    agent: AnyAgent | str,
    input: Any,
    times: DueTimes,
    overlap: str,
    catch_up: str,
    jitter: float,
    options: RunOptions,
) -> ScheduleRuns:
    if is_message_key(check_schedule_id(id)):
        raise InvalidArgument(
            f"{id!r} looks like the key that Retinue gives a schedule of messages. Give this "
            "schedule another id."
        )
    run = plan_run(catalog, agent, input, options)
    own = with_overrides(Options(), None, options.get("timeout"), options.get("budget"))
    return ScheduleRuns(
        id=check_schedule_id(id),
        times=times,
        catch_up=check_catch_up(catch_up),
        agent=run.agent,
        payload=run.payload,
        digest=run.digest,
        overlap=check_choice("overlap", overlap, get_args(Overlap)),
        jitter=check_seconds("jitter", jitter),
        reply_to=run.reply_to,
        timeout=own.timeout,
        budget=own.budget,
    )

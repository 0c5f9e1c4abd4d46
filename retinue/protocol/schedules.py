"""The commands on schedules, which clients and sessions share, and the checks of their parts."""

from typing import Any, Literal, NamedTuple, get_args

from retinue.model.errors import InvalidArgument
from retinue.model.schedules import CatchUp
from retinue.model.text import check_name
from retinue.protocol.arguments import check_choice, check_type
from retinue.protocol.due_times import DueTimes
from retinue.protocol.values import StoredBudget

MAX_ID_CHARS = 200
MAX_TEXT_CHARS = 8_000  # The supervisor keeps it in memory.

Verb = Literal["remove", "pause", "resume", "trigger"]


class ScheduleRuns(NamedTuple):
    id: str
    times: DueTimes
    catch_up: str
    agent: str
    payload: str
    digest: str
    overlap: str
    jitter: float
    reply_to: str | None
    timeout: float | None  # This and the budget replace the agent's own.
    budget: StoredBudget | None


class ScheduleMessages(NamedTuple):
    id: str
    times: DueTimes
    catch_up: str
    text: str
    agent: str | None  # For a route that has no conversation when a message is due.
    asked_at: float | None = None  # The time that a turn last read. Downtime makes no `at` past.


class ChangeSchedule(NamedTuple):
    """`id` is one of the caller's own or, for the operator on no route, any schedule's key."""

    id: str
    verb: Verb


class ListSchedules(NamedTuple):
    pass


def check_schedule_id(id: Any) -> str:
    checked = check_name("A schedule's id", id)
    if len(checked) > MAX_ID_CHARS:  # The ids of its runs are longer.
        raise InvalidArgument(
            f"A schedule's id has {len(checked):,} characters, and the limit is {MAX_ID_CHARS}."
        )
    return checked


def check_catch_up(catch_up: Any) -> str:
    return check_choice("catch_up", catch_up, get_args(CatchUp))


def plan_messages(
    id: Any, text: Any, times: DueTimes, catch_up: Any, agent: str | None
) -> ScheduleMessages:
    if not check_type("A scheduled message", text, str).strip():
        raise InvalidArgument("The scheduled message is empty. Give it some text.", "empty_text")
    if len(text) > MAX_TEXT_CHARS:
        raise InvalidArgument(
            f"The scheduled message has {len(text):,} characters, and the limit is "
            f"{MAX_TEXT_CHARS:,}."
        )
    return ScheduleMessages(check_schedule_id(id), times, check_catch_up(catch_up), text, agent)

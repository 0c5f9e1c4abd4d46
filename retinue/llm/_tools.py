"""Tools with which a model asks the person a question, and keeps their schedules."""

import contextlib
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import Field
from pydantic_ai import FunctionToolset, RunContext, ToolFailed
from pydantic_ai.tools import ToolDefinition

from retinue.integrations._origins import has_webhook_data
from retinue.llm._durability import context
from retinue.model.errors import RetinueError
from retinue.model.schedules import Schedule
from retinue.protocol.arguments import check_seconds
from retinue.protocol.due_times import check_zone, in_words, when_in_words, zone_named


def question_tools(timeout: float | None = None) -> FunctionToolset[Any]:
    """A toolset with `ask_person`, which is `ctx.ask` with this timeout."""
    seconds = None if timeout is None else check_seconds("timeout", timeout, positive=True)

    async def ask_person(
        run: RunContext[Any], question: str, choices: list[str] | None = None
    ) -> str:
        """Ask the person something that you need to know to go on, and wait for their answer.

        Args:
            question: One short question.
            choices: The possible answers, if they are a fixed set. They are shown as buttons.
        """
        with _told_to_the_model():
            answer: str = await context(run).ask(question, choices or str, timeout=seconds)
        return answer

    tools = FunctionToolset[Any](id="retinue_questions")
    tools.add_function(ask_person, durable=False)
    return tools


def schedule_tools(zone: str = "UTC", min_interval: float = 60) -> FunctionToolset[Any]:
    """A toolset with `schedule`, `list_schedules` and `cancel_schedule`, for the person's own.

    `zone` is the person's time zone, unless the model names another. `schedule` is left out of
    work that a schedule began, and of a turn that has a webhook's data.
    """
    home, least = check_zone(zone), check_seconds("min_interval", min_interval)

    async def schedule(
        run: RunContext[Any],
        id: str,
        message: str,
        in_seconds: Annotated[float, Field(gt=0, le=1e10)] | None = None,
        at: datetime | None = None,
        cron: str | None = None,
        every_seconds: float | None = None,
        zone: str = home,
    ) -> str:
        """Have a message sent to you later in this chat, as for a reminder or a regular task.

        Give exactly one of in_seconds, at, cron and every_seconds.

        Args:
            id: A short name. Using one again replaces that schedule.
            message: What you will be told then. Make it complete, as you may not recall this chat.
            in_seconds: Once, so long from now.
            at: Once, at this date and time. list_schedules tells the present time.
            cron: Repeatedly, by five fields: minute, hour, day of month, month, day of week.
            every_seconds: Repeatedly, at this interval.
            zone: The time zone of at and cron, such as Europe/Berlin.
        """
        ctx = context(run)
        if sum(each is not None for each in (in_seconds, at, cron, every_seconds)) != 1:
            raise ToolFailed("Give exactly one of in_seconds, at, cron and every_seconds.")
        if every_seconds is not None and every_seconds < least:
            raise ToolFailed(f"every_seconds must be at least {least:g}.")
        with _told_to_the_model():
            now = await ctx.now()
            if in_seconds is not None:
                at = datetime.fromtimestamp(now + in_seconds, UTC)
            elif at is not None and at.tzinfo is None:
                at = at.replace(tzinfo=zone_named(check_zone(zone)))
            made = await ctx.schedule(id, message, cron=cron, every=every_seconds, at=at, zone=zone)
        return f"Scheduled. {_describe(made)}"

    async def list_schedules(run: RunContext[Any]) -> str:
        """List the person's schedules in this chat, and tell the present time."""
        ctx = context(run)
        coming = [x for x in await ctx.schedules() if x.paused or x.next_at is not None]
        lines = [*map(_describe, coming)] or ["There is no schedule."]
        return "\n".join([f"It is now {in_words(await ctx.now() // 1, home)}.", *lines])

    async def cancel_schedule(run: RunContext[Any], id: str) -> str:
        """Cancel one of the person's schedules, by its id."""
        with _told_to_the_model():
            await context(run).unschedule(id)
        return "Cancelled."

    tools = FunctionToolset[Any](id="retinue_schedules")
    tools.add_function(schedule, durable=False, prepare=if_a_person_is_behind_it)
    tools.add_function(list_schedules, durable=False)
    tools.add_function(cancel_schedule, durable=False)
    return tools


async def if_a_person_is_behind_it(
    run: RunContext[Any], tool: ToolDefinition
) -> ToolDefinition | None:
    """A scheduled message comes back as the person's words, so no outside data may write one."""
    ctx = context(run)
    return None if has_webhook_data(ctx) or ctx.execution.schedule_id is not None else tool


def _describe(schedule: Schedule) -> str:
    text = f"{schedule.id!r} sends {schedule.text!r} {when_in_words(schedule)}"
    if schedule.next_at is None or schedule.at is not None:
        return f"{text}{', and is paused' * schedule.paused}."
    return f"{text}, next on {in_words(schedule.next_at, schedule.zone)}."


@contextlib.contextmanager
def _told_to_the_model() -> Iterator[None]:
    try:
        yield
    except RetinueError as error:
        raise ToolFailed(str(error)) from None

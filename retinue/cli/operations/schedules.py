"""The commands that list, make and change schedules."""

import json
import re
from datetime import datetime
from typing import Any

from retinue.cli.base.output import as_json, command, cut, note, show, show_json, show_table
from retinue.cli.base.sources import Source
from retinue.model.errors import InvalidArgument, InvalidPayload, RetinueError
from retinue.model.schedules import Schedule
from retinue.model.text import brief, printable
from retinue.protocol.due_times import in_words, when_in_words, zone_named

_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3_600, "d": 86_400}


async def list_all(source: Source, in_json: bool) -> None:
    found = await source.reads.schedules()
    if in_json:
        return show_json(found)
    if not found:
        return note("There is no schedule.")
    show_table(["KEY", "WHAT", "WHEN", "NEXT", "FIRED", "SKIPPED", "FAILED"], map(_row, found))
    if not source.is_live:
        note("Nothing is running on this store, so none fires until its deployment is opened.")
    return None


def _row(each: Schedule) -> list[object]:
    what = each.agent if each.text is None else f"{cut(as_json(each.text), 40)} on {each.route}"
    return [each.key, what, when_in_words(each), _next(each), each.fired, each.skipped, each.failed]


def _next(schedule: Schedule) -> str:
    if schedule.next_at is None:
        return "paused" if schedule.paused else "never"
    return in_words(schedule.next_at, schedule.zone)


def times_of(cron: str | None, every: str | None, at: str | None, zone: str) -> dict[str, Any]:
    """The flags as arguments. A time with no offset is in the zone."""
    if sum(each is not None for each in (cron, every, at)) != 1:
        raise InvalidArgument("Give exactly one of --cron, --every and --at.")
    times: dict[str, Any] = {"cron": cron, "zone": zone}
    if every is not None:
        if not (match := re.fullmatch(r"([0-9]*\.?[0-9]+) ?([smhd]?)", every.strip().lower())):
            raise InvalidArgument(f"--every takes 90s, 15m, 2h or 1d, not {brief(every)}.")
        times["every"] = float(match[1]) * _SECONDS[match[2]]
    if at is not None:
        try:
            moment = datetime.fromisoformat(at.strip())
        except ValueError:
            raise InvalidArgument(f"--at takes 2030-01-31T09:00, not {brief(at)}.") from None
        times["at"] = moment if moment.tzinfo else moment.replace(tzinfo=zone_named(zone))
    return times


def input_of(text: str | None) -> Any:
    try:
        return None if text is None else json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InvalidPayload(f"The input is not JSON: {error}. Text needs double quotes.") from None


def tell_of(schedule: Schedule) -> None:
    when = f"{schedule.key} is due {when_in_words(schedule)}. Next: {_next(schedule)}."
    show(printable(f"{when} {command('explain', schedule.key)} tells how it goes."))


def tell_of_trigger(key: str, fired: str | None) -> None:
    if fired is None:
        raise RetinueError(
            f"The firing was skipped. {command('explain', key)} says why.", "skipped"
        )
    show(printable(f"Fired {fired}. {command('explain', fired)} tells what becomes of it."))

"""When a schedule is due: its cron text, its interval or its single time."""

import difflib
import math
import zoneinfo
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from cronsim import CronSim, CronSimError

from retinue.model.errors import InvalidArgument
from retinue.model.schedules import Schedule
from retinue.model.text import brief, check_name
from retinue.protocol.arguments import check_seconds

_LONGEST_INTERVAL_S = 100 * 366 * 24 * 3600
_LAST_YEAR = 9000  # Arithmetic on a datetime ends with the year 9999.
TIME_UNITS = ((86_400, "day"), (3_600, "hour"), (60, "minute"), (1, "second"))
_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
_CRON_FORM = (
    'Its five fields are minute, hour, day of month, month and day of week, as in "0 9 * * mon-fri"'
)


class DueTimes(NamedTuple):
    """Exactly one of `cron`, `every` and `at` is set."""

    cron: str | None
    every: float | None
    at: float | None
    zone: str

    def after(self, time: float, since: float) -> Iterator[float]:
        """The due times that are later than `time`. An interval counts from `since`."""
        if self.cron is not None:
            for moment in CronSim(self.cron, datetime.fromtimestamp(time, zone_named(self.zone))):
                # In the second pass of a doubled hour, cronsim offers the times of the first.
                if moment.timestamp() > time:
                    yield (time := moment.timestamp())
        elif self.every is not None:
            count = math.floor((time - since) / self.every)
            while True:
                if (due := since + count * self.every) > time:
                    yield due
                count += 1
        elif self.at is not None and self.at > time:
            yield self.at


def check_due_times(cron: Any, every: Any, at: Any, zone: Any) -> DueTimes:
    """Check all that does not depend on the time or on a policy."""
    if sum(each is not None for each in (cron, every, at)) != 1:
        raise InvalidArgument("A schedule takes exactly one of cron=, every= and at=.")
    zone = check_zone(zone)
    if cron is not None:
        return DueTimes(_check_cron(cron), None, None, zone)
    if at is not None:
        return DueTimes(None, None, check_moment("at", at), zone)
    if check_seconds("every", every, positive=True) > _LONGEST_INTERVAL_S:
        raise InvalidArgument(f"every is {every:g} seconds, and the limit is 100 years.")
    return DueTimes(None, float(every), None, zone)


def check_zone(zone: Any) -> str:
    name = check_name("zone", zone.key if isinstance(zone, zoneinfo.ZoneInfo) else zone)
    zone_named(name)
    return name


def zone_named(name: str) -> zoneinfo.ZoneInfo:
    try:
        return zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        pass
    known = {each.lower(): each for each in sorted(zoneinfo.available_timezones())}
    known |= {lower.rpartition("/")[2]: each for lower, each in known.items()}
    least = 1 if len(name) <= 4 else 0.8  # "CEST" looks like "EST", which is hours away.
    nearest = difflib.get_close_matches(name.lower(), known, n=1, cutoff=least)
    advice = f"Did you mean {known[nearest[0]]!r}?" if nearest else 'Name one as "Europe/Berlin".'
    raise InvalidArgument(f"There is no time zone {brief(name)}. {advice}")


def _check_cron(given: Any) -> str:
    fields = _NICKNAMES.get(check_name("cron", given).strip().lower(), given).split()
    if len(fields) != 5:
        raise InvalidArgument(
            f"The cron text {brief(given)} does not have five fields. {_CRON_FORM}. For seconds, "
            "use every=."
        )
    cron = " ".join(fields)
    try:
        next(CronSim(cron, datetime(2000, 1, 1)))
    except CronSimError as error:
        why = str(error).lower()
        raise InvalidArgument(f"The cron text {brief(given)} has a {why}. {_CRON_FORM}.") from None
    except StopIteration:
        raise InvalidArgument(f"The cron text {brief(given)} is never due.") from None
    return cron


def check_moment(name: str, at: Any) -> float:
    if not isinstance(at, datetime):
        raise InvalidArgument(f"{name} must be a datetime with a time zone, not {brief(at)}.")
    if at.utcoffset() is None:
        raise InvalidArgument(
            f"{name} is {at.isoformat()}, a naive datetime, which is another moment in each time "
            'zone. Give it one, as with tzinfo=ZoneInfo("Europe/Berlin").'
        )
    if not 1971 <= at.year <= _LAST_YEAR:
        raise InvalidArgument(
            f"{name} is in the year {at.year}. The limits are 1971 and {_LAST_YEAR}."
        )
    return at.timestamp()


def when_in_words(schedule: Schedule) -> str:
    """When a schedule is due, as in "at 09:00 every day (Europe/Berlin)"."""
    if schedule.cron is not None:
        words = CronSim(schedule.cron, datetime(2000, 1, 1)).explain()
        return f"{words[0].lower()}{words[1:]} ({schedule.zone})"
    if schedule.every is None:
        return f"once, on {in_words(schedule.at or 0, schedule.zone)}"
    size, unit = next((x for x in TIME_UNITS if schedule.every % x[0] == 0), TIME_UNITS[-1])
    count = schedule.every / size
    return f"every {unit}" if count == 1 else f"every {count:g} {unit}s"


def in_words(time: float, zone: str) -> str:
    """A moment as the clocks of a zone show it."""
    moment = datetime.fromtimestamp(time, zone_named(zone))
    return f"{moment:%a %Y-%m-%d %H:%M}{f':{moment:%S}' * bool(moment.second)} {zone}"

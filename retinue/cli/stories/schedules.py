"""The story of a schedule."""

from retinue.cli.base.output import clock, command, count, cut, from_now
from retinue.cli.base.sources import Source
from retinue.cli.operations import trail
from retinue.cli.stories.sentences import who
from retinue.cli.stories.story import Moment, Story
from retinue.model.records import Event
from retinue.model.schedules import Schedule
from retinue.protocol.due_times import in_words, when_in_words

_EVENTS = 40  # It looks back until it has so many.
_ON_TIME_S = 2
_SKIPS = {
    "overlap": "what it had fired before was still waiting or running",
    "missed": "Retinue was not running, or was behind, and catch_up leaves that out",
    "paused": "the schedule was paused",
    "replaced": "a later due time or another definition took its place",
    "cancelled": "the schedule was removed",
    "overloaded": "the deployment or the route was full",
    "mailbox_full": "the conversation's mailbox was full",
    "id_conflict": "a run already had its id",
    "invalid_argument": "the route had no conversation, and no agent is named for a new one",
}
_OTHERS = {
    "schedule_set": "It was defined by {by}.",
    "schedule_paused": "It was paused by {by}.",
    "schedule_resumed": "It was resumed by {by}.",
    "schedule_triggered": "It was triggered by {by}.",
    "schedule_removed": "It was removed ({reason}).",
    "schedule_failing": "The operator was told that it fails, and so was its route if it has one.",
    "schedule_held": "It was due, and waited: the app lacked {lacking}.",
}


async def story_of(source: Source, key: str, schedule: Schedule | None) -> Story:
    """A schedule that was removed still has a story, until its events are pruned."""
    events = await trail.mentions(source, key, enough=_EVENTS)
    events = [each for each in events if each.kind.startswith("schedule_")]
    story = Story(key, "schedule", history=[Moment(each.time, _tell(each)) for each in events])
    if schedule is None:
        story.cause.append(f"{key} was a schedule, and has been removed.")
        return story
    story.cause.append(_what(schedule))
    _add_now(story, schedule, events)
    return story


def _what(schedule: Schedule) -> str:
    when = when_in_words(schedule)
    if schedule.text is None:
        return f"{schedule.key} is a schedule that runs {schedule.agent} {when}."
    return (
        f"{schedule.key} is the schedule {schedule.id!r} of {who(schedule.principal)}, which sends "
        f"{cut(schedule.text)!r} on the route {schedule.route} {when}."
    )


def _tell(event: Event) -> str:
    data, reason = event.data, event.reason or ""
    if event.kind == "schedule_fired":
        late = event.time - data["due_at"]
        lateness = f", which was due at {clock(data['due_at'])}" if late > _ON_TIME_S else ""
        return f"It fired {data['run_id']}{lateness}."
    if event.kind == "schedule_failed":
        return f"What was due at {clock(data['due_at'])} failed ({reason}), in {data['root_id']}."
    if event.kind == "schedule_skipped":
        which = f"what was due at {clock(data['due_at'])}"
        if data["count"] > 1:
            span = f"from {clock(data['due_at'])} to {clock(data['last_due_at'])}"
            which = f"{count(data['count'], 'due time')} {span}"
        return f"It skipped {which}, because {_SKIPS.get(reason, reason)}."
    return _OTHERS[event.kind].format(**{**data, "by": who(data.get("by")), "reason": reason})


def _add_now(story: Story, schedule: Schedule, events: list[Event]) -> None:
    key = schedule.key
    story.now.append(
        f"It has fired {count(schedule.fired, 'time')}, of which {schedule.failed:,} failed, and "
        f"has skipped {count(schedule.skipped, 'due time')}."
    )
    if schedule.failures_in_a_row:
        failures = count(schedule.failures_in_a_row, "failure")
        story.now.append(f"It has had {failures} in a row ({schedule.last_failure}).")
    if schedule.last_run_id is not None:
        story.now.append(f"{command('explain', schedule.last_run_id)} tells of the last it fired.")
    if schedule.paused:
        story.next.append(f"It is paused. {command('resume-schedule', key)} lets it go on.")
    elif events and events[-1].kind == "schedule_held":
        story.next.append(
            f"It fires once the store is opened with {events[-1].data['lacking']}. If the app "
            f"should do without that, define it again, or use {command('resume-schedule', key)}."
        )
    elif schedule.next_at is None:
        story.now.append("It is not due again.")
    else:
        when = f"{in_words(schedule.next_at, schedule.zone)}, {from_now(schedule.next_at)}"
        story.next.append(f"It is next due on {when}. {command('trigger', key)} fires it now.")

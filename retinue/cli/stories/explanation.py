"""`retinue explain`: the story of whatever has an id, from the audit trail and the store."""

import contextlib

from retinue.cli.base.output import show, show_json
from retinue.cli.base.sources import Source
from retinue.cli.operations import trail
from retinue.cli.stories import items, schedules, sessions
from retinue.cli.stories.story import Story
from retinue.model.errors import NotFound
from retinue.model.text import brief, check_name
from retinue.protocol.requests import ReadDetail, ReadSchedule


async def explain(source: Source, id: str, in_json: bool) -> None:
    story = await _story_of(source, check_name("The id", id))
    if story.next and not source.is_live:
        story.next.insert(
            0,
            "Nothing is running on this store, so nothing moves until its deployment is opened "
            "again: by `retinue run` with the same --id, `chat`, `serve`, or your program.",
        )
    if in_json:
        show_json(story)
    else:
        show(story.text())


async def _story_of(source: Source, id: str) -> Story:
    detail = None
    with contextlib.suppress(NotFound):
        detail = await source.ask(ReadDetail(id))
    if detail is not None:
        return await sessions.story_of(source, detail)
    schedule = await source.ask(ReadSchedule(id))
    mentions = [] if schedule else await trail.mentions(source, id)
    if schedule or any(each.kind.startswith("schedule_") for each in mentions):
        return await schedules.story_of(source, id, schedule)
    if (story := await items.story_of(source, id, mentions)) is not None:
        return story
    raise NotFound(
        f"No session, steer, prompt, message, output or dead letter has the id {brief(id)}, nor "
        "does a schedule. It may have been pruned, or be in another store. `retinue tree` and "
        "`retinue events` show ids."
    )

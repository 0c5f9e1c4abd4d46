"""The commands that read: `status`, `events`, `prompts`, `dead-letters` and `check`."""

import sys

from retinue.cli.base.output import (
    as_json,
    clock,
    count,
    cut,
    from_now,
    note,
    show,
    show_json,
    show_table,
)
from retinue.cli.base.sources import Source
from retinue.cli.operations import trail
from retinue.client.base.backend import PAGE
from retinue.model.errors import RetinueError
from retinue.model.principals import OPERATOR
from retinue.model.records import DeadLetter, Event, Health, channel_sentence
from retinue.model.text import printable
from retinue.protocol import requests
from retinue.protocol.questions import expected


async def status(source: Source, in_json: bool) -> None:
    if (health := await source.health()) is not None:
        return show_json(health) if in_json else show_health(health)
    assert source.store is not None
    counts, problems = source.store.reader.counts(), []
    if source.is_live:
        problems.append(
            "The deployment is open, but its supervisor does not answer here. It may be busy or "
            "restarting. If it is detached or on another machine, add --runtime or --url."
        )
    if in_json:
        nobody: dict[str, object] = {"supervisor": None, "workers": [], "slots": 0, "channels": []}
        return show_json({**nobody, **counts, "problems": problems})
    show(problems[0] if problems else "Nothing is running on this store.")
    sessions = "live session" if problems else "paused session"
    show(_in_use(sessions, counts["live"], counts["queued"], counts["gates"], counts["owed"]))
    return None


def show_health(health: Health) -> None:
    rows = []
    for each in (health.supervisor, *health.workers):
        version = (each.version or "-") + " (draining)" * each.draining
        rows.append((each.id, each.group or "-", version, each.node[:8], each.pid, each.sessions))
    show_table(["ACTOR", "GROUP", "VERSION", "NODE", "PID", "SESSIONS"], rows)
    show(_in_use("live session", health.live, health.queued, health.gates, health.owed))
    channels = [printable(channel_sentence(each)) for each in health.channels]
    for sentence in dict.fromkeys([*channels, *map(printable, health.problems)]):
        show(sentence)


def _in_use(sessions: str, live: int, queued: int, gates: int, owed: int) -> str:
    return (
        f"{count(live, sessions)}, {queued:,} queued, {count(gates, 'open prompt')}, "
        f"{count(owed, 'item')} owed to surfaces."
    )


async def events(
    source: Source, id: str | None, after: int, last: int | None, follow: bool, in_json: bool
) -> None:
    if id is not None and not follow:  # One that is followed may be yet to start.
        await source.ask(requests.ReadInfo(id, 0, 0))
    if last is not None:
        found = await trail.latest(source, id, after, last)
        if found:
            after = found[0].seq - 1 if last else found[-1].seq
    async for event in source.reads.watch(after, id) if follow else trail.events(source, id, after):
        if in_json:
            show_json(event, one_line=True)
        else:
            show(_line(event))
        if follow:
            sys.stdout.flush()


def _line(event: Event) -> str:
    fields = {"reason": event.reason, **event.data, "traceback": None}
    said = " ".join(
        f"{name}={value if _is_word(value) else cut(as_json(value))}"
        for name, value in fields.items()
        if value is not None
    )
    line = (
        f"{event.seq:>6}  {clock(event.time)}  {event.kind:<15} {event.session_id or '-'}  {said}"
    )
    return printable(line.rstrip())


def _is_word(value: object) -> bool:
    return isinstance(value, str) and len(value) < 200 and value.split() == [value]


async def prompts(source: Source, in_json: bool) -> None:
    found = await source.reads.prompts()
    if in_json:
        return show_json(found)
    for each in found:  # No table: whoever approves must see all of the detail.
        asker = f"{each.agent} ({each.label})" if each.label else each.agent
        verb = "asks for approval" if each.schema is None else "asks"
        lines = [f"{each.id}  {asker} {verb}: {each.action}"]
        lines += [] if each.schema is None else [f"  It takes {expected(each.schema)}."]
        lines += [] if each.detail is None else [f"  {as_json(each.detail)}"]
        whose = "the operator" if each.principal == OPERATOR else each.principal
        lines += [f"  On {each.route}, for {whose}. Its deadline: {from_now(each.deadline)}."]
        show("\n".join(map(printable, lines)))
    if not found:
        note("No prompt is open.")
    elif not source.is_live:
        note("Nothing is running on this store. They can be answered once its deployment goes on.")
    return None


async def dead_letters(source: Source, in_json: bool) -> None:
    found: list[DeadLetter] = []
    while True:
        found += (page := await source.reads.dead_letters(found[-1].id if found else None))
        if len(page) < PAGE:
            break
    if in_json:
        show_json(found)
    elif not found:
        note("There is no dead letter.")
    else:
        show_table(["ID", "TIME", "KIND", "REASON", "TO", "CONTENT"], map(_row, found))


def _row(letter: DeadLetter) -> list[str]:
    to = letter.route if letter.kind == "said" and letter.route else letter.session_id
    return [letter.id, clock(letter.time), letter.kind, letter.reason, to, content_of(letter, 60)]


def content_of(letter: DeadLetter, limit: int) -> str:
    return cut(as_json(letter.payload if letter.text is None else letter.text), limit)


async def check(source: Source, in_json: bool) -> None:
    violations = await source.reads.check()
    if in_json:
        show_json(violations)
    else:
        show("\n".join(map(printable, violations)) or "The store keeps every guarantee.")
    if violations:
        raise RetinueError(
            f"The store has {count(len(violations), 'violation')}. Keep a copy of it as it is. "
            "Then report this as a bug, or restore a backup."
        )

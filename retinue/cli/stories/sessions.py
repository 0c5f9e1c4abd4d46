"""The story of a session."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator

from retinue.cli.base.output import clock, command, count, cut, duration, from_now
from retinue.cli.base.sources import Source
from retinue.cli.operations import trail
from retinue.cli.operations.trees import waited_for
from retinue.cli.stories.sentences import OF_A_SESSION, named, tell, who
from retinue.cli.stories.story import Moment, Story
from retinue.model.advice import advice_for_block, advice_for_ending, advice_for_pause
from retinue.model.inspection import Detail, JournalEntry, MailboxEntry, SteerEntry, Waiting
from retinue.model.records import Event
from retinue.model.sessions import Info
from retinue.model.statuses import RESTING, Kind, Status
from retinue.protocol.filters import SessionFilter
from retinue.protocol.requests import (
    ReadDetail,
    ReadInfo,
    ReadMail,
    ReadPrompts,
    ReadSessions,
    ReadSteers,
    ReadSteps,
)

_ENTRIES = 100
_SHOWN = 5
_DEEPEST = 100


async def story_of(source: Source, detail: Detail) -> Story:
    id, status = detail.info.id, detail.info.status
    events = [each async for each in trail.events(source, id)]
    journal = await source.ask(ReadSteps(id, None, _ENTRIES))
    history = sorted([*_moments(events), *_steps(journal)], key=lambda each: each[:2])
    story = Story(id, "session", list(_cause(detail)), [moment for *_, moment in history])
    if status.is_final:
        story.now += _ending(detail, await source.ask(ReadSteers(id, None, _SHOWN)))
        story.now += await _first_failure(source, detail.info)
    else:
        await _add_present(source, story, detail, events)
    story.now += _accounts(detail.info)
    story.next += _how_to_retry(detail.info)
    return story


def _cause(detail: Detail) -> Iterator[str]:
    info = detail.info
    name = named(info.agent, info.label, info.id)
    above = [named(each.agent, each.label, each.id) for each in detail.lineage]
    if info.kind is Kind.CONVERSATION:
        yield f"{name} is a conversation, which has had {count(detail.turn, 'turn')}."
        return
    origin = f"{who(detail.principal)}, and its output goes to the route {detail.route}."
    if above:
        yield f"{name} is a delegate that {above[-1]} spawned{_under(above[:-1])}."
        yield f"It was commissioned by {origin}"
    else:
        yield f"{name} is a run. It was started by {origin}"
    if detail.schedule_id is not None:
        yield f"The schedule {detail.schedule_id!r} began this, for {clock(detail.due_at or 0)}."
    if detail.input not in (None, "null"):
        yield f"Its input is {cut(detail.input or '')}."


def _under(names: list[str]) -> str:
    return "".join(f", under {each}" for each in reversed(names))


def _moments(events: list[Event]) -> Iterator[tuple[float, int, Moment]]:
    """With their order among steps of the same commit, which come before all but a start."""
    begun = None
    for event in events:
        text = tell(event, OF_A_SESSION)
        if event.kind == "spawned":
            text = "It was made."
        elif event.kind in ("turn_began", "continued"):
            begun = 1  # The turn's own line tells of its first attempt.
        elif event.kind == "started" and not (begun == event.data["attempt"] == 1):
            text = f"Attempt {event.data['attempt']} started."
        if text is not None:
            yield event.time, 1, Moment(event.time, text)


def _steps(journal: list[JournalEntry]) -> Iterator[tuple[float, int, Moment]]:
    for each in journal:
        if each.call.startswith("step ") and each.kind in ("value", "error"):
            name = each.call.removeprefix("step ").rpartition("(")[0]
            end = "returned." if each.kind == "value" else f"failed: {cut(each.outcome or '')}"
            yield each.time, 0, Moment(each.time, f"The step {name} {end}")


def _ending(detail: Detail, steers: list[SteerEntry]) -> Iterator[str]:
    info = detail.info
    took = duration((info.ended_at or info.created_at) - info.created_at)
    if info.status is Status.COMPLETED:
        yield f"It completed after {took}, with the result {cut(detail.result or 'null')}."
    else:
        yield f"It ended as {info.status} after {took}: {detail.error}"
        yield from (f"  {line}" for line in (detail.traceback or "").splitlines()[-12:])
    yield f"Its completion is for {info.parent_id or 'whoever awaits the run'}."
    for each in steers:
        if each.stage == "returned":
            yield f"The completion carries the steer {each.id} in pending_steer: {each.text!r}."


def _how_to_retry(info: Info) -> Iterator[str]:
    failed = info.counts.get(Status.FAILED, 0) + info.counts.get(Status.TIMED_OUT, 0)
    if info.status.is_final and info.status is not Status.COMPLETED:
        yield advice_for_ending(info.id, info.reason)
    elif info.status is Status.BLOCKED and (advice := advice_for_block(info.id, info.reason)):
        yield advice.strip()
    elif info.status is Status.PAUSED:
        yield advice_for_pause(info.id, info.reason)
    elif failed and info.kind is Kind.DELEGATE:
        yield f"To go on with the {failed:,} that failed below it: {command('retry', info.id)}"


async def _first_failure(source: Source, info: Info) -> list[str]:
    """Name the deepest failure, since a session often only passes on one from below."""
    deepest = info
    while deepest.status is Status.FAILED and deepest.counts.get(Status.FAILED, 0) > 1:
        children = (await source.ask(ReadInfo(deepest.id, 1, _ENTRIES))).children
        if not (failed := [each for each in children if each.status is Status.FAILED]):
            break
        deepest = min(failed, key=lambda each: each.ended_at or 0)
    if deepest is info:
        return []
    return [f"Below it, {_name(deepest)} had failed: {deepest.error}"]


async def _add_present(source: Source, story: Story, detail: Detail, events: list[Event]) -> None:
    info = await source.ask(ReadInfo(story.id, 1, _SHOWN))
    children = [each for each in info.children if not each.status.is_final]
    story.now += _standing(detail, bool(children), source.is_live)
    story.next += _remedies(detail, events)
    if children:
        await _add_descendants(source, story, children)
    story.now += _mail(await source.ask(ReadMail(story.id, 0, _ENTRIES)))
    for steer in await source.ask(ReadSteers(story.id, None, _SHOWN)):
        if steer.stage == "queued":
            story.now.append(f"The steer {steer.id} waits for its next boundary.")
    if info.status is Status.RUNNING and not (detail.waits or story.next):
        story.next.append("It goes on by itself, as its steps and children end.")
    if detail.deadline is not None:
        story.next.append(f"Its timeout ends it {from_now(detail.deadline)}.")
    if info.status not in RESTING or children:
        story.next.append(f"{command('stop', story.id)} cancels its work and all below it.")


async def _add_descendants(source: Source, story: Story, children: list[Info]) -> None:
    """Those that need a person come first, wherever they are. Then one under each child."""
    found = {each.info.id: each async for each in _needing_a_person(source, story.id)}
    for child in children:
        if not any(child.id in _line_of(each) for each in found.values()):
            last = await _down_from(source, child)
            found[last.info.id] = last
    for each in found.values():
        story.now.append(_of_descendant(story.id, each, source.is_live))
        gates = [wait for wait in each.waits if wait.kind == "gate"]
        story.next += (how_to_answer(x.target or "", x.is_question) for x in gates[:_SHOWN])
        if not gates and (each.waits or each.info.status is not Status.RUNNING):
            story.next.append(
                f"{command('explain', each.info.id)} tells what {each.info.agent} needs."
            )


async def _needing_a_person(source: Source, id: str) -> AsyncIterator[Detail]:
    ids = [each.session_id for each in await source.ask(ReadPrompts(None))][:_ENTRIES]
    blocked = ReadSessions(SessionFilter(statuses=(Status.BLOCKED.value,)), None, _ENTRIES)
    ids += [each.id for each in await source.ask(blocked)]
    room = _SHOWN
    for each in dict.fromkeys(ids):
        detail = await source.ask(ReadDetail(each))
        if id in _line_of(detail)[:-1]:
            yield detail
            if not (room := room - 1):
                return


def _line_of(detail: Detail) -> list[str]:
    return [*(each.id for each in detail.lineage), detail.info.id]


async def _down_from(source: Source, info: Info) -> Detail:
    """An unfinished session, here or below, that has no unfinished child."""
    for _ in range(_DEEPEST):
        below = (await source.ask(ReadInfo(info.id, 1, 1))).children
        if not below or below[0].status.is_final:
            break
        info = below[0]
    return await source.ask(ReadDetail(info.id))


def _name(info: Info) -> str:
    return named(info.agent, info.label, info.id)


def _of_descendant(id: str, last: Detail, is_live: bool) -> str:
    status = last.info.status
    if last.waits and status is Status.RUNNING:
        doing = f"waits for {waited_for(last.waits[0])}"
    elif status is Status.RUNNING:
        doing = "is at work" if is_live else "is paused"
    else:
        doing = "waits for approval to start" if status is Status.GATED else f"is {status}"
    where = "Its child" if last.info.parent_id == id else "Further down,"
    return f"{where} {_name(last.info)} {doing}."


def _standing(detail: Detail, has_children: bool, is_live: bool) -> Iterator[str]:
    status = detail.info.status
    if status is not Status.RUNNING:
        yield {
            Status.QUEUED: "It is queued: for a slot under its parent, a worker, or a backoff.",
            Status.GATED: "It has not started, since spawning it needs approval.",
            Status.DELIVERING: "It has returned, and the context adapter has its result.",
            Status.BLOCKED: f"It is blocked, and nothing is lost. {detail.error}",
            Status.PAUSED: f"It is paused, and starts no step. {detail.error}",
            Status.IDLE: f"It is idle, on the route {detail.route}.",
            Status.SUSPENDED: f"It is suspended: the person on {detail.route} has left it.",
        }[status]
    elif not is_live:
        yield f"It is paused in attempt {detail.attempt}, and will go on from its journal."
    elif detail.waits or has_children:
        yield f"It is running, in attempt {detail.attempt}."
    else:
        where = f", on the worker {detail.worker_id}" if detail.worker_id else ""
        yield f"It is at work in attempt {detail.attempt}{where}: in a step, or between two."
    yield from (f"It waits for {waited_for(each)}." for each in detail.waits[:_SHOWN])


def _remedies(detail: Detail, events: list[Event]) -> Iterator[str]:
    info = detail.info
    yield from dict.fromkeys(_for_wait(each, info.id) for each in detail.waits[:_SHOWN])
    gates = [each.data["id"] for each in events if each.kind == "gate_opened"]
    if info.status is Status.GATED and gates:
        yield how_to_answer(gates[-1])
    elif info.status is Status.BLOCKED:
        yield "Open the deployment with code that fits its journal, and it goes on by itself."
        yield f"{command('restart', info.id)} gives it a fresh attempt, whose steps run anew."
    elif info.status is Status.QUEUED:
        yield "It starts by itself. If it stays so, `retinue status` says what is lacking."
    elif info.status is Status.IDLE:
        yield "A message on its route, or a report of its background work, begins a turn."
    elif info.status is Status.SUSPENDED:
        yield f"Only `/resume {info.id}` on that route wakes it. Its output is held until then."


def _for_wait(wait: Waiting, id: str) -> str:
    return {
        "gate": how_to_answer(wait.target or "", wait.is_question),
        "timer": "It wakes by itself when the time is up.",
        "mail": f"Mail wakes it, as from app.session({id!r}).send(...). A steer does not.",
        "limiter": f"Steps take turns at the limiter {wait.target!r}, as Limits.limiters allows.",
    }.get(wait.kind, f"{command('explain', wait.target or '')} tells what that one needs.")


def how_to_answer(prompt_id: str, is_question: bool = False) -> str:
    if is_question:
        answer, deny = command("answer", prompt_id, "TEXT"), command("deny", prompt_id)
        return f"{answer} answers the question, and {deny} declines it."
    return f"{command('approve', prompt_id)} or {command('deny', prompt_id)} answers the prompt."


def _mail(entries: list[MailboxEntry]) -> Iterator[str]:
    kinds = Counter(each.kind for each in entries if each.stage == "waiting")
    if kinds:
        some = "at least " * (len(entries) == _ENTRIES)
        tally = ", ".join(count(number, f"{kind} message") for kind, number in kinds.items())
        yield f"Its mailbox holds {some}{tally}."


def _accounts(info: Info) -> Iterator[str]:
    if below := Counter(info.counts) - Counter([info.status.value]):
        yield f"Below it: {', '.join(f'{number:,} {status}' for status, number in below.items())}."
    if info.usage.tokens or info.usage.usd:
        yield f"It was charged {count(info.usage.tokens, 'token')} and ${info.usage.usd:.4f}."

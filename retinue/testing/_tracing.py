"""Following users' turns in a simulation, to name the line behind a failure."""

import asyncio
import functools
import inspect
import linecache
import os
import re
import sys
import sysconfig
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType
from typing import Any

import retinue
from retinue.actors.changes import edits
from retinue.actors.changes.watched import Watched
from retinue.actors.definition.agents import spec_of
from retinue.actors.replay import scheduler
from retinue.actors.replay.journal import Mismatch, OnOutcome, Operation
from retinue.actors.session.attempt import RunningAttempt
from retinue.actors.session.session import Session
from retinue.actors.steps.steps import Step
from retinue.actors.worker.worker import Worker
from retinue.model.codec import json_of
from retinue.model.objects.shapes import contents_of
from retinue.patches.on_asyncio import running_loop
from retinue.protocol.session_commands import End, Record
from retinue.protocol.values import Entry, MemoryChange
from retinue.testing._rehearsal import rehearsal, rehearse

_NOT_THE_USERS = (
    *(os.path.dirname(each.__file__ or "") + os.sep for each in (retinue, retinue.actors)),
    *(sysconfig.get_path(each) for each in ("stdlib", "purelib")),
)
_TIMESTAMP = re.compile(r'"timestamp":"[^"]*"')  # pydantic-ai stamps its messages by the clock.
_PARTS = ("ending", "result", "change to ctx.state", "addition to ctx.history")
_ADVICE = (
    "Whatever may differ between two runs, such as the time, a random number or a global, belongs "
    "in a step. Or use ctx.now(), ctx.uuid() and ctx.random."
)


@dataclass(frozen=True)
class SourceLine:
    file: str
    number: int

    def __str__(self) -> str:
        return f"{self.file}:{self.number}: {linecache.getline(self.file, self.number).strip()}"


@dataclass(frozen=True)
class StepSite:
    """The steps of one name that one line makes."""

    name: str
    call: SourceLine
    definition: SourceLine | None

    def __str__(self) -> str:
        defined = f"\n  defined at {self.definition}" if self.definition else ""
        return f"  called at {self.call}{defined}"


class Tracer:
    """`on_mismatch` gets a report when a turn, replayed as it ends, makes other calls."""

    def __init__(self, doubled: StepSite | None, on_mismatch: Callable[[str], None]) -> None:
        self.doubled = doubled
        self.repeatable: dict[StepSite, None] = {}
        self.runs: Counter[tuple[StepSite, str, int]] = Counter()
        self._on_mismatch = on_mismatch
        self._first_lines: dict[tuple[str, int], dict[str, SourceLine]] = {}

    def follow(self, worker: Worker) -> None:
        worker.on_session = self._follow_session

    def _follow_session(self, session: Session) -> None:
        session.on_end = _Trace(self, session.attempt).rehearse

    def note_call(self, attempt: RunningAttempt, number: int, call: str, line: SourceLine) -> None:
        self._first_lines.setdefault((attempt.key, number), {}).setdefault(call, line)

    def report(self, attempt: RunningAttempt, entry: Entry, mismatch: Mismatch) -> None:
        calls = self._first_lines.get((attempt.key, entry.operation), {})
        lines = [
            f"  {'the first run' if call == entry.call else 'the replay'} at {line}"
            for call, line in calls.items()
        ]
        what = mismatch.what
        self._on_mismatch(
            f"A turn of {attempt.start.agent} is not deterministic. {what}.\n"
            + "\n".join(lines)
            + f"\n{_ADVICE}"
        )

    def compare(self, attempt: RunningAttempt, first: End, replayed: End) -> None:
        """Report a replay that made the same calls, and yet ended in another way."""
        if (difference := _difference(first, replayed)) is None:
            return
        agent = spec_of(attempt.registry.agents[attempt.start.agent])
        self._on_mismatch(
            f"A turn of {agent.name} is not deterministic. {difference}\n  defined at "
            f"{_definition(agent.function)}\n{_ADVICE}"
        )


def _difference(first: End, replayed: End) -> str | None:
    for what, one, other in zip(_PARTS, _parts_of(first), _parts_of(replayed), strict=True):
        if one != other:
            return f"Its {what} was {one!s:.200}, and in a replay {other!s:.200}."
    return None


def _parts_of(end: End) -> tuple[Any, ...]:
    """An exception counts by its class, since its message may hold an address."""
    ending = f"{end.ending.status} {(end.ending.error or '').partition(':')[0]}".strip()
    memory = end.memory or MemoryChange({}, [], False)
    history = [_TIMESTAMP.sub("", each) for each in memory.history]
    return ending, end.payload and json_of(end.payload), memory.state, history


class _Trace:
    """Of one run of one turn."""

    def __init__(self, tracer: Tracer, attempt: RunningAttempt) -> None:
        self._tracer, self._attempt = tracer, attempt
        self._entries: list[Entry] = []
        self._births: dict[asyncio.Task[Any] | None, SourceLine] = {}
        journal: Any = attempt.journal
        journal.submit = functools.partial(self._submit, journal.submit)
        journal.feed = functools.partial(self._feed, journal.feed)
        journal.loop.create_task = functools.partial(self._create_task, journal.loop.create_task)

    def rehearse(self, first: End) -> None:
        """Replay the turn, which has just ended so."""
        attempt = self._attempt
        if attempt.journal.reuse is not None:  # It was fed only a part of its journal.
            return
        again = rehearsal(attempt.start, attempt.services, attempt.memory.before, self._entries)
        again.config = attempt.config
        _Trace(self._tracer, again)
        if isinstance(replayed := rehearse(again), End) and not attempt.is_cancelled:
            self._tracer.compare(attempt, first, replayed)

    def _line(self) -> SourceLine:
        """The user's innermost. In a task that has none, as under `gather`, where that was made."""
        frame: FrameType | None = sys._getframe()
        while frame is not None and frame.f_code is not scheduler.TurnLoop.settle.__code__:
            if not frame.f_code.co_filename.startswith(_NOT_THE_USERS):
                return SourceLine(frame.f_code.co_filename, frame.f_lineno)
            frame = frame.f_back
        born = self._births.get(asyncio.current_task(self._attempt.journal.loop))
        agent = spec_of(self._attempt.registry.agents[self._attempt.start.agent])
        return born or _definition(agent.function) or SourceLine("?", 0)

    def _create_task(self, create: Any, coroutine: Any, **options: Any) -> Any:
        task = create(coroutine, **options)
        if running_loop() is self._attempt.journal.loop:
            self._births[task] = self._line()
        return task

    def _submit(
        self, submit: Any, call: str, command: Any, on_outcome: OnOutcome, job: Any = None
    ) -> Operation:
        line, number = self._line(), self._attempt.journal.next_number
        self._tracer.note_call(self._attempt, number, call, line)
        if isinstance(job, Step) and job.hooked and not job.once:
            site = StepSite(job.name, line, _definition(job.function))
            job = _Counted(self._tracer, site, number, job)
        operation: Operation = submit(call, command, on_outcome, job)
        return operation

    def _feed(self, feed: Callable[[Entry], bool], entry: Entry) -> bool:
        self._entries.append(entry)
        try:
            return feed(entry)
        except Mismatch as mismatch:
            self._tracer.report(self._attempt, entry, mismatch)
            raise


class _Counted:
    """A step whose runs are counted. At the doubled site, its first outcome is dropped."""

    def __init__(self, tracer: Tracer, site: StepSite, number: int, step: Step) -> None:
        self.once, self.limiter, self.context = step.once, step.limiter, step.context
        self._tracer, self._site, self._number, self._step = tracer, site, number, step

    async def run(self) -> Record:
        tracer, task = self._tracer, asyncio.current_task()
        tracer.repeatable[self._site] = None
        tracer.runs[self._site, self._step.key, self._number] += 1
        is_doubled, watch = self._site == tracer.doubled, self._watch()
        before = [(each.value, contents_of(each.value)) for each in watch if is_doubled]
        record = await self._step.run()
        is_cancelled = task is not None and task.cancelling()
        if is_doubled and record.kind == "value" and not is_cancelled:
            # A crash would take the turn's objects with it, and the replay would make them anew.
            for value, contents in before:
                edits.make(value, edits.edits_between(contents_of(value), contents), contents)
            return await self._step.run()
        return record

    def _watch(self) -> list[Watched]:
        watch = None if self._step.this_try is None else self._step.this_try.watch
        return [] if watch is None else [each for each in watch.held if each.checksum is None]


def _definition(function: Any) -> SourceLine | None:
    while isinstance(function, functools.partial):
        function = function.func
    code = getattr(inspect.unwrap(function), "__code__", None)
    return None if code is None else SourceLine(code.co_filename, code.co_firstlineno)

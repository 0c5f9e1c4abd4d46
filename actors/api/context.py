"""`Context`: all that agent code can do. Each call checks its arguments and hands on."""

from __future__ import annotations

import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any, Literal, NoReturn, TypeVar, TypeVarTuple, Unpack, cast, overload
from uuid import UUID

from retinue.actors.api import children, passes, questions, sayings
from retinue.actors.api.children import ChildOptions, Group
from retinue.actors.api.handles import TurnHandle
from retinue.actors.api.host import ContextHost
from retinue.actors.api.workspaces import Workspace
from retinue.actors.definition.agents import Agent
from retinue.actors.steps import calls, steps
from retinue.actors.steps.commands import Exec, Word
from retinue.model.codec import PLAIN, encode, from_json
from retinue.model.digest import canonical, digest
from retinue.model.errors import InvalidArgument, InvalidCall
from retinue.model.handles import Handle
from retinue.model.ids import derived_id, report_id
from retinue.model.items import Decision, File
from retinue.model.messages import Mail, Notice, Process
from retinue.model.schedules import CatchUp, Schedule
from retinue.model.sessions import Completion, Execution, Receipt
from retinue.model.text import brief, check_name
from retinue.protocol import session_commands as commands
from retinue.protocol.arguments import (
    check_choice,
    check_count,
    check_number,
    check_seconds,
    check_type,
)
from retinue.protocol.due_times import check_due_times
from retinue.protocol.schedules import (
    ChangeSchedule,
    ListSchedules,
    check_schedule_id,
    plan_messages,
)
from retinue.protocol.values import GroupRule

In = TypeVar("In")
Out = TypeVar("Out")
Arguments = TypeVarTuple("Arguments")
Strategy = Literal["one_for_one", "one_for_all", "rest_for_one"]


class Context:
    """The `ctx` that an agent is given. Its calls are recorded, so that they survive a crash."""

    __slots__ = ("_groups", "_host", "_input", "_random", "_time_read", "_uuids")

    def __init__(self, host: ContextHost, input: Any = None) -> None:
        self._host = host
        self._input = input
        self._groups = 0
        self._uuids = 0
        self._random: Random | None = None
        self._time_read: float | None = None

    @property
    def input(self) -> Any:
        """The delegate's input: the same object that its function was called with."""
        if self._host.start.messages is not None:
            raise InvalidCall("A conversation has no ctx.input. Its messages are in its `turn`.")
        return self._input

    @property
    def random(self) -> Random:
        """A random generator that gives the same values in a replay. Do not use it for secrets."""
        host = self._in_turn("ctx.random")
        if self._random is None:
            self._random = Random(self._seed(host, "random"))
        return self._random

    def uuid(self) -> UUID:
        """A new random UUID. A replay gets the same one."""
        host = self._in_turn("ctx.uuid")
        self._uuids += 1
        return UUID(bytes=self._seed(host, f"uuid {self._uuids}")[:16], version=4)

    @staticmethod
    def _seed(host: ContextHost, purpose: str) -> bytes:
        start = host.start
        return hashlib.sha256(f"{purpose}:{host.key}:{start.nonce}:{host.id}".encode()).digest()

    @property
    def execution(self) -> Execution:
        """This session's identity: its id, its agent and its ancestors."""
        return self._host.execution

    @property
    def config(self) -> dict[str, Any]:
        """What the context adapter prepared for this session. It is never stored."""
        return self._host.config

    @property
    def workspace(self) -> Workspace:
        """This session's workspace: the one that the context adapter named, or else its own."""
        return Workspace(self._host)

    @property
    def state(self) -> dict[str, Any]:
        """A dict that is committed when the turn returns. Values come back as plain JSON."""
        return self._in_turn("ctx.state").memory.state

    @property
    def history(self) -> list[Any]:
        """An append-only list that is committed when the turn returns."""
        return self._in_turn("ctx.history").memory.history

    async def compact(self, new_history: Iterable[Any]) -> None:
        """Replace `ctx.history`. The change is committed when the turn returns."""
        if isinstance(new_history, str | bytes | Mapping) or not isinstance(new_history, Iterable):
            raise InvalidArgument(f"ctx.compact takes a list, not {brief(new_history)}.")
        host, items = self._in_turn("ctx.compact"), list(new_history)
        await steps.announce(host, "before_compact")
        host.memory.compact(items)
        await steps.announce(host, "after_compact")

    @overload
    async def step(
        self,
        fn: Callable[[*Arguments], Awaitable[Out]],
        *args: *Arguments,
        **options: Unpack[calls.StepOptions],
    ) -> Out: ...
    @overload
    async def step(
        self,
        fn: Callable[[*Arguments], Out],
        *args: *Arguments,
        **options: Unpack[calls.StepOptions],
    ) -> Out: ...
    async def step(
        self,
        fn: Callable[..., Any],
        *args: *Arguments,
        **options: Unpack[calls.StepOptions],
    ) -> Any:
        """Run `fn(*args)` and record its result or exception, so that a replay does not run it.

        A plain function runs in a thread. If a crash interrupts a step, it runs again.

        - `once`: after such a crash, raise `OutcomeUnknown` and do not run it again.
        - `retry`: a `Retry`, for when the function raises.
        - `timeout`: the seconds that each try may take.
        - `limiter`: the name of one of `Limits.limiters` to wait at.
        - `name`: the step's name in the journal. By default, the function's.
        - `keep_changes`: False does not record what the step changes in the objects that it is
          given.
        """
        return await calls.perform(steps.Step, self._in_turn("ctx.step"), fn, args, options)

    async def exec(
        self,
        argv: Sequence[Word],
        *,
        cwd: Word | None = None,
        env: Mapping[str, str] | None = None,
        timeout: float | None = None,
        background: bool = False,
        background_after: float | None = None,
    ) -> Process:
        """Run a command, at most once. `env` adds to the worker's, and is never stored.

        In the background, from the start or after `background_after` seconds, this returns a
        running `Process`, and its end comes as a `Notice`.
        """
        host = self._in_turn("ctx.exec")
        if timeout is not None:
            timeout = check_seconds("timeout", timeout, positive=True)
        if background_after is not None:
            background_after = check_seconds("background_after", background_after)
        step = Exec(host, argv, cwd, env, timeout, 0 if background else background_after)
        return cast(Process, await step.perform((step.line.argv, step.line.cwd)))

    @overload
    def spawn(
        self,
        agent: Agent[In, Out],
        input: In,
        *,
        label: str | None = None,
        background: bool = False,
        **options: Unpack[ChildOptions],
    ) -> Handle[Out]: ...
    @overload
    def spawn(
        self,
        agent: Agent[None, Out],
        *,
        label: str | None = None,
        background: bool = False,
        **options: Unpack[ChildOptions],
    ) -> Handle[Out]: ...
    @overload
    def spawn(
        self,
        agent: str,
        input: Any = None,
        *,
        label: str | None = None,
        background: bool = False,
        **options: Unpack[ChildOptions],
    ) -> Handle[Any]: ...
    def spawn(
        self,
        agent: Agent[Any, Any] | str,
        input: Any = None,
        *,
        label: str | None = None,
        background: bool = False,
        **options: Unpack[ChildOptions],
    ) -> Handle[Any]:
        """Start a child, and return its handle at once.

        A background child outlives a conversation's turn, and its completion comes as mail unless
        it is awaited. `timeout`, `restart` and `budget` replace the agent's own. `continues` is a
        finished child's id: the new one starts with its state and history. `tags` are added to
        those that it inherits, and `app.sessions` finds it by them.
        """
        background = check_type("background", background, bool)
        return children.spawn(self._host, agent, input, label, options, background=background)

    def map(
        self,
        agent: Agent[In, Out],
        inputs: Iterable[In],
        *,
        concurrency: int | None = None,
        label: Callable[[In], str] | None = None,
        **options: Unpack[ChildOptions],
    ) -> AsyncIterator[Completion[Out]]:
        """Spawn a child for each input, lazily, and yield each completion as it comes.

        Each has the `index` of its input. `concurrency` is 500 unless given.
        """
        host = self._in_turn("ctx.map")
        width = 500 if concurrency is None else check_count("concurrency", concurrency, least=1)
        if label is not None and not callable(label):
            raise InvalidArgument(f"label must be a function of the input, not {brief(label)}.")

        def start(input: In) -> TurnHandle[Out]:
            return children.spawn(host, agent, input, label(input) if label else None, options)

        return children.Map(host, start, inputs, width)

    def group(
        self, strategy: Strategy = "one_for_one", max_restarts: int = 3, within: float = 60
    ) -> Group:
        """Supervise children together. Past `max_restarts`, the block raises `Escalated`."""
        host = self._in_turn("ctx.group")
        self._groups += 1
        rule = GroupRule(
            f"{derived_id('group', host.key, host.journal.next_number)}_{self._groups}",
            check_choice("strategy", strategy, ("one_for_one", "one_for_all", "rest_for_one")),
            check_count("max_restarts", max_restarts),
            check_seconds("within", within, positive=True),
        )
        return Group(host, rule)

    def session(self, session_id: str) -> Handle[Any]:
        """Return the handle of a descendant, such as a background child of an earlier turn."""
        return TurnHandle(self._host, check_type("A session's id", session_id, str))

    async def hand_off(self, work: Process | Handle[Any]) -> None:
        """Give a background process or child to this session's parent."""
        host = self._in_turn("ctx.hand_off")
        if not isinstance(work, Process | Handle):
            raise InvalidArgument(f"ctx.hand_off takes a Process or a Handle, not {brief(work)}.")
        await host.journal.perform(f"hand_off {work.id}", commands.HandOff(work.id))
        host.mailbox.forget(report_id(work.id))

    async def take_steers(self) -> list[str]:
        """Return the steers that are queued for this session, and do not wait for any."""
        return await self._in_turn("ctx.take_steers").mailbox.take_steers()

    async def receive(self, timeout: float | None = None) -> Mail | Notice | Completion[Any]:
        """Wait for the next mail, notice or background completion, or raise `TimeoutError`."""
        seconds = None if timeout is None else check_seconds("timeout", timeout)
        message = await self._in_turn("ctx.receive").mailbox.receive(seconds)
        return cast("Mail | Notice | Completion[Any]", message)

    async def send(self, session_id: str, payload: Any) -> Receipt:
        """Send mail to a session of the same tree. A full mailbox raises `Overloaded`."""
        return await self.session(session_id).send(payload)

    async def say(
        self, text: str, payload: Any = None, *, markdown: bool = False, files: Iterable[File] = ()
    ) -> None:
        """Send a message to the route of this conversation or run. It is stored until delivered.

        With `markdown`, a surface may render the text. `files` are stored and delivered with it.
        """
        await sayings.say(self._in_turn("ctx.say"), text, payload, markdown, files)

    async def approve(
        self,
        action: str,
        detail: Any = None,
        *,
        timeout: float | None = None,
        unattended: Literal["park", "refuse"] = "park",
    ) -> Decision:
        """Ask a person to approve exactly this action and detail, and wait for the decision.

        If no surface is attached to show the prompt, it waits for one. With `unattended="refuse"`,
        it is refused instead.
        """
        host = self._in_turn("ctx.approve")
        host.require("approvals")
        action = check_name("The action", action)
        payload = encode(PLAIN, detail, what="The detail", limit=host.max_payload_bytes)
        shown = canonical((action, from_json(payload)))
        command = commands.Approve(
            derived_id("g", host.key, host.journal.next_number),
            action,
            payload,
            hashlib.sha256(shown.encode()).hexdigest()[:32],  # A grant rests on it.
            None if timeout is None else check_seconds("timeout", timeout, positive=True),
            check_choice("unattended", unattended, ("park", "refuse")),
        )
        entry = await host.journal.perform(f"approve {action}({digest(detail)})", command)
        return Decision(*entry.data)

    @overload
    async def ask(self, question: str, *, timeout: float | None = None) -> str: ...
    @overload
    async def ask(
        self, question: str, answer_type: type[Out], *, timeout: float | None = None
    ) -> Out: ...
    @overload
    async def ask(
        self, question: str, answer_type: Any, *, timeout: float | None = None
    ) -> Any: ...
    async def ask(
        self, question: str, answer_type: Any = str, *, timeout: float | None = None
    ) -> Any:
        """Ask a person a question, and wait for the answer.

        `answer_type` is the answer's type, or a list of choices. Raises `NotAnswered` if the person
        declines, or at the timeout. No automatic approval or grant answers a question.
        """
        seconds = None if timeout is None else check_seconds("timeout", timeout, positive=True)
        return await questions.ask(self._in_turn("ctx.ask"), question, answer_type, seconds)

    async def schedule(
        self,
        id: str,
        text: str,
        *,
        cron: str | None = None,
        every: float | None = None,
        at: datetime | None = None,
        zone: str = "UTC",
        catch_up: CatchUp = "latest",
    ) -> Schedule:
        """Schedule a message, as `Route.schedule` does, on this work's route and as its principal.

        Work that a schedule started gets `Forbidden`, so that schedules cannot multiply.
        """
        journal = self._in_turn("ctx.schedule").journal
        command = plan_messages(id, text, check_due_times(cron, every, at, zone), catch_up, None)
        # As with a sleep, the time is no part of the call: code often takes it from a clock.
        call = f"schedule {command.id}({digest(text)})"
        asked_at = self._time_read or journal.loop.now
        entry = await journal.perform(call, command._replace(asked_at=asked_at))
        return Schedule(**entry.data)

    async def schedules(self) -> list[Schedule]:
        """The schedules that this work's principal has on its route, in the order of their ids."""
        entry = await self._in_turn("ctx.schedules").journal.perform("schedules", ListSchedules())
        return [Schedule(**each) for each in entry.data]

    async def unschedule(self, id: str) -> None:
        """Remove a schedule that `schedules()` lists. Raises `NotFound` if none has this id."""
        command = ChangeSchedule(check_schedule_id(id), "remove")
        await self._in_turn("ctx.unschedule").journal.perform(f"unschedule {command.id}", command)

    def emit(self, payload: Any) -> None:
        """Stream a value to whoever listens on the route. It is not stored or replayed."""
        self._in_turn("ctx.emit").emit(payload)

    def progress(self, done: float, total: float | None = None) -> None:
        """Report progress, which `Info` and the live tree show. A report may be lost."""
        check_number("done", done)
        if total is not None:
            check_number("total", total)
        self._in_turn("ctx.progress").progress = commands.Progress(done, total)

    async def sleep(self, seconds: float) -> None:
        """Wait by the wall clock. A crash neither shortens nor restarts the wait."""
        await self._in_turn("ctx.sleep").journal.sleep(check_seconds("The time to sleep", seconds))

    async def now(self) -> float:
        """Return the time, in seconds since 1970. A replay gets the same value."""
        entry = await self._in_turn("ctx.now").journal.perform("now", commands.ReadClock())
        self._time_read = float(entry.data)
        return self._time_read

    async def continue_as_new(self, input: Any = None) -> NoReturn:
        """Start the agent's function again with this input and an empty journal. It never returns.

        The id, state, history, unread mail and steers, background work and budget carry over.
        It raises a `BaseException` that must not be caught, so `finally` blocks run.
        """
        passes.continue_as_new(self._in_turn("ctx.continue_as_new"), input)

    async def patched(self, name: str) -> bool:
        """Guard a change of code: `if await ctx.patched("name"):` new code, `else:` old code.

        It returns False in a turn that got past this point under the old code, and otherwise True.
        """
        return self._in_turn("ctx.patched").journal.patched(check_name("A patch's name", name))

    async def charge(self, tokens: int = 0, usd: float = 0) -> None:
        """Add to the usage of this session and of every session above it."""
        charge = commands.Charge(check_count("tokens", tokens), check_number("usd", usd))
        await self._in_turn("ctx.charge").journal.perform(f"charge({digest(charge)})", charge)

    def _in_turn(self, what: str) -> ContextHost:
        self._host.check_in_turn(what)
        return self._host

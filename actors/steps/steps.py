"""Steps: running a function outside the turn, and giving the turn its recorded outcome."""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from retinue.actors.changes.notes import Given, Try
from retinue.actors.errors import blocks, exception_records, tracebacks
from retinue.actors.errors.causes import caused_at
from retinue.actors.replay import output
from retinue.actors.replay.journal import Mismatch
from retinue.actors.replay.past_steps import Traits
from retinue.actors.replay.reuse import Reuse
from retinue.actors.replay.scope import STEP, CurrentStep, MissingLifespan
from retinue.actors.steps import hooks
from retinue.actors.steps.host import StepHost
from retinue.model.adapters import HookEvent, HookKind
from retinue.model.codec import PLAIN, Codec, DoesNotFit, encode
from retinue.model.digest import digest
from retinue.model.errors import RetryAfter
from retinue.model.ids import derived_id
from retinue.model.objects.shapes import attributes_of
from retinue.policies import Retry
from retinue.policies.retry import delay_of
from retinue.protocol.session_commands import Record
from retinue.protocol.tasks import awaited
from retinue.protocol.values import Entry, EntryKind

_VALUE, _ERROR = EntryKind.VALUE.value, EntryKind.ERROR.value


class _FromThread(Exception):
    """Carries an exception that would mean something else inside a coroutine."""


@dataclass(slots=True)
class Step:
    """One call of `ctx.step`. Each try at it is an operation of its own, under one key."""

    has_span: ClassVar[bool] = True  # Unless the library that made it has one for it.

    host: StepHost
    name: str
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    codec: Codec
    retry: Retry | None = None
    timeout: float | None = None
    once: bool = False
    limiter: str | None = None
    hooked: bool = True  # The steps that Retinue makes for itself are none of the hooks' business.
    given: Given | None = None  # What users' code gets from the turn, and may change.
    key: str = ""
    this_try: Try | None = None
    first_outcome_at: int | None = None  # The position of that entry.
    context: contextvars.Context = field(default_factory=contextvars.copy_context)

    async def perform(self, identity: Any) -> Any:
        """Run the step from its turn, with retries. A replay must give the same `identity`."""
        journal = self.host.journal
        call = call_of(self.name, identity)
        if journal.reuse is None:
            self._take_key(derived_id("k", self.host.key, journal.next_number))
        if self.once and self.given is not None:  # Once it has begun, it cannot wait for one.
            self.host.require("lifespan")
        failures = 0
        while True:
            try:
                entry = await self._try(call)
            except Mismatch as mismatch:
                await self.host.block_on_mismatch(mismatch)
            call = entry.call
            if self.first_outcome_at is None:
                self.first_outcome_at = entry.position
            if entry.kind == _VALUE:
                return await self._decode(entry.payload or "")
            if (pause := entry.data.get("retry_after")) is None:
                failures += 1
                if not (self.retry and entry.data.get("retry") and failures < self.retry.attempts):
                    raise caused_at(
                        exception_records.from_record(entry.data), self.first_outcome_at
                    )
                pause = delay_of(self.retry, failures, self.key)
            await journal.sleep(pause)

    async def _try(self, call: str) -> Entry:
        host = self.host
        if self.given is None or host.journal.is_closed:
            if host.journal.reuse is not None:
                call = self._pair(host.journal.reuse, call, Traits({}))
            return await host.journal.outcome(call, None, self)
        begun = self.this_try = host.notes.begin(self.name, call, self.given)
        if host.journal.reuse is not None:
            traits = host.notes.traits_of(begun, self.given)
            begun.call = self._pair(host.journal.reuse, begun.call, traits)
        try:
            return await host.journal.outcome(begun.call, None, self)
        except asyncio.CancelledError:
            if not host.journal.is_closed and (record := host.notes.give_up(begun)):
                host.send(record, begun.number, begun.call)
            raise
        finally:
            host.notes.end(begun)

    def _take_key(self, key: str) -> None:
        self.key = key
        self.context.run(STEP.set, CurrentStep(self.host, key))

    def _pair(self, reuse: Reuse, call: str, traits: Traits) -> str:
        """After a cut, take the key of the same step from before. Returns the call to journal."""
        stem, call = reuse.step_for(self.host.journal.next_number, call, traits, once=self.once)
        if not self.key:
            self._take_key(f"k_{stem}")
        return call

    async def _decode(self, payload: str) -> Any:
        try:
            return self.codec.decode(payload)
        except DoesNotFit as misfit:
            await self.host.block(
                blocks.for_misfit(f"The recorded result of the step {self.name}", misfit)
            )

    async def run(self) -> Record:
        """Run one try, on the worker's real loop and in `self.context`, and return its record.

        However it ends, there is a record, or the turn would wait for ever. That of a step that
        the turn no longer wants is dropped by its caller.
        """
        if self.this_try is not None:
            self.this_try.is_running = True
        if not (self.hooked and self.host.hooks):
            return await self._run()
        try:
            await hooks.consult(self.host.hooks, self._event("before_step"))
        except (Exception, SystemExit, asyncio.CancelledError) as veto:
            return Record(_ERROR, self._describe(veto), None)
        record = await self._run()
        with contextlib.suppress(asyncio.CancelledError):
            await hooks.notify(self.host.hooks, self._event("after_step"))
        return record

    def _event(self, kind: HookKind) -> HookEvent:
        return HookEvent(kind, self.host.execution, self.name)

    async def _run(self) -> Record:
        task = asyncio.current_task()
        try:
            if self.timeout is None:
                return await self.attempt()
            return await self._attempt_in_time(self.timeout)
        except _FromThread as carrier:
            return await self._failure(carrier.args[0])
        except BaseException as error:
            is_collected = task is not None and asyncio.current_task(task.get_loop()) is not task
            if is_collected or tracebacks.may_be_ctrl_c(error):
                raise
            return await self._failure(error)
        finally:
            output.flush()

    async def _attempt_in_time(self, seconds: float) -> Record:
        try:
            async with asyncio.timeout(seconds) as deadline:
                return await self.attempt()
        except TimeoutError:
            if deadline.expired():
                raise TimeoutError(f"The step {self.name} took more than {seconds:g} s.") from None
            raise

    async def attempt(self) -> Record:
        return self.record(await self.invoke(*self.arguments))

    async def invoke(self, *arguments: Any) -> Any:
        if inspect.iscoroutinefunction(self.function):
            return await self.function(*arguments)
        return await awaited(await self._in_thread(arguments))  # A lambda may give a coroutine.

    def record(self, result: Any) -> Record:
        return Record(_VALUE, None, self.encode(result))

    def encode(self, result: Any) -> str:
        what, limit = f"The result of the step {self.name}", self.host.max_payload_bytes
        return encode(self.codec, result, what=what, limit=limit, code="invalid_result")

    async def _in_thread(self, arguments: tuple[Any, ...]) -> Any:
        loop, context = asyncio.get_running_loop(), contextvars.copy_context()
        threads = self.host.threads
        result, error = await loop.run_in_executor(
            threads, context.run, self._call_catching, arguments
        )
        if error is not None:
            kind = type(error)
            is_plain = issubclass(kind, Exception) and not issubclass(kind, StopIteration)
            raise error if is_plain else _FromThread(error)
        return result

    def _call_catching(self, arguments: tuple[Any, ...]) -> tuple[Any, BaseException | None]:
        try:
            return self.function(*arguments), None
        except BaseException as error:  # A future would choke on some, such as StopIteration.
            return None, error
        finally:
            output.flush()

    async def _failure(self, error: BaseException) -> Record:
        kind, host = type(error), self.host  # `isinstance` would run the error's own code.
        if any(type(each) is MissingLifespan for each in (error, *tracebacks.members_of(error))):
            await host.block(blocks.for_missing("lifespan"))
        seconds = attributes_of(error).get("seconds") if issubclass(kind, RetryAfter) else None
        if type(seconds) is float:
            return Record(_ERROR, {"retry_after": seconds}, None, seconds)
        data = self._describe(error)
        if self.retry is not None and issubclass(kind, self.retry.on):
            data["retry"] = True
        return Record(_ERROR, data, None)

    def _describe(self, error: BaseException) -> dict[str, Any]:
        host = self.host
        return exception_records.to_record(error, lambda part: host.outside.is_private(part))


def call_of(name: str, identity: Any) -> str:
    """How the journal names a step."""
    return f"step {name}({digest(identity)})"


async def announce(host: StepHost, kind: HookKind) -> None:
    """Call hooks from a turn. It is a step even with none, so adding one breaks no replay."""
    event = HookEvent(kind, host.execution, host.execution.agent)
    await Step(host, kind, hooks.notify, (host.hooks, event), PLAIN, hooked=False).perform(())

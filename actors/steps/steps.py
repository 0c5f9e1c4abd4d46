"""Steps: running a function outside the turn, and giving the turn its recorded outcome."""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import functools
import inspect
import types
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, TypedDict, get_type_hints

from retinue.actors.changes.notes import Given, Try
from retinue.actors.definition.agents import Agent
from retinue.actors.errors import exception_records, setups, tracebacks
from retinue.actors.replay import output
from retinue.actors.replay.journal import Mismatch
from retinue.actors.replay.scope import STEP, CurrentStep, MissingLifespan
from retinue.actors.steps import hooks
from retinue.model.adapters import HookKind
from retinue.model.codec import PLAIN, UNTYPED, Codec, Misfit, encode
from retinue.model.digest import digest
from retinue.model.errors import InvalidArgument, RetryAfter
from retinue.model.ids import derived_id
from retinue.model.objects.shapes import attributes_of
from retinue.model.text import brief, check_name, storable
from retinue.model.warnings import warn_once
from retinue.policies import Retry
from retinue.policies.retry import delay_of
from retinue.protocol.arguments import check_seconds, check_type
from retinue.protocol.session_commands import Record
from retinue.protocol.tasks import awaited
from retinue.protocol.values import Entry, EntryKind

if TYPE_CHECKING:
    from retinue.actors.session.session import Session

_VALUE, _ERROR = EntryKind.VALUE.value, EntryKind.ERROR.value


class _FromThread(Exception):
    """Carries an exception that would mean something else inside a coroutine."""


@dataclass(slots=True)
class Step:
    """One call of `ctx.step`. Each try at it is an operation of its own, under one key."""

    has_span: ClassVar[bool] = True  # Unless the library that made it has one for it.

    session: Session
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
    context: contextvars.Context = field(default_factory=contextvars.copy_context)

    async def perform(self, identity: Any) -> Any:
        """In the turn. `identity` is what must be the same for a replay to get this outcome."""
        journal = self.session.journal
        call = f"step {self.name}({digest(identity)})"
        self.key = derived_id("k", self.session.key, journal.next_number)
        self.context.run(STEP.set, CurrentStep(self.session, self.key))
        if self.once and self.given is not None:  # Once it has begun, it cannot wait for one.
            self.session.require("lifespan")
        failures = 0
        while True:
            try:
                entry = await self._try(call)
            except Mismatch as mismatch:
                self.session.note_mismatch(mismatch)
                await self.session.halt()
            call = entry.call
            if entry.kind == _VALUE:
                return await self._decode(entry.payload or "")
            if (pause := entry.data.get("retry_after")) is None:
                failures += 1
                if not (self.retry and entry.data.get("retry") and failures < self.retry.attempts):
                    raise exception_records.from_record(entry.data)
                pause = delay_of(self.retry, failures, self.key)
            await self.session.sleep(pause)

    async def _try(self, call: str) -> Entry:
        session = self.session
        if self.given is None or session.journal.is_closed:
            return await session.journal.outcome(call, None, self)
        begun = self.this_try = session.notes.begin(self.name, call, self.given)
        try:
            return await session.journal.outcome(begun.call, None, self)
        except asyncio.CancelledError:
            if not session.journal.is_closed and (record := session.notes.give_up(begun)):
                session.send(record, begun.number, begun.call)
            raise
        finally:
            session.notes.end(begun)

    async def _decode(self, payload: str) -> Any:
        try:
            return self.codec.decode(payload)
        except Misfit as misfit:
            await self.session.misfit(f"The recorded result of the step {self.name}", misfit)

    async def run(self) -> Record:
        """On the worker's real loop, in `self.context`.

        However it ends, there is a record, or the turn would wait for ever. That of a step that
        the turn no longer wants is dropped by its caller.
        """
        if self.this_try is not None:
            self.this_try.is_running = True
        if not (self.hooked and self.session.host.code.hooks):
            return await self._run()
        try:
            await hooks.consult(self.session, "before_step", self.name)
        except (Exception, SystemExit, asyncio.CancelledError) as veto:
            return Record(_ERROR, self._describe(veto), None)
        record = await self._run()
        with contextlib.suppress(asyncio.CancelledError):
            await hooks.notify(self.session, "after_step", self.name)
        return record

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
        what, limit = f"The result of the step {self.name}", self.session.max_payload_bytes
        return encode(self.codec, result, what=what, limit=limit, code="invalid_result")

    async def _in_thread(self, arguments: tuple[Any, ...]) -> Any:
        loop, context = asyncio.get_running_loop(), contextvars.copy_context()
        threads = self.session.host.threads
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
        kind, session = type(error), self.session  # `isinstance` would run the error's own code.
        if any(type(each) is MissingLifespan for each in (error, *tracebacks.members_of(error))):
            session.block_soon(setups.block_for("lifespan"))
            session.host.wake(session)
            await session.halt()
        seconds = attributes_of(error).get("seconds") if issubclass(kind, RetryAfter) else None
        if type(seconds) is float:
            return Record(_ERROR, {"retry_after": seconds}, None, seconds)
        data = self._describe(error)
        if self.retry is not None and issubclass(kind, self.retry.on):
            data["retry"] = True
        return Record(_ERROR, data, None)

    def _describe(self, error: BaseException) -> dict[str, Any]:
        session = self.session
        return exception_records.to_record(error, lambda part: session.outside.is_private(part))


class StepOptions(TypedDict, total=False):
    name: str | None
    retry: Retry | None
    timeout: float | None
    once: bool
    limiter: str | None
    keep_changes: bool


def perform(
    kind: type[Step], session: Session, fn: Any, arguments: tuple[Any, ...], options: StepOptions
) -> Coroutine[Any, Any, Any]:
    """Check a user's call, and make its step."""
    step = kind(session, name_of(fn, options.get("name")), fn, arguments, codec_of(fn))
    if options:
        if unknown := options.keys() - StepOptions.__annotations__.keys():
            raise InvalidArgument(
                f"A step has no option {min(unknown)!r}. For a keyword argument of the function, "
                "use functools.partial."
            )
        if (retry := options.get("retry")) is not None:
            step.retry = check_type("retry", retry, Retry)
        if (timeout := options.get("timeout")) is not None:
            step.timeout = check_seconds("timeout", timeout, positive=True)
        if (limiter := options.get("limiter")) is not None:
            step.limiter = check_name("limiter", limiter)
        step.once = check_type("once", options.get("once", False), bool)
        _warn_of_namesakes(step, options)
    keeps_changes = check_type("keep_changes", options.get("keep_changes", True), bool)
    step.given = Given(fn, arguments, keeps_changes=keeps_changes)
    return step.perform(identity_of(fn, arguments))


def _warn_of_namesakes(step: Step, options: StepOptions) -> None:
    """An option that is also a parameter of the function was most likely meant for that."""
    function = step.function
    is_plain = type(function) is types.FunctionType and not hasattr(function, "__wrapped__")
    if is_plain and options.keys().isdisjoint(function.__code__.co_varnames):
        return  # The usual case, which needs no signature.
    try:
        signature = inspect.signature(function)
        bound = signature.bind_partial(*step.arguments).arguments
    except (TypeError, ValueError):
        return
    given = {*bound, *getattr(function, "keywords", ())}
    for option in sorted(options.keys() & signature.parameters.keys() - given):
        line, name = step.session.line(), name_of(function, None)
        warn_once(
            (line, option),
            f"At {line}, {option}= is an option of the step, so {name} does not get it. To pass it "
            f"to {name}, write ctx.step(functools.partial({name}, {option}=...), ...).",
        )


async def announce(session: Session, kind: HookKind) -> None:
    """Call hooks from a turn. It is a step even with none, so adding one breaks no replay."""
    await Step(session, kind, hooks.notify, (session, kind), PLAIN, hooked=False).perform(())


def name_of(function: Any, name: str | None) -> str:
    if isinstance(function, Agent):
        raise InvalidArgument(f"{function.name} is an agent. Start it with ctx.spawn().")
    if not callable(function):
        if inspect.iscoroutine(function):
            function.close()
        raise InvalidArgument(
            f"ctx.step takes a function and then its arguments, not {brief(function)}. Write "
            "ctx.step(f, x), not ctx.step(f(x))."
        )
    if name is None:
        inner = function.func if isinstance(function, functools.partial) else function
        name = getattr(inner, "__name__", type(inner).__name__)
    return storable(str(name), 200)


def identity_of(function: Any, arguments: tuple[Any, ...]) -> Any:
    if isinstance(function, functools.partial):
        return [*function.args, *arguments], function.keywords
    return arguments


def codec_of(function: Any) -> Codec:
    """By the function's return annotation. Without one that pydantic knows, plain JSON."""
    while isinstance(function, functools.partial):
        function = function.func
    if isinstance(function, type):
        return _codec_for(function)
    annotation = getattr(function, "__annotations__", {}).get("return", Any)
    if annotation is Any:
        return UNTYPED
    if isinstance(annotation, str):
        annotation = _resolve(annotation, inspect.unwrap(function).__module__, function)
    try:
        return _codec_for(annotation)
    except TypeError:  # It cannot be hashed.
        return _codec_for.__wrapped__(annotation)


_resolved: dict[tuple[str, Any], Any] = {}


def _resolve(annotation: str, module: str, function: Any) -> Any:
    inner = inspect.unwrap(function)
    key = (annotation, getattr(inner, "__code__", module))
    if key not in _resolved:
        holder = type("_", (), {"__annotations__": {"return": annotation}})
        try:
            namespace = getattr(inner, "__globals__", {})
            _resolved[key] = get_type_hints(holder, namespace, {}, True)["return"]
        except Exception:
            _resolved[key] = Any
    return _resolved[key]


@functools.lru_cache(maxsize=1024)
def _codec_for(annotation: Any) -> Codec:
    try:
        return Codec(annotation)
    except Exception:
        return UNTYPED

"""Steps: running a function outside the turn, and giving the turn its recorded outcome."""

from __future__ import annotations

import asyncio
import contextvars
import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, get_type_hints

from retinue.actors import exceptions, output
from retinue.actors.agents import Agent
from retinue.actors.scope import STEP, CurrentStep
from retinue.model.codec import PLAIN, Codec, Misfit, encode
from retinue.model.digest import digest
from retinue.model.errors import InvalidArgument, RetryAfter
from retinue.model.ids import derived_id
from retinue.model.text import brief, storable
from retinue.policies import Retry
from retinue.protocol.session_commands import Record
from retinue.protocol.values import EntryKind

if TYPE_CHECKING:
    from retinue.actors.session import Session

_VALUE, _ERROR = EntryKind.VALUE.value, EntryKind.ERROR.value


@dataclass(slots=True)
class Step:
    """One call of `ctx.step`. Each try at it is an operation of its own, under one key."""

    session: Session
    name: str
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    codec: Codec
    retry: Retry | None = None
    timeout: float | None = None
    once: bool = False
    limiter: str | None = None
    key: str = ""
    context: contextvars.Context = field(default_factory=contextvars.copy_context)

    async def perform(self, identity: Any) -> Any:
        """In the turn. `identity` is what must be the same for a replay to get this outcome."""
        journal = self.session.journal
        call = f"step {self.name}({digest(identity)})"
        self.key = derived_id("k", self.session.key, journal.next_number)
        self.context.run(STEP.set, CurrentStep(self.session, self.key))
        failures = 0
        while True:
            entry = await journal.outcome(call, None, self)
            if entry.kind == _VALUE:
                return await self._decode(entry.payload or "")
            if (pause := entry.data.get("retry_after")) is None:
                failures += 1
                if not (self.retry and entry.data.get("retry") and failures < self.retry.attempts):
                    raise exceptions.from_record(entry.data)
                pause = self.retry.delay(failures, self.key)
            await self.session.sleep(pause)

    async def _decode(self, payload: str) -> Any:
        try:
            return self.codec.decode(payload)
        except Misfit as misfit:
            await self.session.misfit(f"The recorded result of the step {self.name}", misfit)

    async def run(self) -> Record:
        """On the worker's real loop, in `self.context`."""
        try:
            if self.timeout is None:
                return await self.attempt()
            return await self._attempt_in_time(self.timeout)
        except BaseException as error:
            task = asyncio.current_task()
            if isinstance(error, GeneratorExit | KeyboardInterrupt) or (task and task.cancelling()):
                raise
            return self._failure(error)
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
        if inspect.iscoroutinefunction(self.function):
            result = await self.function(*self.arguments)
        else:
            result = await self._in_thread()
            if inspect.isawaitable(result):  # A lambda around an async call.
                result = await result
        return Record(_VALUE, None, self.encode(result))

    def encode(self, result: Any) -> str:
        what, limit = f"The result of the step {self.name}", self.session.max_payload_bytes
        return encode(self.codec, result, what=what, limit=limit, code="invalid_result")

    async def _in_thread(self) -> Any:
        loop, context = asyncio.get_running_loop(), contextvars.copy_context()
        threads = self.session.host.threads
        result, error = await loop.run_in_executor(threads, context.run, self._call_catching)
        if error is not None:
            raise error
        return result

    def _call_catching(self) -> tuple[Any, BaseException | None]:
        try:
            return self.function(*self.arguments), None
        except BaseException as error:  # A future would choke on some, such as StopIteration.
            return None, error
        finally:
            output.flush()

    def _failure(self, error: BaseException) -> Record:
        if isinstance(error, RetryAfter):
            return Record(_ERROR, {"retry_after": error.seconds}, None, error.seconds)
        data = exceptions.to_record(error)
        if self.retry is not None and isinstance(error, self.retry.on):
            data["retry"] = True
        return Record(_ERROR, data, None)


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
        return PLAIN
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
        return PLAIN

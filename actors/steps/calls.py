"""A call of `ctx.step`: checking its function and options, and making its `Step`."""

import functools
import inspect
import types
from collections.abc import Coroutine
from typing import Any, TypedDict, get_type_hints

from retinue.actors.changes.notes import Given
from retinue.actors.definition.agents import Agent
from retinue.actors.steps.host import StepHost
from retinue.actors.steps.steps import Step
from retinue.model.codec import UNTYPED, Codec
from retinue.model.errors import InvalidArgument
from retinue.model.text import brief, check_name, storable
from retinue.model.warnings import warn_once
from retinue.policies import Retry
from retinue.protocol.arguments import check_seconds, check_type


class StepOptions(TypedDict, total=False):
    name: str | None
    retry: Retry | None
    timeout: float | None
    once: bool
    limiter: str | None
    keep_changes: bool


def perform(
    kind: type[Step], host: StepHost, fn: Any, arguments: tuple[Any, ...], options: StepOptions
) -> Coroutine[Any, Any, Any]:
    """Check a user's call, and make its step."""
    step = kind(host, name_of(fn, options.get("name")), fn, arguments, codec_of(fn))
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
        line, name = step.host.line(), name_of(function, None)
        warn_once(
            (line, option),
            f"At {line}, {option}= is an option of the step, so {name} does not get it. To pass it "
            f"to {name}, write ctx.step(functools.partial({name}, {option}=...), ...).",
        )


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
    """The codec for a step's result: by its return annotation, or else plain JSON."""
    while isinstance(function, functools.partial):
        function = function.func
    if isinstance(function, type):
        return codec_for(function, warns=True)
    annotation = getattr(function, "__annotations__", {}).get("return", Any)
    if annotation is Any:
        return UNTYPED
    if isinstance(annotation, str):
        annotation = _resolve(annotation, inspect.unwrap(function).__module__, function)
        if annotation is _UNREADABLE:
            return codec_for(Any)  # It has had its warning.
    return codec_for(annotation, warns=True)


def codec_for(annotation: Any, *, warns: bool = False) -> Codec:
    try:
        return _codec_for(annotation, warns)
    except TypeError:  # It cannot be hashed.
        return _codec_for.__wrapped__(annotation, warns)


_UNREADABLE = object()
_resolved: dict[tuple[str, Any], Any] = {}


def _resolve(annotation: str, module: str, function: Any) -> Any:
    inner = inspect.unwrap(function)
    key = (annotation, getattr(inner, "__code__", module))
    if key not in _resolved:
        holder = type("_", (), {"__annotations__": {"return": annotation}})
        try:
            namespace = getattr(inner, "__globals__", {})
            _resolved[key] = get_type_hints(holder, namespace, {}, True)["return"]
        except Exception as error:
            _resolved[key] = _UNREADABLE
            warn_once(
                key,
                f"The result of {name_of(function, None)} comes back as plain JSON, since its "
                f"annotation {annotation!r} cannot be read ({error}). Define or import that type "
                "at the top of its module.",
            )
    return _resolved[key]


@functools.lru_cache(maxsize=1024)
def _codec_for(annotation: Any, warns: bool) -> Codec:
    try:
        return Codec(annotation, warns)
    except Exception:
        return UNTYPED

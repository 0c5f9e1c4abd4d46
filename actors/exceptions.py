"""Users' exceptions as data: journaled, raised again, and shown without our frames.

Nothing here unpickles or imports what a store names: only an exception class that the process
already has is ever rebuilt.
"""

import asyncio
import concurrent.futures
import functools
import os
import threading
import traceback
from typing import Any

from retinue.model.errors import RetinueError, StepFailed, error_for
from retinue.model.text import storable

_MAX_MESSAGE_CHARS = 8_000
_MAX_TRACEBACK_CHARS = 32_000
_MAX_CHAIN = 10
_STEP_TRACE = "_retinue_step_trace"

_HERE = os.path.dirname(os.path.realpath(__file__))
_HIDDEN = {
    _HERE,
    os.path.dirname(os.path.realpath(error_for.__code__.co_filename)),
    os.path.dirname(os.path.realpath(asyncio.__file__)),
    os.path.dirname(os.path.realpath(concurrent.futures.__file__)),
}


def may_be_ctrl_c(error: BaseException) -> bool:
    """Only the main thread gets signals. Elsewhere, it is an exception that users' code raised."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    return isinstance(error, KeyboardInterrupt) and on_main_thread


def sentence(error: BaseException) -> str:
    try:
        text = str(error)
    except Exception:
        text = "(its message cannot be read)"
    name = type(error).__name__
    return storable(f"{name}: {text}" if text else name, _MAX_MESSAGE_CHARS)


def user_traceback(error: BaseException, depth: int = 0) -> str:
    """As Python prints it, with a step's frames below the agent's and none of ours between."""
    step_causes, step_frames = getattr(error, _STEP_TRACE, ("", ""))
    parts = [step_causes or _causes(error, depth)]
    if frames := _frames(error) + step_frames:
        parts += ["Traceback (most recent call last):\n", frames]
    parts += traceback.format_exception_only(error)
    if isinstance(error, BaseExceptionGroup) and depth < _MAX_CHAIN:
        for member in error.exceptions[:_MAX_CHAIN]:
            parts += ["\nOne of its exceptions:\n\n", user_traceback(member, depth + 1)]
    return storable("".join(parts), _MAX_TRACEBACK_CHARS)


def _causes(error: BaseException, depth: int) -> str:
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if cause is None or depth >= _MAX_CHAIN or isinstance(cause, asyncio.CancelledError):
        return ""
    link = "was the direct cause of" if error.__cause__ else "was being handled during"
    return f"{user_traceback(cause, depth + 1)}\nThe above exception {link} the following:\n\n"


def _frames(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    return "".join(traceback.format_list([each for each in frames if _is_shown(each.filename)]))


@functools.lru_cache(maxsize=1024)
def _is_shown(file: str) -> bool:
    return os.path.dirname(os.path.realpath(file)) not in _HIDDEN


def to_record(error: BaseException) -> dict[str, Any]:
    """What a step's exception is stored as. It is rebuilt here once, so every run agrees."""
    data: dict[str, Any] = {
        "code": "step_failed",
        "message": sentence(error),
        "trace": [_causes(error, 0), storable(_frames(error), _MAX_TRACEBACK_CHARS)],
    }
    if isinstance(error, Exception) and not isinstance(error, StopIteration):
        for recipe in _recipes(error):
            try:
                twin = _build(type(error), recipe)
                if type(twin) is type(error) and sentence(twin) == data["message"]:
                    return {**data, "class": _name_of(type(error)), "recipe": recipe}
            except Exception:
                continue
    return data


def from_record(data: dict[str, Any]) -> Exception:
    error: Exception
    if "trace" not in data:  # The supervisor refused the step.
        return error_for(data["code"], data["message"])
    try:
        error = _build(_find_class(data["class"]), data["recipe"])
    except Exception:
        error = StepFailed(data["message"])
    vars(error)[_STEP_TRACE] = data["trace"]
    return error


def _recipes(error: Exception) -> list[dict[str, Any]]:
    """Two ways to make it again: as its class says, and by filling in a bare instance."""
    recipes = []
    attributes = {}
    for name, value in vars(error).items():
        try:
            attributes[name] = _pack(value)
        except (TypeError, RecursionError):
            continue  # Such as an HTTP response. The type and the message are what handlers need.
    for call in (True, False):
        try:
            arguments = error.__reduce__()[1] if call else error.args
            recipes.append({"call": call, "args": _pack(list(arguments)), "attributes": attributes})
        except Exception:
            continue
    return recipes


def _build(kind: type[Exception], recipe: dict[str, Any]) -> Exception:
    arguments = _unpack(recipe["args"])
    if recipe["call"]:
        error = kind(*arguments)
    else:
        error = kind.__new__(kind)
        error.args = tuple(arguments)
    vars(error).update({name: _unpack(value) for name, value in recipe["attributes"].items()})
    return error


def _pack(value: Any, depth: int = 0) -> Any:
    kind = type(value)
    if depth > _MAX_CHAIN or (kind in (str, bytes, list, tuple, dict) and len(value) > 1 << 20):
        raise TypeError("too large")
    if value is None or kind in (bool, int, float, str):
        return value
    if kind is list:
        return [_pack(each, depth + 1) for each in value]
    if kind is bytes:
        return {"bytes": value.hex()}
    if kind is tuple:
        return {"tuple": _pack(list(value), depth)}
    if kind is dict:
        return {"dict": [_pack(list(pair), depth) for pair in value.items()]}
    if isinstance(value, os.PathLike):
        return _pack(os.fspath(value), depth)
    raise TypeError(kind)


def _unpack(value: Any) -> Any:
    match value:
        case list():
            return [_unpack(each) for each in value]
        case {"bytes": text}:
            return bytes.fromhex(text)
        case {"tuple": items}:
            return tuple(_unpack(items))
        case {"dict": pairs}:
            return dict(_unpack(pairs))
    return value


def _name_of(kind: type) -> str:
    """Ours go by their public names, since a journal may outlast the layout of our modules."""
    is_ours = issubclass(kind, RetinueError) and kind.__module__.startswith("retinue.")
    return f"{'retinue' if is_ours else kind.__module__}:{kind.__qualname__}"


def _find_class(name: str) -> type[Exception]:
    """Among live classes, since one that was sent to a worker by value is in no module there."""
    found = []
    classes = [Exception]
    while classes:
        kind = classes.pop()
        if _name_of(kind) == name:
            found.append(kind)
        classes += reversed(type.__subclasses__(kind))
    return found[-1]  # The newest, should a notebook have defined it twice.

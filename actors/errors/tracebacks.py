"""Users' exceptions as text, without Retinue's frames.

An exception is users' code too: its `__str__` or `__getattr__` may raise. Nothing here does.
"""

import asyncio
import threading
import traceback
from typing import Any

from retinue.actors.errors.lines import is_machinery
from retinue.model.objects.shapes import attributes_of
from retinue.model.text import message_of, storable

STEP_TRACE = "_retinue_step_trace"  # On a step's exception, as the turn gets it.

_MAX_RELATIVES = 50
_MAX_MESSAGE_CHARS = 8_000
_MAX_TRACEBACK_CHARS = 32_000
_MAX_CHAIN = 10
_MEMBERS_NAMED = 3


def may_be_ctrl_c(error: BaseException) -> bool:
    """Whether this may be a real Ctrl-C. Off the main thread, users' code raised it."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    return issubclass(type(error), KeyboardInterrupt) and on_main_thread


def sentence(error: BaseException) -> str:
    """Its class and message. A group's own says nothing, so it is followed by its first causes."""
    text = headline(error)
    if causes := list(dict.fromkeys(map(headline, _leaves(error)[: 10 * _MEMBERS_NAMED]))):
        text = f"{text}: {'; '.join(causes[:_MEMBERS_NAMED])}"
    return storable(text, _MAX_MESSAGE_CHARS)


def headline(error: BaseException) -> str:
    name, text = type(error).__name__, message_of(error)
    return storable(f"{name}: {text}" if text else name, _MAX_MESSAGE_CHARS)


def members_of(error: BaseException) -> tuple[BaseException, ...]:
    is_group = issubclass(type(error), BaseExceptionGroup)
    return tuple(vars(BaseExceptionGroup)["exceptions"].__get__(error)) if is_group else ()


def _leaves(error: BaseException, depth: int = 0) -> list[BaseException]:
    members = members_of(error)[:_MAX_CHAIN] if depth < _MEMBERS_NAMED else ()
    return [leaf for each in members for leaf in _leaves(each, depth + 1) or [each]]


def user_traceback(error: BaseException) -> str:
    """As Python prints it, with a step's frames below the agent's and none of ours between."""
    return _Printer().traceback(error)


def step_trace(error: BaseException) -> list[str]:
    """What `user_traceback` will need of a step's exception: its causes, and its frames."""
    return [_Printer().causes(error), storable(_frames(error), _MAX_TRACEBACK_CHARS)]


class _Printer:
    def __init__(self) -> None:
        self._room = 5 * _MAX_CHAIN  # For causes and members together, which may branch.

    def traceback(self, error: BaseException, depth: int = 0) -> str:
        self._room -= 1
        try:
            return storable("".join(self._parts(error, depth)), _MAX_TRACEBACK_CHARS)
        except BaseException:
            return f"{headline(error)}\n"

    def _parts(self, error: BaseException, depth: int) -> list[str]:
        step_causes, step_frames = attributes_of(error).get(STEP_TRACE, ("", ""))
        parts = [step_causes or self.causes(error, depth)]
        if frames := _frames(error) + step_frames:
            parts += ["Traceback (most recent call last):\n", frames]
        parts += _last_lines(error)
        for member in members_of(error)[:_MAX_CHAIN]:
            if self._room > 0:
                parts += ["\nOne of its exceptions:\n\n", self.traceback(member, depth + 1)]
        return parts

    def causes(self, error: BaseException, depth: int = 0) -> str:
        cause, link = built_in(error, "__cause__"), "was the direct cause of"
        if cause is None and not built_in(error, "__suppress_context__"):
            cause, link = built_in(error, "__context__"), "was being handled during"
        if cause is None or issubclass(type(cause), asyncio.CancelledError):
            return ""
        if depth >= _MAX_CHAIN or self._room <= 0:
            return ""
        return f"{self.traceback(cause, depth + 1)}\nThe above exception {link} the following:\n\n"


def built_in(error: BaseException, name: str) -> Any:
    """One of the attributes that every exception has, whatever its class makes of that name."""
    return vars(BaseException)[name].__get__(error)


def _last_lines(error: BaseException) -> list[str]:
    try:
        return traceback.format_exception_only(error)
    except BaseException:
        return [f"{headline(error)}\n"]


def _frames(error: BaseException) -> str:
    frames = traceback.extract_tb(built_in(error, "__traceback__"))
    return "".join(traceback.format_list([f for f in frames if not is_machinery(f.filename)]))


def relatives_of(error: BaseException) -> list[BaseException]:
    """The exception, with its causes and the members of its groups, the nearest first."""
    found = [error]
    for each in found:
        if len(found) >= _MAX_RELATIVES:  # Causes may form a cycle.
            break
        causes = [built_in(each, name) for name in ("__cause__", "__context__")]
        found += [cause for cause in causes if cause is not None][:1]
        found += members_of(each)
    return found[:_MAX_RELATIVES]

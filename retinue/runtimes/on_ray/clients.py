"""Sending a framework's agent or model to a worker that cannot import it, as from a script.

Those and their providers' clients hold things that belong to one process: context variables, locks
and TLS contexts. The worker gets fresh ones. Anywhere else, such a thing is still an error, since a
user's own lock would no longer be shared.
"""

import _thread
import contextlib
import contextvars
import dataclasses
import io
import logging
import pickle
import ssl
import sys
import threading
import types
import typing
import weakref
from typing import Any

from retinue.actors.definition.agents import Agent

# By package and name, so that none of them is imported.
_HOLDERS = {
    ("agents", "AgentBase"),
    ("agents", "Model"),
    ("agents", "ModelProvider"),
    ("langchain_core", "BaseChatModel"),
    ("openai", "AsyncOpenAI"),
    ("pydantic_ai", "AbstractAgent"),
    ("pydantic_ai", "Model"),
    ("pydantic_ai", "Provider"),
}
_NOT_SEARCHED = (
    Agent,
    type,
    types.FunctionType,
    types.ModuleType,
    types.MappingProxyType,
    typing.TypeVar,
    logging.Logger,
    dataclasses.Field,
)


def is_holder(value: Any) -> bool:
    names = ((each.__module__.partition(".")[0], each.__name__) for each in type(value).__mro__)
    return not _HOLDERS.isdisjoint(names)


def renewals_in(holder: Any) -> dict[int, tuple[Any, Any]]:
    """By id, each part that a worker must make anew, with how pickle is to do that."""
    search = _Search(io.BytesIO())
    search.found = {}
    with contextlib.suppress(Exception):  # The real pickler will say what it is.
        search.dump(holder)
    return search.found


def renewal_of_decorator(value: Any) -> Any:
    """For an `asynccontextmanager` that decorates a function, as `Agent.as_tool` has one."""
    if not isinstance(value, contextlib.AsyncContextDecorator) or "func" not in vars(value):
        return None
    parts = vars(value)
    maker = getattr(sys.modules.get(parts["func"].__module__), parts["func"].__name__, None)
    is_its_own = getattr(maker, "__wrapped__", None) is parts["func"]
    return (maker, parts["args"]) if is_its_own and not parts["kwds"] else None


class _Search(pickle.Pickler):
    found: dict[int, tuple[Any, Any]]

    def persistent_id(self, obj: Any) -> int | None:
        if isinstance(obj, _NOT_SEARCHED):
            return 0
        if (renewal := _renewal_of(obj)) is None:
            return None
        self.found[id(obj)] = obj, renewal
        return 0


def _renewal_of(obj: Any) -> Any:
    match obj:
        case contextvars.ContextVar():
            return _variable, (obj.name, *_default_of(obj))
        case _thread.LockType():
            return threading.Lock, ()
        case _thread.RLock():
            return threading.RLock, ()
        case weakref.WeakValueDictionary() | weakref.WeakKeyDictionary() | weakref.WeakSet():
            return type(obj), ()
        case weakref.ref() if obj() is not None:
            return weakref.ref, (obj(),)
        case ssl.SSLContext():
            return _tls_context, _tls_settings(obj)
    home = _home_of(obj)
    return None if home is None else (getattr, home)


def _home_of(value: Any) -> tuple[types.ModuleType, str] | None:
    """Where a library keeps this, if it is a sentinel, which is compared by identity."""
    name = type(value).__module__
    module = sys.modules.get(name)
    if module is None or name in ("builtins", "__main__") or getattr(value, "__dict__", None):
        return None
    return next(((module, key) for key, each in vars(module).items() if each is value), None)


def _default_of(variable: contextvars.ContextVar[Any]) -> tuple[Any, ...]:
    try:
        return (contextvars.Context().run(variable.get),)
    except LookupError:
        return ()


def _variable(name: str, *default: Any) -> contextvars.ContextVar[Any]:
    return contextvars.ContextVar(name, **dict(zip(["default"], default, strict=False)))


def _tls_settings(context: ssl.SSLContext) -> tuple[Any, ...]:
    try:
        trusted = b"".join(context.get_ca_certs(binary_form=True))
    except NotImplementedError:  # It asks the operating system.
        trusted = b""
    checks = context.check_hostname, context.verify_mode, context.minimum_version
    return type(context), trusted, *checks


def _tls_context(
    kind: type[ssl.SSLContext],
    trusted: bytes,
    check_hostname: bool,
    verify_mode: ssl.VerifyMode,
    minimum_version: ssl.TLSVersion,
) -> ssl.SSLContext:
    context = kind(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = check_hostname
    context.verify_mode = verify_mode
    context.minimum_version = minimum_version
    if trusted:
        context.load_verify_locations(cadata=trusted)
    elif kind is ssl.SSLContext:
        context.load_default_certs()
    return context

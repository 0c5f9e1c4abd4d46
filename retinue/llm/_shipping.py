"""Sending a pydantic-ai agent to a worker that cannot import it, as from a script.

An agent and its provider's client hold things that belong to one process: context variables, locks
and TLS contexts. The worker gets fresh ones. Functions and classes are left to the runtime's own
pickler, so they are the same objects there as everywhere else in the user's code.
"""

import _thread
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
from dataclasses import dataclass
from typing import Any

from retinue.actors.definition.agents import Agent

_LEFT_TO_THE_RUNTIME = (
    Agent,
    type,
    types.FunctionType,
    types.ModuleType,
    types.MappingProxyType,
    typing.TypeVar,
    logging.Logger,
    dataclasses.Field,
)


@dataclass(frozen=True)
class Parcel:
    data: bytes
    shared: list[Any]

    def open(self) -> Any:
        return _Unpickler(self).load()


def pack(value: Any) -> Parcel:
    buffer = io.BytesIO()
    pickler = _AgentPickler(buffer)
    pickler.dump(value)
    return Parcel(buffer.getvalue(), pickler.shared)


class _AgentPickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.shared: list[Any] = []

    def persistent_id(self, obj: Any) -> int | None:
        if not isinstance(obj, _LEFT_TO_THE_RUNTIME):
            return None
        self.shared.append(obj)
        return len(self.shared) - 1

    def reducer_override(self, obj: Any) -> Any:
        if (home := _home_of(obj)) is not None:
            return getattr, home
        match obj:
            case contextvars.ContextVar():
                return _variable, (obj.name, *_default_of(obj))
            case _thread.LockType():
                return threading.Lock, ()
            case _thread.RLock():
                return threading.RLock, ()
            case weakref.WeakValueDictionary() | weakref.WeakKeyDictionary() | weakref.WeakSet():
                return type(obj), ()
            case ssl.SSLContext():
                return _tls_context, _tls_settings(obj)
        return NotImplemented


class _Unpickler(pickle.Unpickler):
    def __init__(self, parcel: Parcel) -> None:
        super().__init__(io.BytesIO(parcel.data))
        self._shared = parcel.shared

    def persistent_load(self, pid: int) -> Any:
        return self._shared[pid]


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

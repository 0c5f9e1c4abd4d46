"""A Ray cluster that the user runs. We join it, and change nothing about it."""

import contextlib
import os
import socket
import threading
from collections.abc import AsyncIterator, Iterator
from typing import Any
from urllib.parse import urlsplit

from retinue.actors.definition.code import Code
from retinue.model.errors import InvalidArgument, StartFailed
from retinue.model.text import brief
from retinue.protocol.link import Port
from retinue.protocol.settings import Settings

_GREETING = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\4\0\0\0\0\0"
_SETTINGS_FRAME = b"\4"
_PROBE_S = 4

_lock = threading.Lock()
_users = 0
_joined = False


def check_address(address: Any) -> str:
    if address == "auto" or (isinstance(address, str) and _endpoint(address) is not None):
        return str(address)
    raise InvalidArgument(
        'runtime must be "local", "inline", "auto" or the host:port of a Ray head, not '
        f"{brief(address)}. From outside the cluster, submit the program as a Ray job."
    )


def _endpoint(address: str) -> tuple[str, int] | None:
    try:
        parts = urlsplit(f"//{address}")
        return (parts.hostname, parts.port) if parts.hostname and parts.port else None
    except ValueError:
        return None


def _probe(address: str) -> None:
    """Ray itself would try a wrong address for minutes."""
    endpoint = _endpoint(address)
    if endpoint is None:
        return
    try:
        with socket.create_connection(endpoint, _PROBE_S) as connection:
            if os.environ.get("RAY_USE_TLS", "0").lower() in ("1", "true"):
                return
            connection.sendall(_GREETING)
            if connection.recv(9)[3:4] != _SETTINGS_FRAME:
                raise OSError("something else answers there")
    except OSError as error:
        raise StartFailed(
            f"No Ray cluster answers at {address}: {error}. Give the address that "
            "`ray start --head` printed, whose port is 6379 by default."
        ) from None


@contextlib.contextmanager
def joined(address: str, runtime_env: dict[str, Any] | None = None) -> Iterator[bool]:
    """Yields whether we connected, with `runtime_env`. A connection of the user's is left alone."""
    global _users, _joined
    from retinue.runtimes import on_ray

    with _lock:
        connects = not on_ray.is_running()
        if connects:
            _probe(address)
            on_ray.join_cluster(address, runtime_env)
            _joined = True
        _users += 1
    try:
        yield connects
    finally:
        with _lock:
            _users -= 1
            if _joined and not _users:
                _joined = False
                on_ray.stop_cluster()


@contextlib.asynccontextmanager
async def deploy(address: str, settings: Settings, code: Code) -> AsyncIterator[Port]:
    from retinue.runtimes import on_ray

    shipment = on_ray.pack(code, None)
    with joined(address, settings.runtime_env) as has_environment:
        runtime_env = None if has_environment else settings.runtime_env
        async with on_ray.deploy(settings, shipment, runtime_env) as port:
            yield port


@contextlib.asynccontextmanager
async def connect(address: str, name: str) -> AsyncIterator[Port]:
    from retinue.runtimes import on_ray

    with (
        joined("auto" if address == "local" else address),
        contextlib.closing(await on_ray.connect(name)) as port,
    ):
        yield port

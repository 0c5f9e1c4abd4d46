"""`retinue serve`: a deployment or a client of one, behind the gateway and the chat channels."""

import asyncio
import contextlib
import os
import re
import resource
import secrets
import signal
import socket
import sys
from typing import Any

from loguru import logger

from retinue.channels import from_environment
from retinue.cli.base import tokens
from retinue.cli.base.loader import app_of
from retinue.cli.base.settings import SettingsFile
from retinue.client.api.client import backend_of
from retinue.client.app import Retinue
from retinue.client.terminal.runner import INTERRUPTED
from retinue.gateway import Gateway, Token, Webhook
from retinue.gateway._access import first_of
from retinue.gateway._gateway import serving_on
from retinue.gateway._server import listen
from retinue.model.collector import tune_collector
from retinue.model.errors import InvalidArgument
from retinue.model.text import printable
from retinue.protocol.requests import Describe

_GUESSABLE_CHARS = 16
_WATCH_S = 2
_MANY_FILES = 65_536


def serve(
    file: str | None,
    address: tuple[str, int],
    declared: SettingsFile,
    of_gateway: dict[str, Any],
    settings: dict[str, Any],
) -> None:
    environ = tokens.withhold(declared.variables)
    scoped = [_scoped_token(name, table, environ) for name, table in declared.tokens.items()]
    webhooks = [_webhook(name, table, environ) for name, table in declared.webhooks.items()]
    given = _take_secret(tokens.OPERATOR, environ)
    token = given or secrets.token_urlsafe(32)
    _allow_many_sockets()
    with listen(*address) as listener:  # First, so that a port in use starts no work.
        app = _connect(settings) if file is None else app_of(file, settings)
        gateway = Gateway(app, token=token, tokens=scoped, webhooks=webhooks, **of_gateway)
        asyncio.run(_serve(app, gateway, listener, None if given else token, environ))
    left = "The deployment goes on." if file is None else "Unfinished work is paused."
    print(f"Stopped. {left}", file=sys.stderr)


def _connect(settings: dict[str, Any]) -> Retinue:
    if settings["runtime"] in ("inline", "local"):
        raise InvalidArgument(
            "Give the file that has the agents: retinue serve FILE. Or, to serve a detached "
            "deployment, give its Ray cluster: retinue serve --runtime auto."
        )
    return Retinue.connect(settings["name"], runtime=settings["runtime"])


def _scoped_token(name: str, table: dict[str, Any], environ: dict[str, str]) -> Token:
    options = {"principal": name, "routes": (), **table}
    variable = options.pop("variable", _variable(tokens.OPERATOR, name))
    if not (secret := _take_secret(variable, environ)):
        raise InvalidArgument(
            f"The token {name!r} needs a secret of its own in {variable}. Make one with: "
            "openssl rand -hex 32"
        )
    try:
        return Token(secret, **options)
    except InvalidArgument as error:
        raise InvalidArgument(f"The token {name!r} is invalid. {error}") from None


def _webhook(name: str, table: dict[str, Any], environ: dict[str, str]) -> Webhook:
    options: dict[str, Any] = {"signature": None, "principal": None, **table}
    variable = options.pop("variable", _variable(tokens.WEBHOOK, name))
    if not (secret := environ.get(variable, "").strip()):
        raise InvalidArgument(f"The webhook {name!r} needs its sender's secret in {variable}.")
    try:
        return Webhook(name, secret, **options)
    except InvalidArgument as error:
        raise InvalidArgument(f"The webhook {name!r} is invalid. {error}") from None


def _variable(prefix: str, name: str) -> str:
    return f"{prefix}_{re.sub(r'[^A-Z0-9]', '_', name.upper())}"


def _take_secret(variable: str, environ: dict[str, str]) -> str:
    """Remove a secret from `environ` and return it, so that no two tokens have the same."""
    secret = environ.pop(variable, "").strip()
    if 0 < len(secret) < _GUESSABLE_CHARS:
        logger.warning("{} is short enough to guess. Try: openssl rand -hex 32", variable)
    return secret


def _allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MANY_FILES if hard == resource.RLIM_INFINITY else min(hard, _MANY_FILES)
    with contextlib.suppress(ValueError, OSError):
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


async def _serve(
    app: Retinue,
    gateway: Gateway,
    listener: socket.socket,
    new_token: str | None,
    environ: dict[str, str],
) -> None:
    stopping = asyncio.Event()
    async with app:
        _stop_on_signals(stopping)  # Only now, since Ray sets handlers of its own as it starts.
        async with from_environment(app, environ), serving_on(gateway, listener) as url:
            tune_collector()
            _announce(url, new_token)
            await _until_stopped(app, stopping)


def _stop_on_signals(stopping: asyncio.Event) -> None:
    def stop() -> None:
        if stopping.is_set():  # As after any crash, the store has all that was acknowledged.
            os._exit(INTERRUPTED)
        print("Draining. A second signal ends it at once.", file=sys.stderr)
        stopping.set()

    for each in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(each, stop)


def _announce(url: str, new_token: str | None) -> None:
    lines = [f"Serving on {printable(url)}, with the console at {printable(url)}/"]
    if new_token is not None:
        lines.append(f"The operator's token, since {tokens.OPERATOR} is not set: {new_token}")
    print(*lines, sep="\n", file=sys.stderr, flush=True)


async def _until_stopped(app: Retinue, stopping: asyncio.Event) -> None:
    """Wait for a signal. Raise if the supervisor is gone, so that a process manager restarts us."""

    async def watch() -> None:
        while True:
            await backend_of(app).ask(Describe())
            await asyncio.sleep(_WATCH_S)

    await first_of(watch(), stopping.wait())

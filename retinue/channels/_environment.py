"""The channels that environment variables ask for."""

import asyncio
import contextlib
import importlib
import os
from collections.abc import AsyncIterator, Mapping
from typing import Any

from retinue.channels._channel import Channel
from retinue.client.app import Retinue
from retinue.client.extras import needing_extra
from retinue.model.errors import InvalidArgument

_TOKENS = {"telegram": ("token",), "slack": ("token", "app_token"), "discord": ("token",)}


@contextlib.asynccontextmanager
async def from_environment(
    app: Retinue, environ: Mapping[str, str] | None = None
) -> AsyncIterator[list[Channel]]:
    """Inside `async with`, run each channel whose `RETINUE_<PLATFORM>_TOKEN` is set.

    One whose token the platform refuses is logged, and `failed` in `health()`. The others go on.
    `environ` stands in for `os.environ`, for a program that keeps the tokens from its workers.
    """
    channels = []
    for name, tokens in _TOKENS.items():
        settings = _read(name, os.environ if environ is None else environ)
        if any(settings[each] for each in tokens):
            channels.append(await _make(app, name, settings))
    async with contextlib.AsyncExitStack() as stack:
        for channel in channels:
            await stack.enter_async_context(channel._running())
        await asyncio.gather(*(channel._first_attempt() for channel in channels))
        yield channels


def load(name: str) -> Any:
    with needing_extra(name, f"The {name.title()} channel"):
        module = importlib.import_module(f"retinue.channels._{name}")
    return getattr(module, f"{name.title()}Channel")


async def _make(app: Retinue, name: str, settings: dict[str, str]) -> Channel:
    for each in _TOKENS[name]:
        if not settings[each]:
            raise InvalidArgument(f"The {name.title()} channel needs {_variable(name, each)} too.")
    make = await asyncio.to_thread(load, name)  # An SDK may take seconds to import.
    options: dict[str, Any] = {each: value or None for each, value in settings.items()}
    options["allow"] = settings["allow"].replace(",", " ").split()
    channel: Channel = make(app, **options)
    return channel


def _read(name: str, environ: Mapping[str, str]) -> dict[str, str]:
    settings = (*_TOKENS[name], "allow", "agent", "api_url")
    return {each: environ.get(_variable(name, each), "").strip() for each in settings}


def _variable(name: str, setting: str) -> str:
    return f"RETINUE_{name}_{setting}".upper()

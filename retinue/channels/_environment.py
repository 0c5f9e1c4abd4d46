"""The channels that environment variables ask for."""

import asyncio
import contextlib
import importlib
import os
from collections.abc import AsyncIterator
from typing import Any

from retinue.channels._channel import Channel
from retinue.client.app import Retinue
from retinue.model.errors import InvalidArgument, StartFailed

_TOKENS = {"telegram": ("token",), "slack": ("token", "app_token"), "discord": ("token",)}


@contextlib.asynccontextmanager
async def from_environment(app: Retinue) -> AsyncIterator[list[Channel]]:
    """Inside `async with`, run each channel whose `RETINUE_<PLATFORM>_TOKEN` is set.

    One whose token the platform refuses is logged, and `failed` in `health()`. The others go on.
    """
    channels = [await _make(app, name) for name in _TOKENS if _is_wanted(name)]
    async with contextlib.AsyncExitStack() as stack:
        for channel in channels:
            await stack.enter_async_context(channel._running())
        for channel in channels:
            await channel._first_attempt()
        yield channels


def load(name: str) -> Any:
    try:
        module = importlib.import_module(f"retinue.channels._{name}")
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"The {name.title()} channel needs {error.name}: pip install 'retinue[{name}]'",
            name=error.name,
        ) from None
    return getattr(module, f"{name.title()}Channel")


def _is_wanted(name: str) -> bool:
    return any(_read(name, each) for each in _TOKENS[name])


async def _make(app: Retinue, name: str) -> Channel:
    tokens = {each: _read(name, each) for each in _TOKENS[name]}
    for each, token in tokens.items():
        if not token:
            raise InvalidArgument(f"The {name.title()} channel needs {_variable(name, each)} too.")
    try:
        make = await asyncio.to_thread(load, name)  # An SDK may take seconds to import.
    except ModuleNotFoundError as error:
        raise StartFailed(str(error)) from None
    allow = _read(name, "allow").replace(",", " ").split()
    options = {each: _read(name, each) or None for each in ("agent", "api_url")}
    channel: Channel = make(app, **tokens, allow=allow, **options)
    return channel


def _variable(name: str, setting: str) -> str:
    return f"RETINUE_{name}_{setting}".upper()


def _read(name: str, setting: str) -> str:
    return os.environ.get(_variable(name, setting), "").strip()

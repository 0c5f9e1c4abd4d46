"""The channels that environment variables ask for."""

import asyncio
import contextlib
import importlib
import os
from collections.abc import AsyncIterator, Mapping
from typing import Any

from pydantic import NonNegativeInt, TypeAdapter, ValidationError

from retinue.channels._channel import Channel
from retinue.client.app import Retinue
from retinue.client.extras import needing_extra
from retinue.model.errors import InvalidArgument

_REQUIRED = {
    "telegram": ("token",),
    "slack": ("token", "app_token"),
    "discord": ("token",),
    "zulip": ("token", "email", "api_url"),
    "feishu": ("token", "app_id"),
    "matrix": ("token", "api_url"),
}
_OPTIONAL = ("allow", "agent", "api_url", "proxy", "stream", "max_download_bytes")
_TYPES: dict[str, tuple[Any, str]] = {
    "stream": (bool, "true or false"),
    "max_download_bytes": (NonNegativeInt, "a number of bytes"),
}


@contextlib.asynccontextmanager
async def from_environment(
    app: Retinue, environ: Mapping[str, str] | None = None
) -> AsyncIterator[list[Channel]]:
    """Inside `async with`, run each channel whose `RETINUE_<PLATFORM>_TOKEN` is set.

    One whose token the platform refuses is logged, and `failed` in `health()`. The others go on.
    `environ` stands in for `os.environ`, for a program that keeps the tokens from its workers.
    """
    channels = []
    for name in _REQUIRED:
        settings = _read(name, os.environ if environ is None else environ)
        if "token" in settings or "app_token" in settings:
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
    for each in _REQUIRED[name]:
        if each not in settings:
            raise InvalidArgument(f"The {name.title()} channel needs {_variable(name, each)} too.")
    make = await asyncio.to_thread(load, name)  # An SDK may take seconds to import.
    options = {each: _typed(name, each, value) for each, value in settings.items()}
    options["allow"] = settings.get("allow", "").replace(",", " ").split()
    channel: Channel = make(app, **options)
    return channel


def _read(name: str, environ: Mapping[str, str]) -> dict[str, str]:
    """The settings that are set."""
    values = {
        x: environ.get(_variable(name, x), "").strip() for x in (*_REQUIRED[name], *_OPTIONAL)
    }
    return {setting: value for setting, value in values.items() if value}


def _typed(name: str, setting: str, value: str) -> Any:
    kind, wanted = _TYPES.get(setting, (str, "text"))
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError:
        raise InvalidArgument(f"{_variable(name, setting)} must be {wanted}.") from None


def _variable(name: str, setting: str) -> str:
    return f"RETINUE_{name}_{setting}".upper()

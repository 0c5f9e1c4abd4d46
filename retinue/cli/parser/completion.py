"""Shell completion of ids. It only reads the store, and says nothing if it cannot."""

import contextlib
import os
from collections.abc import Callable
from typing import Any

import typer

from retinue.cli.base import settings
from retinue.client.app import DEFAULT_STORE
from retinue.model.errors import RetinueError
from retinue.model.schedules import Schedule
from retinue.model.text import printable
from retinue.protocol import requests
from retinue.protocol.filters import SessionFilter

_MOST = 200


def _ids(*pages: Any) -> Callable[[typer.Context, str], list[str]]:
    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        from retinue.supervisor.store.read_only import reading

        with contextlib.suppress(RetinueError):
            with reading(
                _setting(ctx, "store", DEFAULT_STORE), _setting(ctx, "name", "default")
            ) as it:
                found = [each for page in pages for each in it.answer(page)]
            ids = [each.key if isinstance(each, Schedule) else each.id for each in found]
            return [id for id in ids if id.startswith(incomplete) and id == printable(id)]
        return []

    return complete


def _setting(ctx: typer.Context, name: str, default: str) -> str:
    """A flag's value, or else the settings file's, which completion has not yet read."""
    if ctx.params.get(name) not in (None, default):
        return str(ctx.params[name])
    return str(settings.load(os.environ.get("RETINUE_SETTINGS")).options.get(name, default))


_SESSIONS = requests.ReadSessions(SessionFilter(), None, _MOST, newest_first=True)
_PROMPTS, _DEAD_LETTERS = requests.ReadPrompts(None), requests.ReadDeadLetters(0, _MOST)
_SCHEDULES = requests.ReadSchedules(limit=_MOST)

sessions, prompts, dead_letters = _ids(_SESSIONS), _ids(_PROMPTS), _ids(_DEAD_LETTERS)
schedules = _ids(_SCHEDULES)
anything = _ids(_SESSIONS, _PROMPTS, _DEAD_LETTERS, _SCHEDULES)

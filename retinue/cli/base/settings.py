"""`retinue.toml`. A flag wins over its variable, and that over this file."""

import difflib
import json
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from retinue.model.errors import InvalidArgument
from retinue.model.text import brief

FILE = "retinue.toml"
_MAX_BYTES = 1024 * 1024
_OPTIONS: dict[str, type] = {
    "store": str,
    "runtime": str,
    "workers": int,
    "max_workers": int,
    "isolated": bool,
    "name": str,
    "log_level": str,
    "version": str,
    "route": str,
    "principal": str,
    "url": str,
    "host": str,
    "port": int,
    "origins": list,
    "max_body_bytes": int,
    "max_connections": int,
}
_OF_A_TOKEN: dict[str, type] = {
    "principal": str,
    "routes": list,
    "agents": list,
    "max_connections": int,
    "max_runs": int,
    "max_rate": int,
    "max_buffered_bytes": int,
    "max_values": int,
    "variable": str,
}
_OF_A_WEBHOOK: dict[str, type] = {
    "signature": str,
    "principal": str,
    "agent": str,
    "route": str,
    "reply_to": str,
    "events": list,
    "max_body_bytes": int,
    "variable": str,
}
_ADVICE = {
    "token": "The operator's token comes from RETINUE_TOKEN, and others from [tokens.NAME].",
    "secret": "A secret comes from the environment: RETINUE_TOKEN_NAME, RETINUE_WEBHOOK_NAME, or "
    'variable = "...".',
    "hooks": "A webhook is declared as [webhooks.NAME].",
}
_DESCRIPTIONS = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: 'a list of texts, such as ["a", "b"]',
    dict: "a table, such as [tokens.NAME]",
}


@dataclass(frozen=True)
class SettingsFile:
    options: dict[str, Any] = field(default_factory=dict)  # By the names of the flags.
    tokens: dict[str, dict[str, Any]] = field(default_factory=dict)
    webhooks: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def variables(self) -> list[str]:
        """The variables that it names as holding secrets."""
        tables = (*self.tokens.values(), *self.webhooks.values())
        return [table["variable"] for table in tables if "variable" in table]


def load(given: str | None) -> SettingsFile:
    """The file that is named, or else that of this folder, if it has one."""
    path = Path(given).expanduser() if given else _in_this_folder()
    if path is None:
        return SettingsFile()
    options = _checked(f"{path}", _parse(path), {**_OPTIONS, "tokens": dict, "webhooks": dict})
    tokens = {
        name: _checked(f"{path}, [tokens.{name}]", table, _OF_A_TOKEN)
        for name, table in options.pop("tokens", {}).items()
    }
    webhooks = {
        name: _checked(f"{path}, [webhooks.{name}]", table, _OF_A_WEBHOOK)
        for name, table in options.pop("webhooks", {}).items()
    }
    if "store" in options:
        options["store"] = _beside(path, options["store"])
    return SettingsFile(options, tokens, webhooks)


def _in_this_folder() -> Path | None:
    spellings = (FILE, FILE.capitalize(), FILE.upper(), "retinue.TOML")
    return next((Path(each) for each in spellings if Path(each).exists()), None)


def _parse(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise InvalidArgument(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > _MAX_BYTES:
        raise InvalidArgument(f"{path} has over {_MAX_BYTES:,} bytes, which is the limit.")
    try:
        text = data.decode(json.detect_encoding(data))
        return tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    except UnicodeError:
        raise InvalidArgument(f"{path} is neither UTF-8 nor UTF-16. Save it as UTF-8.") from None
    except RecursionError:
        raise InvalidArgument(f"{path} is nested too deeply.") from None
    except ValueError as error:
        raise InvalidArgument(f"{path} is not TOML: {error}.{_likely_mistake(text)}") from None


def _likely_mistake(text: str) -> str:
    if "\u201c" in text or "\u2018" in text:
        return ' Use straight quotes: "like this".'
    if "\\" in text:
        return " A path with backslashes needs single quotes: 'C:\\like\\this'."
    return ' Text needs quotes, as in: store = "retinue.db"'


def _checked(where: str, table: Any, kinds: dict[str, type]) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise InvalidArgument(f"{where} must be a table, with a principal and more.")
    checked: dict[str, Any] = {}
    for spelled, value in table.items():
        key = spelled.lower().replace("-", "_")
        if key not in kinds:
            raise InvalidArgument(
                f"{where} has no setting {brief(spelled)}. {_instead(key, kinds)}"
            )
        if key in checked:
            raise InvalidArgument(f"{where} sets {key} twice. Keep one.")
        checked[key] = [value] if kinds[key] is list and isinstance(value, str) else value
        if not _fits(checked[key], kinds[key]):  # The value is not quoted: it may hold a password.
            raise InvalidArgument(f"{where}: {key} must be {_DESCRIPTIONS[kinds[key]]}.")
    return checked


def _fits(value: Any, kind: type) -> bool:
    items = value if isinstance(value, list) else []
    return type(value) is kind and all(type(each) is str for each in items)


def _instead(key: str, known: Collection[str]) -> str:
    if key in _ADVICE:
        return _ADVICE[key]
    if key in _OPTIONS and key != "route":
        return "Move it to the top of the file, above the first table."
    nearest = difflib.get_close_matches(key, known, n=1)
    return f"Did you mean {nearest[0]}?" if nearest else f"It takes: {', '.join(sorted(known))}."


def _beside(file: Path, store: str) -> str:
    """Resolve a store's relative path from the file's folder, wherever the command is run."""
    if "://" in store or store == ":memory:" or store.startswith("~") or not store.strip():
        return store
    return str(file.parent / store)

"""Putting things on stdout. Users' text stays text, and a program gets JSON."""

import json
import sys
import time
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from retinue.model.text import command_line, printable
from retinue.protocol import wire
from retinue.protocol.due_times import TIME_UNITS

command = command_line


def show(text: str = "") -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def show_json(value: Any, *, one_line: bool = False) -> None:
    indent = 2 if sys.stdout.isatty() and not one_line else None
    print(json.dumps(json.loads(wire.dumps(value)), indent=indent))  # ASCII, so it is inert.


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    cells = [list(headings), *([printable(str(cell)) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        show("  ".join(map(str.ljust, row, widths)).rstrip())


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def cut(text: str, limit: int = 200) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def clock(when: float) -> str:
    return datetime.fromtimestamp(when).strftime("%Y-%m-%d %H:%M:%S")


def duration(seconds: float) -> str:
    for size, unit in TIME_UNITS:
        if seconds >= 2 * size:
            return count(round(seconds / size), unit)
    return f"{seconds:.2f} seconds"


def from_now(when: float) -> str:
    seconds = when - time.time()
    return f"in {duration(seconds)}" if seconds > 0 else f"{duration(-seconds)} ago"

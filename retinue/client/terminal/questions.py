"""Answering a run's prompts at the terminal that started it."""

import asyncio
import json
import os
import sys
import termios
from typing import Any

from retinue.client.app import Retinue
from retinue.client.direct import output
from retinue.model.errors import InvalidPayload
from retinue.model.items import Prompt
from retinue.model.text import printable
from retinue.protocol.effects import Printed
from retinue.protocol.questions import expected, read_typed


def can_ask() -> bool:
    """Whether we are a terminal's foreground job. Any other is stopped when it reads."""
    try:
        return sys.stderr.isatty() and os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except (OSError, ValueError, AttributeError):
        return False


class Questions:
    """Asks about one prompt at a time."""

    def __init__(self, app: Retinue) -> None:
        self._app = app
        self._turn = asyncio.Lock()
        self._asking: dict[str, asyncio.Task[None]] = {}

    def open(self, prompt: Prompt) -> None:
        if prompt.id not in self._asking:
            self._asking[prompt.id] = asyncio.create_task(self._ask(prompt))

    def close(self, prompt_id: str) -> None:
        if (task := self._asking.pop(prompt_id, None)) is not None:
            task.cancel()

    def close_all(self) -> None:
        for prompt_id in list(self._asking):
            self.close(prompt_id)

    async def _ask(self, prompt: Prompt) -> None:
        async with self._turn:
            # What was typed before the question answers nothing.
            termios.tcflush(sys.stdin.fileno(), termios.TCIFLUSH)
            # The live tree is not drawn while a line is unfinished.
            _write(f"{describe(prompt)}\n")
            try:
                if prompt.schema is None:
                    is_approved, value = await _read_approval(), ...
                else:
                    is_approved, value = await _read_answer(prompt.schema)
            except asyncio.CancelledError:
                _write("\n")
                raise
        await self._app.answer(prompt.id, is_approved, value=value)


async def _read_approval() -> bool:
    _write("Approve? [y/N] ")
    is_approved = (await _read_line()).strip().lower() in (b"y", b"yes")
    _write("Approved.\n" if is_approved else "Declined.\n")
    return is_approved


async def _read_answer(schema: dict[str, Any]) -> tuple[bool, Any]:
    """Ask until the answer fits, or the input ends."""
    _write(printable(f"Answer with {expected(schema)}. Ctrl-D declines.") + "\n> ")
    while line := await _read_line():
        try:
            if line.strip():
                value = read_typed(schema, line.decode(sys.stdin.encoding, "replace"))
                _write("Answered.\n")
                return True, value
        except InvalidPayload as error:
            _write(printable(str(error)) + "\n")
        _write("> ")
    _write("Declined.\n")
    return False, ...


def describe(prompt: Prompt) -> str:
    asker = f"{prompt.agent} ({prompt.label})" if prompt.label else prompt.agent
    detail = "" if prompt.detail is None else f" {json.dumps(prompt.detail, ensure_ascii=False)}"
    if prompt.schema is not None:
        return printable(f"{asker} asks: {' '.join(prompt.action.split())}{detail}")
    return printable(f"{asker} asks for approval: {prompt.action}{detail}")


async def _read_line() -> bytes:
    loop, terminal, ready = asyncio.get_running_loop(), sys.stdin.fileno(), asyncio.Event()
    loop.add_reader(terminal, ready.set)
    try:
        await ready.wait()
    finally:
        loop.remove_reader(terminal)
    return os.read(terminal, 4096)


def _write(text: str) -> None:
    output.print_text(Printed("stderr", text))

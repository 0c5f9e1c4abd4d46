"""A chat's terminal: a line to type on, which stays below all that is shown."""

import asyncio
import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from signal import SIGINT

from prompt_toolkit import PromptSession
from prompt_toolkit.application import in_terminal
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.patch_stdout import StdoutProxy
from prompt_toolkit.renderer import print_formatted_text
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import is_dumb_terminal

from retinue.model.text import printable

_STYLE = Style.from_dict(
    {"you": "bold", "agent": "bold ansicyan", "prompt": "bold ansiyellow", "note": "ansigreen"}
)
_YOU = "you> "
_COLOUR = re.compile(r"\x1b\[[0-9;:]*m")


def open_terminal(
    commands: Mapping[str, str], live: Callable[[], tuple[str, str]]
) -> "Terminal | DumbTerminal":
    return DumbTerminal() if is_dumb_terminal() else Terminal(commands, live)


class _Prints(StdoutProxy):
    """Shows what agents print and log above the line, without its colours.

    The proxy puts "?" in place of each escape, which keeps the text from moving the cursor, but
    would leave the rest of a colour's code on the screen.
    """

    def write(self, data: str) -> int:
        super().write(_COLOUR.sub("", data))
        return len(data)


class Terminal:
    def __init__(self, commands: Mapping[str, str], live: Callable[[], tuple[str, str]]) -> None:
        """`live` gives a speaker and their words so far, which are kept just above the line."""
        self.lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._live = live
        self._session = PromptSession[str](
            self._message,
            style=_STYLE,
            key_bindings=self._keys(),
            completer=WordCompleter(list(commands), meta_dict=commands, sentence=True),
            complete_while_typing=False,
            erase_when_done=True,
        )

    async def read(self) -> None:
        """Put what is typed in `lines`, and None when the person leaves."""
        try:
            with _Prints() as prints, redirect_stdout(prints), redirect_stderr(prints):
                await self._session.prompt_async(set_exception_handler=False)
        except EOFError:
            pass
        finally:
            self.lines.put_nowait(None)

    def close(self) -> None:
        if self._session.app.is_running and not self._session.app.is_done:
            self._session.app.exit(result="")

    def refresh(self) -> None:
        self._session.app.invalidate()

    async def show(self, kind: str, lead: str, text: str) -> None:
        """Once this returns, the text is on the screen."""
        async with in_terminal():
            print_formatted_text(self._session.output, _entry(kind, lead, text), _STYLE)

    async def echo(self, line: str) -> None:
        await self.show("you", _YOU, line)

    def _message(self) -> StyleAndTextTuples:
        lead, text = self._live()
        size = self._session.output.get_size()
        rows = max(1, size.rows // 4)  # Only its end, so that the line stays on the screen.
        tail = "\n".join(text[-rows * size.columns :].split("\n")[-rows:]).expandtabs()
        return [*(_entry("agent", lead, tail) if tail else ()), ("class:you", _YOU)]

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("enter")
        def send(event: KeyPressEvent) -> None:
            # The line stays open, so that no key is lost while the last message is handled.
            if event.current_buffer.text.strip():
                self.lines.put_nowait(event.current_buffer.text)
            event.current_buffer.reset(append_to_history=True)

        @keys.add("c-c")
        @keys.add("<sigint>")
        def clear_or_leave(event: KeyPressEvent) -> None:
            if event.current_buffer.text:
                event.current_buffer.reset()
            else:
                self.close()

        return keys


class DumbTerminal:
    """For a terminal that cannot move its cursor, as in Emacs. It edits and echoes lines itself."""

    def __init__(self) -> None:
        self.lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._closed = asyncio.Event()
        self._is_reading = False
        self._is_prompting = False
        self._typed = b""

    async def read(self) -> None:
        loop = asyncio.get_running_loop()
        loop.add_reader(sys.stdin, self._take_input)
        loop.add_signal_handler(SIGINT, self.close)
        self._is_reading = True
        self._prompt()
        try:
            await self._closed.wait()
        finally:
            loop.remove_reader(sys.stdin)
            loop.remove_signal_handler(SIGINT)
            self._is_reading = False
            self._end_line()
            self.lines.put_nowait(None)

    def close(self) -> None:
        self._closed.set()

    def refresh(self) -> None:
        """It shows no drafts, since it could not erase them."""

    async def show(self, kind: str, lead: str, text: str) -> None:
        self._end_line()
        print("".join(part[1] for part in _entry(kind, lead, text)), end="", flush=True)
        self._prompt()

    async def echo(self, line: str) -> None:
        if not self._is_reading:  # Only a line from the history is not on the screen already.
            await self.show("you", _YOU, line)

    def _take_input(self) -> None:
        if not (data := os.read(sys.stdin.fileno(), 1 << 16)):
            self.close()
        *lines, self._typed = (self._typed + data).split(b"\n")
        for line in lines:
            if (text := line.decode(sys.stdin.encoding, "replace")).strip():
                self.lines.put_nowait(text)
        if lines:
            self._is_prompting = False  # The next prompt follows the response.

    def _prompt(self) -> None:
        if self._is_reading:
            print(_YOU, end="", flush=True)
            self._is_prompting = True

    def _end_line(self) -> None:
        if self._is_prompting:
            print(flush=True)
            self._is_prompting = False


def _entry(kind: str, lead: str, text: str) -> StyleAndTextTuples:
    # Later lines are indented, so that an agent's text cannot pass for a prompt or for the person.
    body = printable(text, lines=True).replace("\n", "\n  ")
    return [(f"class:{kind}", printable(lead)), ("", f"{body}\n")]

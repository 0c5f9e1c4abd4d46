"""Programs as a person meets them: on pipes, or in a pseudo-terminal with a screen."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import pyte

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
RETINUE = [sys.executable, "-m", "retinue"]
PATIENCE_S = 90


def environment(**more):
    own = {name: value for name, value in os.environ.items() if not name.startswith("RETINUE_")}
    return {**own, "PYTHONPATH": str(ROOT), **more}


def finish(argv, cwd, input="", **variables):
    return subprocess.run(
        list(map(str, argv)),
        cwd=cwd,
        env=environment(**variables),
        input=input,
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
    )


class Terminal:
    def __init__(self, argv, cwd, rows=60, columns=120, term="xterm-256color"):
        self._screen = pyte.Screen(columns, rows)
        self._stream = pyte.Stream(self._screen)
        self.raw = ""
        self._child = pexpect.spawn(
            argv[0],
            list(map(str, argv[1:])),
            cwd=cwd,
            env=environment(TERM=term, COLUMNS=str(columns), LINES=str(rows)),
            dimensions=(rows, columns),
            encoding="utf-8",
        )
        self._screen.write_process_input = self._child.send  # It answers where its cursor is.

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._child.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self._screen.display).rstrip()

    def press(self, keys):
        self._child.send(keys)

    def until(self, *texts):
        """Wait for a screen that holds all these."""
        deadline = time.monotonic() + PATIENCE_S
        while not all(each in self.text for each in texts):
            assert self._read(deadline), f"It ended without showing {texts}:\n{self.text}"
        return self.text

    def until_last_line(self, line):
        deadline = time.monotonic() + PATIENCE_S
        while self.text.rpartition("\n")[2] != line:
            assert self._read(deadline), f"It ended without showing {line!r}:\n{self.text}"

    def status(self):
        """Wait for the program to end."""
        deadline = time.monotonic() + PATIENCE_S
        while self._read(deadline):
            pass
        return self._child.wait()

    def _read(self, deadline):
        try:
            data = self._child.read_nonblocking(1 << 16, max(0, deadline - time.monotonic()))
        except pexpect.EOF:
            return False
        except pexpect.TIMEOUT:
            raise AssertionError(f"Nothing more came. The screen:\n{self.text}") from None
        self.raw += data
        self._stream.feed(data)
        assert time.monotonic() < deadline, f"It never came. The screen:\n{self.text}"
        return True

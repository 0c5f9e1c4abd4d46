"""The tutorial, followed from top to bottom: each edit is made, and each command is typed."""

import contextlib
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

from tests.manual.samples import ROOT
from tests.programs.terminals import PATIENCE_S, Terminal, environment

PAGE = ROOT / "docs" / "tutorial.md"
IDS = r"s_[0-9a-f]{16}|\b[0-9a-f]{6}\b"


def comparable(output):
    """Ids differ from run to run, and so does the order of the scans."""
    lines = re.sub(IDS, "ID", output).splitlines()
    scans = sorted(line for line in lines if line.startswith("Scanning"))
    return "\n".join(scans + [line for line in lines if line not in scans])


class Reader:
    """Has a method for each language of the page's blocks."""

    def __init__(self, folder, cleanup):
        self.folder, self.cleanup = folder, cleanup
        self.variables, self.background = {}, None
        self.program = folder / "desk" / "expenses.py"

    def sh(self, block):
        if "pip install" in block:
            return
        self.shell(block)
        self.folder = self.program.parent
        exported = re.search(r"^export (.*)", block, re.MULTILINE)[1]
        self.variables = dict(each.split("=") for each in exported.split())

    def python(self, block):
        with self.program.open("a") as file:
            print(block, file=file)

    def diff(self, block):
        lines = block.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        source = self.program.read_text()
        assert source.count(old) == 1
        self.program.write_text(source.replace(old, new))

    def console(self, block):
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            if command.startswith("retinue chat"):
                self.chat(command, shown)
            elif command.endswith("&"):
                self.background = self.start(f"exec {command.removesuffix('&')}")
            elif command == "kill -9 $!":
                self.kill_once_two_have_completed()
            else:
                pattern = re.escape(comparable(shown)).replace(re.escape("..."), ".*")
                printed = comparable(self.shell(command))
                assert re.fullmatch(pattern, printed, re.DOTALL), f"$ {command}\n{printed}"

    def start(self, command):
        process = subprocess.Popen(
            command,
            shell=True,
            cwd=self.folder,
            env=environment(**self.variables),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.cleanup.enter_context(process)
        self.cleanup.callback(process.kill)
        return process

    def shell(self, command):
        return self.start(command).communicate(timeout=PATIENCE_S)[0]

    def kill_once_two_have_completed(self):
        deadline = time.monotonic() + PATIENCE_S
        while "1 running, 2 completed" not in (tree := self.shell("retinue tree tuesday")):
            assert time.monotonic() < deadline, tree
        self.background.kill()
        self.background.wait()

    def chat(self, command, shown):
        settings = [f"{name}={value}" for name, value in self.variables.items()]
        with Terminal(["env", *settings, *shlex.split(command)], self.folder) as chat:
            chat.until_last_line("you>")
            for line in shown.splitlines():
                if line.startswith("you> "):
                    chat.press(line.removeprefix("you> ") + "\r")
                else:
                    chat.until(*re.split(IDS, line))
            assert chat.status() == 0


def test_the_tutorial_shows_what_happens(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=":")
    blocks = re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    with contextlib.ExitStack() as cleanup:
        reader = Reader(tmp_path, cleanup)
        for language, block in blocks:
            getattr(reader, language)(block)
    assert (tmp_path / "desk" / "payments.log").read_text() == "1417.50\n"

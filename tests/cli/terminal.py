"""A second terminal, beside a deployment that the test has open."""

import asyncio
import contextlib
import json
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path
from subprocess import PIPE, CompletedProcess

from retinue.cli import main
from tests.programs.terminals import RETINUE, environment

# A fork of a process that has done the imports, which are most of a command's time.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__])
_STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}


def _command(arguments, folder, variables, files):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    for number, (name, mode) in enumerate(_STREAMS.items()):
        setattr(sys, name, (files / name).open(mode))
        os.dup2(getattr(sys, name).fileno(), number)
    sys.argv = ["retinue", *arguments]
    main()


class SecondTerminal:
    def __init__(self, folder, *flags, **variables):
        self._folder, self._flags, self._variables = folder, flags, variables

    @contextlib.asynccontextmanager
    async def started(self, *arguments):
        process = await asyncio.create_subprocess_exec(
            *map(str, (*RETINUE, *arguments, *self._flags)),
            cwd=self._folder,
            env=environment(**self._variables),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
        )
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def run(self, *arguments, input=b""):
        words, variables = [*map(str, (*arguments, *self._flags))], environment(**self._variables)
        with tempfile.TemporaryDirectory() as folder:
            (files := Path(folder)).joinpath("stdin").write_bytes(input)
            process = _FORKS.Process(target=_command, args=(words, self._folder, variables, files))
            process.start()
            try:
                await asyncio.to_thread(process.join)
            finally:
                process.kill()
            out, err = ((files / name).read_text() for name in ("stdout", "stderr"))
        return CompletedProcess(arguments, process.exitcode, out, err)

    async def out(self, *arguments, **options):
        done = await self.run(*arguments, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    async def json(self, *arguments):
        return json.loads(await self.out(*arguments, "--json"))

    async def error(self, status, *arguments):
        done = await self.run(*arguments)
        assert (done.returncode, done.stdout) == (status, ""), done.stderr
        assert "Traceback" not in done.stderr
        return done.stderr


def has(text, *parts):
    """All of these, in this order."""
    rest = text
    for part in parts:
        assert part in rest, f"{part!r} is not next in:\n{text}"
        rest = rest.partition(part)[2]
    return True

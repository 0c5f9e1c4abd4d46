"""`ctx.exec`: a step that runs a command, and may leave it in the background."""

import asyncio
import os
from collections.abc import Mapping, Sequence

from retinue.actors.steps import calls
from retinue.actors.steps.host import StepHost
from retinue.actors.steps.processes import CommandLine
from retinue.actors.steps.steps import Step
from retinue.model.errors import InvalidArgument
from retinue.model.messages import Process
from retinue.model.text import brief
from retinue.protocol.session_commands import Record
from retinue.protocol.values import EntryKind

Word = str | os.PathLike[str]


class Exec(Step):
    """It runs only once: a command that a crash cut raises `OutcomeUnknown`."""

    def __init__(
        self,
        host: StepHost,
        argv: Sequence[Word],
        cwd: Word | None,
        env: Mapping[str, str] | None,
        time_limit: float | None,
        background_after: float | None,
    ) -> None:
        words = _check_argv(argv)
        folder = None if cwd is None else _word("cwd", cwd)
        self.line = CommandLine(words, folder, _check_env(env), time_limit, host.max_payload_bytes)
        self.background_after = background_after
        name = calls.name_of(Exec, f"exec {os.path.basename(words[0])}")
        super().__init__(host, name, Exec, (), calls.codec_of(Process), once=True)

    async def attempt(self) -> Record:
        command = self.host.processes.start(f"p{self.key[1:]}", self.line)
        try:
            if self.background_after != 0:
                await asyncio.wait([command.ended], timeout=self.background_after)
        except asyncio.CancelledError:
            command.kill()
            await asyncio.wait([command.ended])
            raise
        if self.background_after == 0 or not command.ended.done():
            self.host.processes.keep(command)
            running = self.encode(Process(command.id, running=True))
            return Record(EntryKind.VALUE.value, None, running, process_id=command.id)
        outcome = command.ended.result()
        if isinstance(outcome, OSError):
            raise outcome
        if outcome.timed_out:
            raise TimeoutError(
                f"{self.line.argv[0]} took more than {self.line.time_limit:g} s, and was killed."
            )
        return Record(EntryKind.VALUE.value, None, self.encode(outcome))


def _check_argv(argv: Sequence[Word]) -> list[str]:
    if isinstance(argv, str | bytes) or not isinstance(argv, Sequence) or not argv:
        raise InvalidArgument(
            f'ctx.exec takes a list such as ["ls", "-l"], not {brief(argv)}. No shell reads it; '
            'for one, use ["sh", "-c", script].'
        )
    if argv[0] == "":
        raise InvalidArgument("The first word of a command names its program, and is empty.")
    return [_word("Each word of a command", word) for word in argv]


def _word(what: str, word: Word) -> str:
    text = os.fspath(word) if isinstance(word, str | os.PathLike) else None
    if not isinstance(text, str) or "\0" in text:
        raise InvalidArgument(f"{what} must be a string or a path with no NUL, not {brief(word)}.")
    return text


def _check_env(env: Mapping[str, str] | None) -> dict[str, str]:
    # No value is ever quoted in an error: they may be secrets.
    if env is not None and not isinstance(env, Mapping):
        raise InvalidArgument("env must be a dict of strings.")
    for name, value in (env or {}).items():
        if not isinstance(value, str) or "\0" in value or "=" in _word("A name in env", name):
            raise InvalidArgument(
                f"env[{brief(name)}] must be a string with no NUL, named with no =."
            )
    return dict(env or {})

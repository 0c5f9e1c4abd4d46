"""A tool with which a model runs shell commands, each behind a gate."""

import os
from pathlib import Path
from typing import Any

from pydantic_ai import FunctionToolset, RunContext, ToolFailed

from retinue.integrations import _excerpts, _origins
from retinue.llm._durability import context, current_run
from retinue.model.errors import InvalidArgument, OutcomeUnknown
from retinue.model.messages import Process
from retinue.model.text import storable
from retinue.protocol.arguments import check_seconds

_MAX_OUTPUT_CHARS = 12_000
_CUT = (
    "A crash or a restart cut the command, and it was not run again. It may have had a part of "
    "its effect. Check that before you repeat it."
)


def shell_tools(
    folder: str | os.PathLike[str], *, timeout: float = 3600, background_after: float = 30
) -> FunctionToolset[Any]:
    """A toolset with `shell`, which runs a command in `folder` once a person has approved it.

    It is no sandbox. In a conversation, a command that takes over `background_after` seconds goes
    on in the background, and its end comes with a later turn. A delegate waits for it.
    """
    home = Path(folder).expanduser()
    limit = check_seconds("timeout", timeout, positive=True)
    patience = check_seconds("background_after", background_after)

    async def shell(run: RunContext[Any], command: str) -> str:
        """Run a command with sh in the working folder. The person is asked to approve it first."""
        ctx, bridge = context(run), current_run().bridge
        await ctx.step(_make_folder, str(home))
        after = patience if _origins.is_conversation(ctx) else None
        try:
            with bridge.noting("shell", {"command": command}) as returned:
                argv = ["sh", "-c", command]
                process = await ctx.exec(argv, cwd=home, timeout=limit, background_after=after)
                returned(lambda: _described(process))
        except OutcomeUnknown:
            raise ToolFailed(_CUT) from None
        except (InvalidArgument, OSError) as error:  # A timeout is among these.
            raise ToolFailed(str(error)) from None
        return _described(process)

    tools = FunctionToolset[Any](id="retinue_shell")
    tools.add_function(shell, durable=False, requires_approval=True)
    return tools


def _make_folder(path: str) -> None:
    os.makedirs(path, exist_ok=True)


def _described(process: Process) -> str:
    if process.running:
        return f"It goes on in the background as {process.id}. A later turn brings its output."
    output = storable(process.stdout + process.stderr, _MAX_OUTPUT_CHARS)
    return _excerpts.framed("process_output", output, returncode=str(process.returncode))

"""`retinue serve` with a bot token, on Ray, killed between a prompt and its press."""

import asyncio
import contextlib
import os
import sys

import pytest

from retinue.testing import Place
from tests.processes import descendants, survivors
from tests.programs.drivers import only_loopback

pytestmark = [only_loopback, pytest.mark.xdist_group("ray")]

ASSISTANT = """
from retinue import conversation

@conversation
async def assistant(ctx, turn):
    return f"decided {(await ctx.approve('delete', detail=turn.text)).reason}"
"""


@contextlib.asynccontextmanager
async def serve(folder, telegram):
    """It ends with `kill -9`, and waits until nothing of it is left."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("RAY_", "RETINUE_"))}
    settings = {"TOKEN": telegram.token, "API_URL": telegram.url, "ALLOW": "41"}
    environment |= {f"RETINUE_TELEGRAM_{name}": value for name, value in settings.items()}
    command = ("-m", "retinue", "serve", "assistant.py", "--port", "0", "--workers", "1")
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, env=environment, cwd=folder, stderr=asyncio.subprocess.PIPE
    )
    try:
        printed = b""
        while b"Serving on" not in printed:
            line = await process.stderr.readline()
            assert line, printed.decode()
            printed += line
        assert telegram.token.encode() not in printed
        yield
    finally:
        started = descendants(process.pid)
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        assert await survivors(started) == []


async def test_a_press_made_after_kill_9_decides_the_gate_and_edits_the_prompt(tmp_path, telegram):
    (tmp_path / "assistant.py").write_text(ASSISTANT)
    async with serve(tmp_path, telegram):
        await telegram.write("41", Place("41"), "/tmp/x")
        prompt = await telegram.message("asks for approval")
        # Several commits later, so the kill does not fall between the post and its bookmark.
        await telegram.write("41", Place("41"), "/agents")
        await telegram.message("assistant: ")
    pressing = asyncio.create_task(telegram.press("41", prompt, prompt.buttons["Approve"]))
    async with serve(tmp_path, telegram):
        assert await pressing == "Approved."
        await telegram.message("decided approved")
        assert await telegram.message("Approved by telegram:41") is prompt
    assert sum("asks for approval" in each.text for each in telegram.posted) == 1
    stored = b"".join(each.read_bytes() for each in (tmp_path / ".retinue").glob("retinue.db*"))
    assert b"/tmp/x" in stored
    assert telegram.token.encode() not in stored

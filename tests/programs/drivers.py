"""Running a program as a newcomer would: with an empty home, and no Ray settings of their own."""

import asyncio
import contextlib
import os
import socket
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Should the runtime ever fail to keep Ray quiet, there must be nothing for Ray to reach.
only_loopback = pytest.mark.skipif(
    [name for _, name in socket.if_nameindex()] != ["lo"],
    reason="needs a network namespace that has only loopback",
)


@contextlib.asynccontextmanager
async def driver(folder, checkpoints, *, program="driver.py", under=(), **settings):
    home = folder / "home"
    home.mkdir(exist_ok=True)
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("RAY_", "XDG_"))}
    process = await asyncio.create_subprocess_exec(
        *under,
        sys.executable,
        Path(__file__).with_name(program),
        folder / "store.db",
        checkpoints.address,
        env={**inherited, "HOME": str(home), "PYTHONPATH": str(ROOT), **settings},
        cwd=folder,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()

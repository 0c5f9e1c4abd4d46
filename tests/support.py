"""What tests wait on, so that none has to sleep."""

import asyncio
import contextlib
import json
import os
import signal
import socket
from collections import defaultdict
from dataclasses import dataclass

import pytest

from retinue import Prompt, PromptClosed, Said


def reach(address, name):
    """A step that reports to a test's `Checkpoints`, and blocks until it is released."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(address)
        connection.sendall(json.dumps([name, os.getpid()]).encode() + b"\n")
        return json.loads(connection.makefile().readline() or "null")


@dataclass
class Visit:
    pid: int
    writer: asyncio.StreamWriter

    def release(self, result=None):
        if not self.writer.is_closing():
            self.writer.write(json.dumps(result).encode() + b"\n")
            self.writer.close()


class Checkpoints:
    """Holds steps, in any process, at `ctx.step(reach, checkpoints.address, name)`."""

    def __init__(self, address):
        self.address = address
        self.visits = defaultdict(list)
        self._unclaimed = defaultdict(asyncio.Queue)
        self._open = {}

    def __reduce__(self):
        """An agent that refers to this can be shipped to a worker, where only `step` works."""
        return Checkpoints, (self.address,)

    def step(self, ctx, checkpoint, **options):
        """In an agent: a step that waits at this checkpoint."""
        return ctx.step(reach, self.address, checkpoint, **options)

    async def reached(self, name):
        """The next visit to this checkpoint."""
        return await self._unclaimed[name].get()

    def open(self, name, result=None):
        """Release those that wait here, and all that come later."""
        self._open[name] = result
        for visit in self.visits[name]:
            visit.release(result)

    def count(self, name):
        return len(self.visits[name])

    async def serve(self, reader, writer):
        if not (line := await reader.readline()):
            writer.close()
            return
        name, pid = json.loads(line)
        visit = Visit(pid, writer)
        self.visits[name].append(visit)
        self._unclaimed[name].put_nowait(visit)
        if name in self._open:
            visit.release(self._open[name])


class Screen:
    """A surface that keeps what it is shown: `async with app.surface(screen)`."""

    def __init__(self):
        self.items = []
        self._unread = defaultdict(asyncio.Queue)

    async def __call__(self, item):
        self.items.append(item)
        self._unread[type(item)].put_nowait(item)

    async def said(self):
        return await self._unread[Said].get()

    async def prompt(self):
        return await self._unread[Prompt].get()

    async def closed(self):
        return await self._unread[PromptClosed].get()

    @property
    def texts(self):
        return [item.text for item in self.items if isinstance(item, Said)]


async def until(app, kind, session_id=None, *, count=1, after=0):
    """Wait until the audit trail has `count` events of this kind, and return the last."""
    async with contextlib.aclosing(app.watch(after=after, session_id=session_id)) as events:
        async for event in events:
            count -= event.kind == kind
            if not count:
                return event
    raise AssertionError("the audit trail ended")


async def events_of(app, kind, session_id=None):
    events = await app.events(session_id=session_id, limit=1_000_000)
    return [event for event in events if event.kind == kind]


def kill(pid):
    """`kill -9` a process that this test's own deployment started."""
    assert pid != os.getpid()
    os.kill(pid, signal.SIGKILL)


def require(condition, what_is_missing):
    """Skip where something is missing, except in CI, which must have everything."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(what_is_missing)

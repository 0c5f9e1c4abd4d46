"""Real processes: a command that is hard to kill, and waiting for processes to end."""

import asyncio
import contextlib
import os
import sys
from pathlib import Path

_TREE = """
import json, os, socket, sys

def reach(name):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(sys.argv[1])
        connection.sendall(json.dumps([name, os.getpid()]).encode() + b"\\n")
        connection.recv(1)

if not os.fork():
    os.setsid()
    if os.fork():
        os._exit(0)
    reach("daemon")
elif not os.fork():
    reach("child")
else:
    reach("command")
"""


def command_tree(address):
    """A command with a child and a daemon. Each waits at the checkpoint of that name."""
    return [sys.executable, "-I", "-S", "-c", _TREE, address]


async def pids_of_tree(checkpoints):
    return [(await checkpoints.reached(name)).pid for name in ("command", "child", "daemon")]


def _stat(pid):
    """The state and the parent of a process, or None if there is none."""
    try:
        state, parent = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()[:2]
    except OSError:
        return None
    return state, int(parent)


def alive(pids):
    return [pid for pid in pids if (stat := _stat(pid)) and stat[0] not in b"ZX"]


def descendants(pid):
    stats = {int(name): _stat(name) for name in os.listdir("/proc") if name.isdigit()}
    found = [pid]
    for parent in found:
        found += [child for child, stat in stats.items() if stat and stat[1] == parent]
    return found[1:]


async def survivors(pids, patience=60):
    """Wait for these processes to end. Returns those that never do."""
    loop = asyncio.get_running_loop()
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(patience):
            for pid in pids:
                with contextlib.suppress(ProcessLookupError):
                    descriptor, ended = os.pidfd_open(pid), asyncio.Event()
                    loop.add_reader(descriptor, ended.set)
                    try:
                        await ended.wait()
                    finally:
                        loop.remove_reader(descriptor)
                        os.close(descriptor)
    return alive(pids)

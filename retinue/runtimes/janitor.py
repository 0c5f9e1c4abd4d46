"""Clears the local cluster away after its driver: `python -I -S janitor.py FOLDER`.

It is a program of its own because nothing inside the driver survives `kill -9`. A line on its
input says that the cluster has started, and the end of its input that the driver is gone.
"""

import contextlib
import fcntl
import os
import shutil
import signal
import sys
import time

_LAST_WRITES_S = 2


def main() -> None:
    _keep_from_cleaners(sys.argv[1])
    helpers = _hold_helpers(os.getppid()) if sys.stdin.readline() else []
    sys.stdin.read()
    if sys.platform == "linux":
        for helper in helpers:
            with contextlib.suppress(OSError):
                signal.pidfd_send_signal(helper, signal.SIGKILL)
    time.sleep(_LAST_WRITES_S)
    shutil.rmtree(sys.argv[1], ignore_errors=True)


def _keep_from_cleaners(folder: str) -> None:
    """Without its sockets, Ray can start no worker. systemd-tmpfiles passes a locked folder by."""
    with contextlib.suppress(OSError):  # Not every filesystem has locks.
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)


def _hold_helpers(driver: int) -> list[int]:
    """The raylet dies with the driver, but its helpers then try for a minute to report that.

    They are held by descriptor, since a process id may pass to a stranger.
    """
    helpers = []
    if sys.platform == "linux":
        processes = _processes()
        raylets = {pid for pid, each in processes.items() if each == (b"raylet", driver)}
        for pid, (_, parent) in processes.items():
            if parent in raylets:
                with contextlib.suppress(OSError, AttributeError):  # Not every build has the call.
                    helpers.append(os.pidfd_open(pid))
    return helpers


def _processes() -> dict[int, tuple[bytes, int]]:
    """The name and the parent of each."""
    found = {}
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError, IndexError), open(f"/proc/{pid}/stat", "rb") as file:
            name, _, rest = file.read().partition(b"(")[2].rpartition(b")")
            found[int(pid)] = name, int(rest.split()[1])
    return found


if __name__ == "__main__":
    main()

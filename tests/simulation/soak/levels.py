"""Memory, threads and open files, by the role of the process."""

import contextlib
import os
from pathlib import Path

from tests.processes import descendants

_SLACK = {"MiB": 40, "threads": 10, "files": 15}
_GROWTH = 1.25


def title(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")[0].decode()
    except OSError:
        return ""


def _level(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    status = dict(line.split(":", 1) for line in lines)
    return {
        "MiB": int(status["RssAnon"].split()[0]) // 1024,
        "threads": int(status["Threads"]),
        "files": len(os.listdir(f"/proc/{pid}/fd")),
    }


def local_actors(health):
    """Those on this machine, which may hold several nodes."""
    return [each.pid for each in health.workers if title(each.pid).startswith("ray::RayWorker")]


def measure(health):
    """Of several processes in one role, the highest of each figure."""
    family = descendants(os.getpid())
    roles = {
        "client": [os.getpid()],
        "supervisor": [health.supervisor.pid],
        "worker": local_actors(health),
        "Ray": [pid for pid in family if title(pid).endswith(("raylet", "gcs_server"))],
    }
    levels = {}
    for role, pids in roles.items():
        for pid in pids:
            with contextlib.suppress(OSError, KeyError):  # It has just ended.
                for what, count in _level(pid).items():
                    levels[role, what] = max(levels.get((role, what), 0), count)
    return levels


def strays(health):
    """Workers that the supervisor no longer knows, and commands that nothing owns."""
    known = {each.pid for each in health.workers}
    return [
        f"{title(pid)} ({pid})"
        for pid in descendants(os.getpid())
        if pid not in known and title(pid).startswith(("ray::RayWorker", "sleep"))
    ]


def growth(before, after):
    for (role, what), count in after.items():
        if count > before.get((role, what), count) * _GROWTH + _SLACK[what]:
            yield f"levels: The {what} of the {role} went from {before[role, what]} to {count}."

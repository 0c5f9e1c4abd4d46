"""Runs one command, and kills all that it started when it ends or its worker does.

    python -I -S guard.py WORKER_PID CONTROL_FD STATUS_FD COMMAND...

It is a program of its own because nothing inside a worker survives `kill -9`. Any byte on the
control pipe, or its closing, ends the command. The status pipe gets "exit N" or "errno N".
"""

import contextlib
import os
import select
import signal
import sys

_PR_SET_CHILD_SUBREAPER = 36


def main() -> None:
    worker, control, status = map(int, sys.argv[1:4])
    _adopt_orphans()
    # Two guards, each cleaning up after the other: Ray kills a worker's direct children at exit.
    if inner := os.fork():
        os.waitpid(inner, 0)
        _kill_descendants()
        return
    _adopt_orphans()
    os.set_inheritable(control, False)
    os.set_inheritable(status, False)
    os.write(status, _supervise(sys.argv[4:], worker, control).encode())


def _supervise(argv: list[str], worker: int, control: int) -> str:
    woken, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    defaults = (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGINT, signal.SIGTERM)
    try:
        pid = os.posix_spawnp(
            argv[0], argv, os.environ, setpgroup=0, setsigdef=defaults, setsigmask=()
        )
    except OSError as error:
        return f"errno {error.errno}"
    code = None
    while code is None and _is_alive(worker):
        ready = select.select([control, woken], [], [], 1.0)[0]
        if control in ready:
            break
        if ready:
            os.read(woken, 4096)
        code = _reap(pid)
    with contextlib.suppress(OSError):
        os.killpg(pid, signal.SIGKILL)
    _kill_descendants()
    return f"exit {-signal.SIGKILL if code is None else code}"


def _reap(command: int) -> int | None:
    while (ended := os.waitpid(-1, os.WNOHANG))[0]:
        if ended[0] == command:
            return os.waitstatus_to_exitcode(ended[1])
    return None


def _is_alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True


def _adopt_orphans() -> None:
    """On Linux, a descendant that leaves its process group or its parent still comes back to us."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _kill_descendants() -> None:
    """Each child that dies leaves its own children to us, so go on until there are none."""
    with contextlib.suppress(ChildProcessError):
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                for pid in _children():
                    with contextlib.suppress(OSError):
                        os.kill(pid, signal.SIGKILL)
                os.wait()


def _children() -> list[int]:
    found = []
    for name in os.listdir("/proc") if os.path.isdir("/proc") else ():
        if not name.isdigit():
            continue
        with contextlib.suppress(OSError), open(f"/proc/{name}/stat", "rb") as file:
            if int(file.read().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(name))
    return found


if __name__ == "__main__":
    main()

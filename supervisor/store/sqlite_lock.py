"""The lock that gives a SQLite store one owner. It is a file beside the store."""

import fcntl
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from retinue.model.errors import StoreError

_PROBE_S = 0.1  # A reader takes the lock for an instant, to see whether anyone has it.
_KEEP_EVERY_S = 0.25
_OWNER_RETURNS_S = 2.0


def identity(path: str | Path) -> tuple[int, int] | None:
    """Which file is at this path now, if any is."""
    try:
        found = os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_dev, found.st_ino


def is_held(store: Path) -> bool:
    try:
        with open(f"{store}.lock", "rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


class Lock:
    def __init__(self, store: Path, patience_s: float) -> None:
        """Take the lock, or raise `StoreError` or `OSError`."""
        self._store = store
        self._path = Path(f"{store}.lock")
        self._await_owner_of_lost_lock()
        self._file = self._take(patience_s + _PROBE_S)

    def close(self) -> None:
        os.close(self._file)

    @contextmanager
    def kept(self) -> Iterator[None]:
        """Take the lock again whenever its file is deleted or replaced, as by a cleaner."""
        done = threading.Event()
        arguments = done, identity(self._store)
        keeper = threading.Thread(None, self._keep, "retinue-lock", arguments, daemon=True)
        keeper.start()
        try:
            yield
        finally:
            done.set()
            keeper.join()

    def _keep(self, done: threading.Event, store: tuple[int, int] | None) -> None:
        while not done.wait(_KEEP_EVERY_S):
            # If another owner got in first, the epoch in the store fences this one off.
            with suppress(OSError, StoreError):
                held = os.fstat(self._file)
                is_lost = identity(self._path) != (held.st_dev, held.st_ino)
                if is_lost and identity(self._store) == store:
                    lost, self._file = self._file, self._take(0)
                    os.close(lost)

    def _await_owner_of_lost_lock(self) -> None:
        """Give an owner whose lock's file was deleted the time to take the lock again."""
        deadline = time.monotonic() + _OWNER_RETURNS_S
        while os.path.exists(f"{self._store}-shm") and time.monotonic() < deadline:
            with suppress(FileNotFoundError):
                if self._path.stat().st_size:
                    return
            time.sleep(0.02)

    def _take(self, patience_s: float) -> int:
        file = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o644)
        deadline = time.monotonic() + patience_s
        try:
            while not _try_lock(file):
                if time.monotonic() >= deadline:
                    raise self._in_use(os.read(file, 20).decode(errors="replace").strip())
                time.sleep(0.02)
            os.ftruncate(file, 0)
            os.write(file, str(os.getpid()).encode())
        except BaseException:
            os.close(file)
            raise
        return file

    def _in_use(self, pid: str) -> StoreError:
        return StoreError(
            f"The store {self._store} is in use by another deployment (process "
            f"{pid or 'unknown'}), and a store has one owner at a time. Close that one first, "
            "reach it with Retinue.connect(), or pass another store=.",
            "store_in_use",
        )


def _try_lock(file: int) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True

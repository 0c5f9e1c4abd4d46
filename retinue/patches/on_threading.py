"""A private name of `threading`, for work that must be done as the interpreter exits."""

import concurrent.futures.thread  # noqa: F401 (Its own hook must come first, so that it runs last.)
import threading
from collections.abc import Callable


def before_threads_end(work: Callable[[], None]) -> None:
    """As `atexit.register`, but earlier: while thread pools still take work."""
    threading._register_atexit(work)  # type: ignore[attr-defined]

"""This process's one connection to Ray."""

import contextlib
import signal
import threading
from collections.abc import Iterator
from typing import Any

import ray

from retinue.model.errors import StartFailed
from retinue.patches import on_ray


def is_running() -> bool:
    return bool(ray.is_initialized())


@contextlib.contextmanager
def _keeping_sigterm() -> Iterator[None]:
    """Ray takes the signal for itself, and a web server would then never stop in good order."""
    handler = signal.getsignal(signal.SIGTERM)
    try:
        yield
    finally:
        if callable(handler) and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, handler)


def start_cluster(**options: Any) -> None:
    on_ray.show_lost_processes(False)  # The supervisor logs each loss.
    with _keeping_sigterm(), on_ray.no_upload_under_uv():
        ray.init(**options)


def join_cluster(address: str, runtime_env: dict[str, Any] | None) -> None:
    try:
        start_cluster(
            address=address, runtime_env=runtime_env, log_to_driver=False, logging_level="ERROR"
        )
    except Exception as error:  # Such as a version of Ray or Python that is not the cluster's.
        stop_cluster()
        why = " ".join(str(error).split())
        raise StartFailed(f"Cannot join the Ray cluster at {address}: {why}") from None


def stop_cluster() -> None:
    with _keeping_sigterm():
        ray.shutdown()
    on_ray.show_lost_processes(True)

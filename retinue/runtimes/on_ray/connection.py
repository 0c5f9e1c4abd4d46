"""This process's one connection to Ray."""

import contextlib
import signal
import threading
from collections.abc import Iterator
from typing import Any

import ray
from ray._private.authentication_test_utils import reset_auth_token_state

from retinue.model.errors import StartFailed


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
    # Ray prints a paragraph on the user's stdout for each lost process, and has no option against
    # that. The supervisor logs the loss.
    ray._private.worker._worker_logs_enabled = False
    with _keeping_sigterm():
        ray.init(**options)


def forget_token() -> None:
    """Ray reads its token once in a process, and would offer an earlier cluster's to the next."""
    reset_auth_token_state()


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
    ray._private.worker._worker_logs_enabled = True

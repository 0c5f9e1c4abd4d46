"""This process's one connection to Ray."""

from typing import Any

import ray

from retinue.model.errors import StartFailed


def is_running() -> bool:
    return bool(ray.is_initialized())


def start_cluster(**options: Any) -> None:
    # Ray prints a paragraph on the user's stdout for each lost process, and has no option against
    # that. The supervisor logs the loss.
    ray._private.worker._worker_logs_enabled = False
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
    ray.shutdown()
    ray._private.worker._worker_logs_enabled = True

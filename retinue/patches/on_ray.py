"""Ray's private names. They are why `pyproject.toml` bounds its version."""

import os
from contextlib import AbstractContextManager, nullcontext
from typing import Any
from unittest import mock

import ray
from ray._private import ray_constants
from ray._private.authentication_test_utils import reset_auth_token_state
from ray.core.generated.gcs_pb2 import ActorTableData  # type: ignore[attr-defined]
from ray.experimental import internal_kv

# The cluster's own small store of bytes.
kv_get = internal_kv._internal_kv_get
kv_put = internal_kv._internal_kv_put
kv_list = internal_kv._internal_kv_list
kv_delete = internal_kv._internal_kv_del


def session_folder() -> str:
    """The folder of this node's files, which goes when the cluster does."""
    return str(_node().get_session_dir_path())


def sockets_folder() -> str:
    return str(_node().get_sockets_dir_path())


def _node() -> Any:
    return ray._private.worker.global_worker.node


def show_lost_processes(shown: bool) -> None:
    """Ray prints a paragraph on the user's stdout for each, and has no option against that."""
    ray._private.worker._worker_logs_enabled = shown


def no_upload_under_uv() -> AbstractContextManager[object]:
    """Under `uv run`, `ray.init` would upload the current folder, secrets and store included.

    Ray reads its variable against that at import, so it is too late to set it. The user still may.
    """
    name = "RAY_ENABLE_UV_RUN_RUNTIME_ENV"
    return nullcontext() if name in os.environ else mock.patch.object(ray_constants, name, False)


def forget_token() -> None:
    """Ray reads its token once in a process, and would offer an earlier cluster's to the next."""
    reset_auth_token_state()


def dead_actors() -> list[dict[str, Any]]:
    """What the cluster knows of each actor that has died, with the cause."""
    return list(ray._private.state.actors(actor_state_name="DEAD").values())


def is_alive(actor: Any) -> bool:
    """Whether its process has started, as far as this one has heard. It makes no call."""
    return bool(actor._get_local_state() == ActorTableData.ALIVE)

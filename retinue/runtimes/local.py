"""The local runtime: a quiet Ray cluster of our own, shared by this process's deployments.

Left to itself, Ray listens on the outside address, asks the cloud's metadata addresses where it
is, reports usage, and writes a token into the home folder. So its processes start with a private
home and the settings below, and agent code gets the user's own environment back.
"""

import contextlib
import dataclasses
import logging
import os
import secrets
import shutil
import signal
import site
import subprocess
import sys
import tempfile
import threading
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from retinue.actors.definition.code import Code
from retinue.model.errors import InvalidArgument, StartFailed
from retinue.model.workers import MAX_BY_DEFAULT
from retinue.protocol.link import Port
from retinue.protocol.settings import Settings
from retinue.runtimes.packing import own_sources

_QUIET = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # Stay on loopback. Read when Ray is imported.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",  # Under `uv run`, upload nothing. Likewise.
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "",
    "RAY_AUTH_MODE": "token",
    "RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO": "0",  # Leave agents the GPUs that the user's process has.
}
# Nobody reads this cluster's metrics or timeline, and keeping them costs time in every call.
_LEAN = {
    "enable_metrics_collection": False,
    "enable_timeline": False,
    "event_stats": False,
    "task_events_report_interval_ms": 0,
}
# Ray's own 15 would let any busy process on the machine starve the supervisor.
_PRIORITY = {"worker_niceness": 0}
_TOKEN = secrets.token_hex(32)
_OBJECT_STORE_BYTES = 256 * 1024 * 1024
_JANITOR = os.path.join(os.path.dirname(__file__), "janitor.py")


class _Cluster:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self.is_ours = False
        self._exit = contextlib.ExitStack()

    def acquire(self, processes: int) -> None:
        from retinue.runtimes import on_ray

        with self._lock:
            if not on_ray.is_running():  # A cluster that the user started is theirs.
                self._start(processes)
            self._users += 1

    def release(self) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                self._exit.close()
                self.is_ours = False

    def _start(self, processes: int) -> None:
        from retinue.runtimes import on_ray

        with contextlib.ExitStack() as stack:
            folder, janitor = stack.enter_context(_private_folder())
            (folder / "ray_bootstrap_config.yaml").write_text("{}")  # Then it asks no cloud.
            # Python finds packages installed with --user through the home folder.
            user_base = site.getuserbase()
            private = {"HOME": str(folder), "PYTHONUSERBASE": user_base, "RAY_AUTH_TOKEN": _TOKEN}
            with _environment({**_QUIET, **private}), on_ray.lean_start(processes):
                on_ray.forget_token()
                stack.callback(on_ray.forget_token)  # The program may start a cluster of its own.
                stack.callback(on_ray.stop_cluster)
                on_ray.start_cluster(
                    address="local",
                    include_dashboard=False,
                    log_to_driver=False,
                    logging_level="ERROR",
                    object_store_memory=_OBJECT_STORE_BYTES,
                    _system_config=_LEAN | _PRIORITY,
                    _temp_dir=str(folder),
                    _node_ip_address="127.0.0.1",
                )
            os.write(janitor, b"started\n")
            self._exit, self.is_ours = stack.pop_all(), True


_CLUSTER = _Cluster()


@contextlib.contextmanager
def _environment(settings: dict[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in settings}
    os.environ.update(settings)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value


@contextlib.contextmanager
def _private_folder() -> Iterator[tuple[Path, int]]:
    """The cluster's folder, and the input of the janitor that clears up if we are killed."""
    # Ray keeps sockets in it, whose paths may be only about a hundred bytes long.
    base = tempfile.gettempdir()
    folder = tempfile.mkdtemp(prefix="retinue-", dir=base if len(base) < 16 else "/tmp")
    janitor = subprocess.Popen(
        [sys.executable, "-I", "-S", _JANITOR, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    assert janitor.stdin is not None
    try:
        yield Path(folder), janitor.stdin.fileno()
    finally:
        os.killpg(janitor.pid, signal.SIGKILL)
        janitor.communicate()
        shutil.rmtree(folder, ignore_errors=True)


def _import_ray_quietly() -> None:
    # In a notebook it would ask for ipywidgets, to draw things that we never show.
    logging.getLogger("ray.widgets.util").setLevel(logging.WARNING)
    with _environment(_QUIET):
        import retinue.runtimes.on_ray  # noqa: F401


@contextlib.contextmanager
def cluster(processes: int = 1) -> Iterator[None]:
    """Keep the local cluster running. The last to leave stops it.

    A new one starts so many processes at once, for the actors that are to come.
    """
    _import_ray_quietly()
    try:
        _CLUSTER.acquire(processes)
    except Exception as error:
        raise StartFailed(f"The local Ray cluster could not start: {error}") from error
    try:
        yield
    finally:
        _CLUSTER.release()


@contextlib.asynccontextmanager
async def deploy(settings: Settings, code: Code) -> AsyncIterator[Port]:
    _import_ray_quietly()
    from retinue.runtimes import on_ray

    is_users = on_ray.is_running() and not _CLUSTER.is_ours
    if settings.detached and not is_users:
        raise InvalidArgument(
            "A detached deployment needs a Ray cluster that outlives this process. Start one with "
            "`ray start --head`, and pass its address as runtime=."
        )
    own = {name: os.environ.get(name) for name in ("HOME", "PYTHONUSERBASE")}
    shipment = on_ray.pack(code, None if settings.detached else {} if is_users else own)
    if is_users and not settings.detached:  # It may have nodes that lack this machine's files.
        shipment = dataclasses.replace(shipment, sources=own_sources())
    workers = sum(group.count or 0 for group in settings.worker_groups.values())
    with cluster(processes=1 + min(workers, MAX_BY_DEFAULT)):
        async with on_ray.deploy(settings, shipment, settings.runtime_env) as port:
            yield port

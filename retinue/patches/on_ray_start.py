"""Makes `ray.init` start only the processes that actors need, and wait for them patiently.

Ray has no option against the autoscaler's monitor, the log monitor, and the dashboard's head and
agent, even with the dashboard off. Each takes about a second of CPU. Its raylet also gives up on a
busy machine, if an agent is slow to say its port.
"""

import contextlib
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

from ray._private import services, utils
from ray._private.node import Node

# The raylet insists on a dashboard agent, and ends when that does. This one only waits for it.
_UNTIL_ORPHANED = """
import os, time
raylet = os.getppid()
while os.getppid() == raylet:
    time.sleep(0.2)
"""
_STAND_IN = (sys.executable, "-I", "-S", "-c", _UNTIL_ORPHANED)
_NO_PORT = -1  # What Ray's own agent says for a service that it does not run.
_POLL_S = 0.02
_PATIENCE_S = 600


@contextlib.contextmanager
def lean_start(processes: int) -> Iterator[None]:
    """Call `ray.init` inside this. It starts so many processes at once, for the actors to come."""
    flags = {
        "--dashboard_agent_command": subprocess.list2cmdline(_STAND_IN),
        "--dashboard_agent_listen_port": _NO_PORT,
        "--metrics-agent-port": _NO_PORT,
        "--metrics_export_port": _NO_PORT,
        "--num_prestart_python_workers": processes,
        "--maximum_startup_concurrency": processes,
    }
    start_process, start_raylet = services.start_ray_process, Node.start_raylet

    def start_with_flags(command: list[str], kind: str, **options: Any) -> Any:
        if kind == "raylet":
            command = [each for each in command if each.partition("=")[0] not in flags]
            command += [f"{flag}={value}" for flag, value in flags.items()]
        return start_process(command, kind, **options)

    def start_and_wait(node: Any, *arguments: Any) -> None:
        node._ray_params.runtime_env_agent_port = port
        start_raylet(node, *arguments)
        _await_raylet(node)

    with (
        _reserved_port() as port,
        mock.patch.multiple(Node, start_monitor=_skip, start_log_monitor=_skip),
        mock.patch.multiple(Node, start_api_server=_skip, start_raylet=start_and_wait),
        mock.patch.object(services, "start_ray_process", start_with_flags),
        # It would import all that the dashboard needs, only to see whether that is installed.
        mock.patch.object(utils, "get_dashboard_dependency_error", ImportError),
    ):
        yield


def _skip(node: Any, **options: Any) -> None:
    pass


@contextlib.contextmanager
def _reserved_port() -> Iterator[int]:
    """A port that the system gives to nobody else, and that a server can still listen on."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        port: int = holder.getsockname()[1]
        if sys.platform != "linux":  # Only Linux lets two sockets have one address.
            holder.close()
        yield port


def _await_raylet(node: Any) -> None:
    """Ray itself looks once a second, for 30 s, and does not notice a raylet that has died."""
    [raylet] = node.all_processes["raylet"]
    deadline = time.monotonic() + _PATIENCE_S
    while not node.get_gcs_client().get_all_node_info() and time.monotonic() < deadline:
        if raylet.process.poll() is not None:
            said = Path(node.get_logs_dir_path(), "raylet.err").read_text(errors="replace")
            raise RuntimeError(f"its raylet has ended. {said.partition('*** Stack')[0].strip()}")
        time.sleep(_POLL_S)

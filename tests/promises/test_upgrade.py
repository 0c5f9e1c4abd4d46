"""A live deployment of the last release is upgraded in place, by the commands in the manual."""

import asyncio
import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.postgres import server as postgres
from tests.programs.clusters import quiet_home
from tests.programs.drivers import ROOT, only_loopback
from tests.promises.test_killed_migration import until_a_row

LAST_RELEASE = "839cdc3"
PROGRAMS = Path(__file__).with_name("upgrade")
HELD = "edit 1"
STEPS = [
    *(f"{verb} {number}" for verb in ("draft", "edit") for number in range(4)),
    *("first note", "second note", "model 1", "refund", "model 3"),
]

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("ray"), only_loopback]


@pytest.fixture
def last_release(tmp_path):
    """A folder with its source."""
    archive = subprocess.run(["git", "archive", LAST_RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"This clone lacks the last release, {LAST_RELEASE}: git fetch --unshallow")
    (source := tmp_path / "last release").mkdir()
    subprocess.run(["tar", "-x", "-C", source], input=archive.stdout, check=True)
    return source


class Environment:
    """A virtual environment with a Retinue of its own, and the dependencies of the running one."""

    def __init__(self, folder, cwd, variables):
        venv.create(folder, symlinks=True)
        [self._packages] = folder.glob("lib/*/site-packages")
        (self._packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
        for name, module in (("retinue", "retinue"), ("ray", "ray.scripts.scripts")):
            (script := folder / "bin" / name).write_text(
                f'#!/bin/sh\nexec python -m {module} "$@"\n'
            )
            script.chmod(0o755)
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("RAY_", "RETINUE_", "PYTHON"))
        }
        path = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
        self._options = {"cwd": cwd, "env": {**inherited, **variables, "PATH": path}}

    def install(self, source):
        """Replace the package's files, as pip does. Building a wheel would need a network."""
        shutil.rmtree(self._packages / "retinue", ignore_errors=True)
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(source / "retinue", self._packages / "retinue", ignore=ignore)

    @contextlib.asynccontextmanager
    async def running(self, command):
        """Leaving sends it a SIGTERM, and then kills whatever it has left."""
        process = await asyncio.create_subprocess_shell(
            f"exec {command}",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            **self._options,
        )
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.terminate()
            with contextlib.suppress(TimeoutError):
                print((await asyncio.wait_for(process.communicate(), 60))[0].decode())
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

    async def run(self, command):
        async with self.running(command) as process:
            output = (await process.communicate())[0].decode()
        assert process.returncode == 0, output
        return output


async def until_printed(process, text):
    output = ""
    while text not in output:
        line = await process.stdout.readline()
        assert line, f"It ended without {text!r}:\n{output}"
        output += line.decode()


def documented(start):
    """The command in the manual's upgrade steps that begins so."""
    page = (ROOT / "docs" / "upgrading.md").read_text()
    [command] = re.findall(rf"(?m)^ *({re.escape(start)}.*?)(?: +#.*)?$", page)
    return command


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.mark.timeout(600)
async def test_work_goes_on_and_the_old_http_client_works(last_release, tmp_path, checkpoints):
    for name in {*STEPS} - {HELD}:
        checkpoints.open(name)
    folder = shutil.copytree(PROGRAMS, tmp_path / "programs")
    port = free_port()
    serve = f"{documented('retinue serve')} --port {port}"
    async with contextlib.AsyncExitStack() as stack:
        server = stack.enter_context(postgres.running())
        variables = {
            **quiet_home(tmp_path / "home"),
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": "t",
            "RETINUE_STORE": server.url(),
            "RETINUE_TOKEN": "a-token-that-is-long-enough",
            "CHECKPOINTS": checkpoints.address,
            "HEAD": "127.0.0.1",
            "PYTHONUNBUFFERED": "1",
        }
        node, laptop = (Environment(tmp_path / name, folder, variables) for name in ("a", "b"))
        node.install(last_release)
        laptop.install(last_release)
        small = "--num-cpus=1 --object-store-memory=100000000 --include-dashboard=false"
        start_ray = f"ray start --head --block --node-ip-address=127.0.0.1 {small}"
        ray = await stack.enter_async_context(node.running(start_ray))
        await until_printed(ray, "Ray runtime started")
        await node.run('retinue deploy agents.py --runtime "$HEAD:6379" --version 1')
        assert server.sql("SELECT version FROM retinue_default.format") == [(1,)]

        forgotten = laptop.running(f"{documented('retinue serve')} --port 0")
        forgotten = await stack.enter_async_context(forgotten)
        await until_printed(forgotten, "Serving on")
        async with node.running(serve) as gateway:
            await until_printed(gateway, "Serving on")
            client = laptop.running(f"python client.py http://127.0.0.1:{port}")
            client = await stack.enter_async_context(client)
            await until_printed(client, "ready")
            held = await checkpoints.reached(HELD)

        await node.run(documented("pg_dump").replace("pg_dump", postgres.program("pg_dump"), 1))
        node.install(ROOT)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(node.run(documented("retinue deploy")))
            draining = "SELECT 1 FROM retinue_default.events WHERE kind = 'worker_draining'"
            await until_a_row(server, draining)
            held.release()  # The upgrade waits for a step that is running.
        assert server.sql("SELECT version FROM retinue_default.format") == [(2,)]
        await until_printed(forgotten, "retinue: The deployment runs another release of Retinue")

        async with node.running(serve) as gateway:
            await until_printed(gateway, "Serving on")
            client.stdin.write(b"upgraded\n")
            await until_printed(client, "finished")
        assert "keeps every guarantee" in await node.run(documented("retinue check"))
        await node.run('retinue shutdown --runtime "$HEAD:6379"')

    assert {name: checkpoints.count(name) for name in STEPS} == dict.fromkeys(STEPS, 1)

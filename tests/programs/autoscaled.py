"""A deployment under Ray's own autoscaler, with local nodes: `autoscaled.py STORE CHECKPOINTS`."""

import asyncio
import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import ray

from retinue import Limits, Policy, Restart, Retinue, Workers, agent
from tests.processes import descendants
from tests.support import events_of, reach

HEAD_ID = "f" * 51 + "00000"  # What Ray's provider of local nodes takes the head to be.
PATIENCE_S = 240
STORE_BYTES = 100 * 1024 * 1024
NODE = {"resources": {"CPU": 1, "object_store_memory": STORE_BYTES}, "node_config": {}}
COMMANDS = (
    *("initialization", "setup", "head_setup", "worker_setup"),
    *("head_start_ray", "worker_start_ray"),
)
CONFIG = {
    "cluster_name": "local",
    "max_workers": 2,
    "idle_timeout_minutes": 0.05,
    "provider": {
        "type": "external",  # Its own type needs a file of defaults that the wheel lacks.
        "module": "ray.autoscaler._private.fake_multi_node.node_provider.FakeMultiNodeProvider",
        "use_node_id_as_ip": True,
        "disable_node_updaters": True,
        "disable_launch_config_check": True,
        "launch_multiple": True,
        "head_node_id": HEAD_ID,
    },
    **{f"{each}_commands": [] for each in COMMANDS},
    "file_mounts": {},
    "cluster_synced_files": [],
    "head_node_type": "ray.head.default",
    "available_node_types": {
        "ray.head.default": {**NODE, "resources": {"CPU": 1}, "max_workers": 0},
        "small": {**NODE, "min_workers": 0, "max_workers": 2},
    },
}


@contextlib.contextmanager
def autoscaling_cluster():
    """`ray.cluster_utils` has one too, but that one ends every Ray process on the machine."""
    variables = {
        "AUTOSCALER_UPDATE_INTERVAL_S": "1",
        "RAY_FAKE_CLUSTER": "1",
        "RAY_enable_autoscaler_v2": "1",
        "RAY_CLOUD_INSTANCE_ID": HEAD_ID,
        "RAY_OVERRIDE_NODE_ID_FOR_TESTING": HEAD_ID,
        "PYTHONUNBUFFERED": "1",
    }
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as folder:
        Path(folder, "cluster.yaml").write_text(json.dumps(CONFIG))
        command = [
            *(Path(sys.executable).with_name("ray"), "start", "--head", "--block", "--num-cpus=1"),
            *("--include-dashboard=false", f"--object-store-memory={STORE_BYTES}"),
            *(f"--temp-dir={folder}", f"--autoscaling-config={folder}/cluster.yaml"),
        ]
        head = subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE)
        try:
            assert any(b"--block" in line for line in head.stdout), "The head did not start."
            yield "127.0.0.1:6379"
        finally:
            for pid in [*descendants(head.pid), head.pid]:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            head.wait()


def work(address):
    reach(address, "work")
    return ray.get_runtime_context().get_node_id()


@agent(restart=Restart(when="never"))
async def job(ctx, address: str) -> str:
    node = await ctx.step(work, address, once=True)
    await ctx.receive()  # So that it is on its worker when that is drained.
    return node


def node_count():
    return sum(node["Alive"] for node in ray.nodes())


async def eventually(holds):
    """Ray has no event for its autoscaler's doings. Failing here still ends the cluster."""
    async with asyncio.timeout(PATIENCE_S):
        while not await holds():
            await asyncio.sleep(0.2)


async def main(store, address, runtime):
    async def has_three_workers():
        return sum(each.pid is not None for each in (await app.health()).workers) == 3

    async def has_one_node():
        return node_count() == 1

    group = Workers(1, max_count=3, sessions_per_worker=2, shrink_after=2)
    options = {"workers": {"default": group}, "policy": Policy(limits=Limits(park_after=3600))}
    async with Retinue([job], store=store, runtime=runtime, **options) as app:
        nodes = [node_count()]
        runs = [await app.start(job, address) for _ in range(6)]
        await eventually(has_three_workers)
        nodes.append(node_count())
        runs += [await app.start(job, address) for _ in range(6)]
        await asyncio.to_thread(reach, address, "grown")
        await eventually(has_one_node)
        for run in runs:
            await run.send("end")
        report = {
            "nodes": nodes,
            "used": len(set(await asyncio.gather(*runs))),
            "losses": len(await events_of(app, "worker_lost")),
            "check": await app.check(),
        }
    print(json.dumps(report))


if __name__ == "__main__":
    with autoscaling_cluster() as runtime:
        asyncio.run(main(*sys.argv[1:], runtime))

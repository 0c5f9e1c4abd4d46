"""Faults that need a cluster to themselves: `FAULT=name worker_faults.py STORE CHECKPOINTS`."""

import asyncio
import json
import os
import shutil
import sys
import time
from pathlib import Path

from retinue import Limits, Policy, Restart, Retinue, agent
from tests.problems import problem
from tests.processes import survivors
from tests.programs import clusters
from tests.support import events_of, kill

GIB = 2**30
HEADROOM = 2 * GIB  # What Ray lets the machine's use of memory grow by.


def devour():
    held = []
    for _ in range(2 * HEADROOM // 2**27):
        held.append(b"x" * 2**27)
        time.sleep(0.05)
    time.sleep(60)


@agent(restart=Restart(max_restarts=1, within=0.1, backoff=0))
async def glutton(ctx) -> None:
    await ctx.step(devour)


@agent
async def echo(ctx, text: str) -> str:
    return text


@agent(isolated=True)
async def apart(ctx) -> None:
    pass


async def out_of_memory(store):
    import ray
    from ray._common.utils import get_system_memory
    from ray._private.utils import get_used_memory

    threshold = (get_used_memory() + HEADROOM) / get_system_memory()
    config = {"memory_usage_threshold": threshold, "memory_monitor_refresh_ms": 50}
    with (
        clusters.running(1, _system_config=config) as cluster,
        ray.init(address=cluster.address, log_to_driver=False),
    ):
        async with Retinue([glutton], store=store, workers=1) as app:
            end = await (await app.start(glutton)).completion()
            losses = [each.reason for each in await events_of(app, "worker_lost")]
            return {"reason": end.reason, "error": end.error, "losses": losses}


async def cleaned_folder(store):
    policy = Policy(limits=Limits(stall_limit=5))
    async with Retinue([echo, apart], store=store, workers=1, policy=policy) as app:
        import ray

        folder = Path(ray._private.worker.global_worker.node.get_temp_dir_path())
        cleaner = await asyncio.create_subprocess_exec("flock", "-ns", folder, "true")
        is_locked = await cleaner.wait()
        shutil.rmtree(folder)
        for _ in range(3):  # More than the processes that Ray keeps ready.
            await app.start(apart)
        return {
            "locked": bool(is_locked),
            "early": await problem(app, "has not started"),
            "late": await problem(app, "could not start"),
            "others": await app.run(echo, "go on"),
        }


async def deploy(store, version):
    from retinue.client.direct import build
    from retinue.runtimes.on_ray import deployment

    if (version, os.environ["DIES"]) == ("2", "once work is paused"):
        build.digest = lambda: "another build"
        deployment._warn_if_pinned = lambda settings: os._exit(9)
    options = {"runtime": os.environ["RAY_ADDRESS"], "workers": 1, "detached": True}
    async with Retinue([echo], store=store, version=version, **options):
        pass


async def dying_deployer(store):
    async def deployer(version):
        environment = {**os.environ, "FAULT": "deploy", "RAY_ADDRESS": cluster.address}
        command = sys.executable, __file__, store, version
        return await asyncio.create_subprocess_exec(*command, env=environment)

    with clusters.running(1) as cluster:
        assert await (await deployer("1")).wait() == 0
        async with Retinue.connect(runtime=cluster.address) as app:
            before = (await app.health()).supervisor.pid
            upgrade = await deployer("2")
            report = {}
            if os.environ["DIES"] == "once work is paused":
                assert await upgrade.wait() == 9
                report["problem"] = await problem(app, "paused")
            else:
                while b") Z " not in stat_of(before):
                    await asyncio.sleep(0.001)
                kill(upgrade.pid)
                assert await survivors([before]) == []
            report["reply"] = await app.run("echo", "still here")
            health = await app.health()
            await app.shutdown()
    return {**report, "version": health.supervisor.version, "problems": health.problems}


def stat_of(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_bytes()
    except OSError:
        return b") Z "


if __name__ == "__main__":
    store, other = sys.argv[1:]
    if os.environ["FAULT"] == "deploy":
        asyncio.run(deploy(store, version=other))
    else:
        print(json.dumps(asyncio.run(globals()[os.environ["FAULT"]](store))))

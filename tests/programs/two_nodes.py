"""A deployment on a cluster of the user's that loses a node: `two_nodes.py STORE CHECKPOINTS`."""

import asyncio
import json
import sys

import ray

from retinue import Restart, Retinue, agent
from tests.programs import clusters
from tests.support import events_of, reach, until


def work(address):
    return reach(address, "work")


@agent(isolated=True, restart=Restart(max_restarts=0))
async def job(ctx, address: str) -> str:
    await ctx.charge(tokens=1)
    return await ctx.step(work, address)


async def main(store, address, cluster, node):
    async with Retinue([job], store=store, workers=1) as app:
        runs, health = [], await app.health()
        while not any(each.sessions and each.node == node.node_id for each in health.workers):
            runs.append(await app.start(job, address))  # Ray chooses the node.
            while not (await runs[-1].info()).usage.tokens:
                await asyncio.sleep(0)
            health = await app.health()
        assert health.supervisor.node == ray.get_runtime_context().get_node_id()
        await asyncio.to_thread(cluster.remove_node, node, allow_graceful=False)
        await until(app, "worker_lost")
        await asyncio.to_thread(reach, address, "node lost")
        ends = [await run.completion() for run in runs]
        losses = {each.reason for each in await events_of(app, "worker_lost")}
    ends = sorted({end.reason or end.result for end in ends})
    print(
        json.dumps({"ends": ends, "losses": sorted(losses), "left_running": ray.is_initialized()})
    )


if __name__ == "__main__":
    checks = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 500}
    with (
        clusters.running(2, _system_config=checks) as cluster,
        ray.init(address=cluster.address, log_to_driver=False),
    ):
        [node] = cluster.worker_nodes
        asyncio.run(main(*sys.argv[1:], cluster, node))

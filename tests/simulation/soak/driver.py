"""One life of the deployment: it keeps work coming until it is killed, or the faults stop."""

import asyncio
import contextlib
import itertools
import json
import random
import sys

from loguru import logger

from retinue import Retinue, RetinueError
from tests.simulation.agents import AGENTS, Adapter, hook
from tests.simulation.soak import levels
from tests.simulation.soak.ledger import FileLedger
from tests.simulation.workload import FEATURES, RARER_FEATURES, Workload, drained

LEFT_OUT = {
    "route_commands",  # After one, the judge must excuse too much of a long history.
    "slow",  # Such a step would seldom end between two kills.
    "tight_limits",  # They would cut most of the work short.
    *("harm", "poison", "pruning", "rates"),  # These need the simulator.
}
ROUNDS_PER_ROUTE = 4
MAX_LIVE = 20


def workload_of(seed, life, ledger):
    features = {*FEATURES, *RARER_FEATURES} - LEFT_OUT
    workload = Workload(random.Random(f"soak {seed} {life}"), ledger, features)
    limits = {"max_depth": 2, "max_children": 2, "park_after": 0.2, "stall_limit": 5}
    limits = workload.policy.limits.model_copy(update=limits)
    workload.policy = workload.policy.model_copy(update={"busy": "queue", "limits": limits})
    workload.names = (f"n{life}.{number}" for number in itertools.count())
    workload.stops_routes = False
    return workload


async def list_actors(app, folder):
    while True:
        health = await app.health()
        actors = {"supervisor": [health.supervisor.pid], "worker": levels.local_actors(health)}
        (folder / "actors.new").write_text(json.dumps(actors))
        (folder / "actors.new").replace(folder / "actors")
        await asyncio.sleep(0.3)


async def keep_busy(app, workload, life):
    ledger = workload.ledger
    for number in itertools.count():
        workload.keys = [f"{key} {life}.{number // ROUNDS_PER_ROUTE}" for key in ("red", "blue")]
        await workload.round(app)
        if not number:
            ledger.write("levels", levels=levels.measure(await app.health()))
        while (await app.health()).live > MAX_LIVE and not (ledger.folder / "calm").exists():
            await asyncio.sleep(0.2)
        if (ledger.folder / "calm").exists():
            return


async def finish(app, workload):
    ledger = workload.ledger
    ledger.trouble = 0
    await drained(app)
    ledger.write("levels", levels=levels.measure(await app.health()))
    workload.runs = [line["id"] for line in ledger.read() if line["kind"] == "run"]
    await workload.finish(app)
    for _ in range(100):  # A worker that was just retired takes a moment to end.
        if not (strays := levels.strays(await app.health())):
            break
        await asyncio.sleep(0.2)
    ledger.write("strays", strays=strays)


async def opened(stack, **options):
    """On a cluster that outlives its clients, the last life's supervisor may still be ending."""
    for tries_left in reversed(range(60)):
        try:
            return await stack.enter_async_context(Retinue(AGENTS, **options))
        except RetinueError as error:
            if not (tries_left and error.code.endswith("_in_use")):
                raise
            await asyncio.sleep(0.5)
    raise AssertionError


async def main(folder, seed, life, runtime, store):
    ledger = FileLedger(folder)
    workload = workload_of(seed, life, ledger)
    logger.remove()
    logger.add(lambda text: ledger.write("logged", text=str(text)), level="ERROR")
    async with contextlib.AsyncExitStack() as stack:
        app = await opened(
            stack,
            runtime=runtime,
            store=store,
            name=ledger.folder.name,
            workers=2,
            policy=workload.policy,
            lifespan=contextlib.nullcontext(ledger),
            adapter=Adapter(ledger),
            hooks=[hook],
            log_level="ERROR",
        )
        ledger.write("opened", life=life)
        await stack.enter_async_context(workload.surfaces(app))
        stack.callback(asyncio.ensure_future(list_actors(app, ledger.folder)).cancel)
        await keep_busy(app, workload, life)
        await finish(app, workload)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))

"""One seed, from its first command to the judge's verdict."""

import asyncio
import contextlib
import hashlib
import random
from dataclasses import dataclass
from functools import partial
from unittest import mock

from loguru import logger

from retinue import Process, Retinue
from retinue.protocol import values
from retinue.testing._loop import PROCESS, Stuck
from retinue.testing._world import World
from tests.simulation import reloading
from tests.simulation.agents import AGENTS, Adapter, hook
from tests.simulation.disasters import Disasters
from tests.simulation.judge import judge
from tests.simulation.workload import PER_MINUTE, Workload

OWED_WITHIN_S = 300  # Of virtual time, once the faults have stopped.
RELOADS_EVERY = 4  # Every so many seeds compare memory with the store after each commit.


class Ledger:
    def __init__(self, world):
        self.world, self.lines, self.trouble = world, [], 0
        self.chance = random.Random(f"ledger {world.seed}").random

    def write(self, kind, **facts):
        if facts.get("limiter") == "metered":  # Waiting for its rate is no lateness.
            self.world.loop.limit_s += 61 / PER_MINUTE
        process = PROCESS.get()
        if process is None or not process.is_dead:
            name = process and process.name
            self.lines.append({"kind": kind, "time": self.world.loop.now, "process": name, **facts})

    async def kill_worker(self, execution):
        self.world.cluster.kill_worker(PROCESS.get().name.split()[1], f"by {execution.id}")
        await asyncio.Event().wait()

    async def stall_worker(self, execution):
        self.world.cluster.stall_worker(PROCESS.get().name.split()[1], execution)
        await asyncio.sleep(0)

    def sessions_below(self, id):
        return list({e["session"]: None for e in self.lines if id in e.get("lineage", ())})


class Inspector:
    """Looks into the supervisor after each commit, for what no client can see."""

    def __init__(self, world, ledger):
        self.world, self.ledger = world, ledger
        self.differences = []
        self.dedicated = set()
        world.on_supervisor = lambda supervisor: supervisor.observers.append(self.inspect)

    def inspect(self, state, changes):
        for id, worker in state.workers.items():
            if worker.dedicated and id not in self.dedicated:
                self.dedicated.add(id)
                self.ledger.lines.append(
                    {"kind": "dedicated", "time": self.world.loop.now, "worker": f"worker {id}"}
                )
        if self.world.seed % RELOADS_EVERY:
            return
        # Once a supervisor has been frozen, the store may be a successor's.
        supervisors = (each for each in self.world.processes if each.name.startswith("supervisor"))
        has_rival = any(each.was_paused for each in supervisors)
        is_behind = any(line["kind"] == "store_copied" for line in self.ledger.lines)
        if not (has_rival or is_behind or self.differences):
            found = reloading.differences(state, self.world.store)
            self.differences += [f"reload at {self.world.loop.now:.3f}: {each}" for each in found]


class Sleep:
    """Stands in for the command `sleep SECONDS`, on virtual time."""

    def __init__(self, id, spec, threads):
        loop = asyncio.get_running_loop()
        self.id, self.ended = id, loop.create_future()
        loop.call_later(float(spec.argv[1]), self.kill)

    def kill(self):
        if not self.ended.done():
            self.ended.set_result(Process(self.id, running=False, returncode=0))


@dataclass
class Outcome:
    seed: int
    violations: list[str]
    world: World
    workload: Workload
    lines: list[dict]

    @property
    def digest(self):
        """Of the whole history, but for what only the machine decides."""
        lines = [line for line in self.lines if line["kind"] != "end"]
        return hashlib.sha256(repr((self.world.trace, lines)).encode()).hexdigest()

    def story(self, length=40):
        told = [(time, f"* {what}") for time, what in self.world.trace]
        for line in self.lines:
            if line["kind"] not in (
                "step_end",
                "info",
                "stored",
                "events",
                "end",
                "history",
                "pruned",
            ):
                hidden = ("kind", "time", "lineage", "key", "config", "result")
                facts = " ".join(f"{k}={v}" for k, v in line.items() if v and k not in hidden)
                told.append((line["time"], f"{line['kind']} {facts}"[:200]))
        told.sort(key=lambda each: each[0])
        return "\n".join(
            [
                f"Seed {self.seed} failed. Replay it: python -m tests.simulation {self.seed}",
                f"Features: {', '.join(sorted(self.workload.features))}",
                f"Faults: { ({k: v for k, v in vars(self.world.drawn).items() if v}) }",
                *(f"{time:9.3f} {what}" for time, what in told[-length:] if length),
                *(f"VIOLATION {each}"[:1500] for each in self.violations[:5]),
            ]
        )


def run_seed(seed):
    world = World(seed, limit_s=3_600)
    world.start_command = Sleep
    ledger = Ledger(world)
    inspector = Inspector(world, ledger)
    chance = random.Random(f"workload {seed}")
    workload = Workload(chance, ledger)
    options = {
        "policy": workload.policy,
        "lifespan": contextlib.nullcontext(ledger),
        "adapter": Adapter(ledger) if "adapter" in workload.features else None,
        "hooks": [hook] if workload.has("hooks") else [],
        "isolated": chance.random() < 0.05,
        "log_level": "ERROR",
    }

    disasters = Disasters(world, ledger)

    async def live(app, ending):
        if ending == "damage":
            await disasters.damage_store(app, workload.round(app))
            return
        if ending == "rollback":
            world.loop.limit_s = world.loop.now + 2 * OWED_WITHIN_S
            await disasters.lose_commits(app, workload.round(app))
            return
        with disasters.unsteady_clock():
            await workload.round(app)
            await workload.linger()
        world.note(f"the deployment is to {ending}")
        if ending == "crash":
            world.cluster.vanish()
        elif ending == "finish":
            world.calm()
            ledger.trouble = 0
            world.loop.limit_s = world.loop.now + OWED_WITHIN_S
            await workload.finish(app)
            if workload.has("pruning"):
                await workload.outlive_retention(app, world.skip)

    async def main():
        endings = [chance.choice(("pause", "crash"))] * (chance.random() < 0.3)
        endings += ["damage"] * disasters.damages_store
        for ending in [*endings, "rollback" if disasters.loses_commits else "finish"]:
            world.damage = None
            async with world.app(AGENTS, Retinue, **options) as app, workload.surfaces(app):
                await live(app, ending)

    part_chars = values.PART_CHARS if seed % 2 else 8_000  # So that large values have parts.
    with mock.patch.object(values, "PART_CHARS", part_chars):
        return verdict(world, main, partial(judge, ledger.lines, workload), inspector, workload)


def verdict(world, main, judge, inspector, workload):
    """Run a world to its end. `judge` is given the processes that were paused."""
    bugs = []
    sink = logger.add(bugs.append, filter=lambda record: "could not decide" in record["message"])
    try:
        world.run(main)
        violations = judge({process.name for process in world.processes if process.was_paused})
    except Stuck as stuck:
        violations = [f"liveness: {stuck}"]
    except Exception as error:
        violations = [f"client: {error!r}"]
    finally:
        logger.remove(sink)
    violations = [*bugs, *world.errors, *inspector.differences, *violations]
    return Outcome(world.seed, violations, world, workload, inspector.ledger.lines)

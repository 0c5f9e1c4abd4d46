"""One deployment's life on several machines, with work in flight at every fault.

`test_nodes.py` runs it, as root, in namespaces of its own that reach no other network.
Each chapter prints its name when it has passed, with the seconds until work went on.
"""

import asyncio
import contextlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path

from retinue import Retinue
from tests.nodes.machines import HOST, RAY, Machine, documented, make_network, sh
from tests.postgres import server as postgres
from tests.support import Checkpoints, events_of, until

AGENTS = """
import os
import helpers
from retinue import Restart, Workers, agent, conversation

workers = {{"special": Workers(1, resources={{"special": 1}})}}
runtime_env = {{"env_vars": {{"GREETING": "hello"}}}}


@agent(restart=Restart(max_restarts=0))
async def held(ctx, name: str) -> str:
    await ctx.charge(tokens=1)
    return await ctx.step(helpers.reach, {address!r}, name)


@agent(on="special")
async def special(ctx) -> str:
    return await ctx.step(os.getenv, "GREETING")


@agent
async def parked(ctx) -> str:
    await ctx.step(str, {first_step!r})
    return (await ctx.approve("go on", timeout=10**6)).reason


@conversation
async def chat(ctx, turn):
    ctx.history.append(turn.text)
    return await ctx.step(str, {version!r}, name="version") if turn.text == "version" else None
"""
HELPERS = """
import json, socket

def reach(address, name):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(address)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("10.77.0.1", 9))
            connection.sendall(json.dumps([name, probe.getsockname()[0]]).encode() + b"\\n")
        return json.loads(connection.makefile().readline() or "null")
"""


class Story:
    def __init__(self, folder, server, checkpoints):
        self.folder, self.server, self.checkpoints = folder, server, checkpoints
        self.machines, self.names = [], (f"job {n}" for n in itertools.count())

    async def machine(self, options="--num-cpus=1", *, is_head=False):
        self.machines.append(machine := Machine())
        if is_head:
            self.head, options = machine, "--include-dashboard=false"
        await asyncio.to_thread(machine.start_ray, self.head, options)
        return machine

    def kill_all(self):
        sys.modules["ray"].shutdown()  # A driver that loses its head is failed by Ray.
        for machine in self.machines:
            machine.kill()

    async def retinue(self, machine, command, *, check=True, cwd="/"):
        environment = {"HEAD": self.head.address, "RETINUE_STORE": self.server.url()}
        return await asyncio.to_thread(machine.run, command, check=check, cwd=cwd, **environment)

    async def deploy(self, machine, version, *, first_step="old", extra="", check=True):
        """From a folder that is gone as soon as the command has ended."""
        source = Path(tempfile.mkdtemp(dir=self.folder))
        facts = {"address": self.checkpoints.address, "first_step": first_step, "version": version}
        (source / "agents.py").write_text(AGENTS.format(**facts) + extra)
        (source / "helpers.py").write_text(HELPERS)
        command = documented("retinue deploy").replace("--version 1", f"--version {version}")
        done = await self.retinue(machine, command, check=check, cwd=source)
        shutil.rmtree(source)
        assert postgres.PASSWORD not in done.stdout + done.stderr
        return done

    async def hold_work(self, app, on):
        """Runs that are in a step, until there is one on each of these machines."""
        while len(ready := await serving(app)) < len(on):
            await asyncio.sleep(0.2)  # A worker's start is no event.
        runs = {}
        while not {each.address for each in on} <= {visit.pid for _, visit in runs.values()}:
            assert len(runs) < 10, (ready, [visit.pid for _, visit in runs.values()])
            run = await app.start("held", name := next(self.names))
            runs[name] = run, await self.checkpoints.reached(name)
        return runs

    async def finish(self, app, runs, lost=None):
        """Each goes on at no cost, and only a step on the lost machine runs again."""
        for name, (run, visit) in runs.items():
            was_lost = lost is not None and visit.pid == lost.address
            if was_lost:
                await self.checkpoints.reached(name)
            self.checkpoints.open(name, "done")
            completion = await app.session(run.id).completion()
            assert (completion.result, completion.usage.tokens) == ("done", 1), completion
            assert self.checkpoints.count(name) == 1 + was_lost
        assert await app.check() == []

    @contextlib.asynccontextmanager
    async def chapter(self, name):
        self.began = time.monotonic()
        async with asyncio.timeout(200):
            yield
        print(
            json.dumps({"chapter": name, "s": round(time.monotonic() - self.began, 1)}), flush=True
        )


async def serving(app):
    workers = (await app.health()).workers
    return [each for each in workers if each.group == "default" and not each.draining]


async def tell(story):
    chapter = story.chapter
    async with chapter("the docs' commands deploy"):
        head = await story.machine(is_head=True)
        first, second = await asyncio.gather(story.machine(), story.machine())
        deployed = await story.deploy(first, "1")  # So the supervisor is on `first`.
        assert "resource 'special'" in deployed.stdout
    join_cluster(head)

    async with Retinue.connect(runtime=f"{head.address}:6379") as app:
        async with chapter("a new node gets work, and a group its missing resource"):
            waiting = await app.start("special")
            third = await story.machine("""--num-cpus=1 --resources='{"special": 1}'""")
            assert await waiting == "hello"
            await story.finish(app, await story.hold_work(app, [first, second, third]))
            assert (await app.health()).problems == []

        async with chapter("a worker's node dies"):
            runs = await story.hold_work(app, [first, second, third])
            story.began = time.monotonic()
            third.kill()
            await story.finish(app, runs, lost=third)

        async with chapter("PostgreSQL is killed again and again"):
            runs = await story.hold_work(app, [first, second])
            for _ in range(2):
                await asyncio.to_thread(story.server.kill)
                starting = asyncio.ensure_future(app.start("held", name := next(story.names)))
                await asyncio.to_thread(story.server.start)
                runs[name] = await starting, await story.checkpoints.reached(name)
            await story.finish(app, runs)

        async with chapter("a rolling upgrade under load"):
            await upgrade(story, app, first, second)

        async with chapter("the supervisor's node is cut off, and comes back"):
            before = (await app.health()).supervisor.node
            assert "ray::RaySupervisor" in first.actors()
            runs = await story.hold_work(app, [first, second])
            story.began = time.monotonic()
            first.cut_off()
            for _, visit in runs.values():
                if visit.pid == first.address:
                    visit.release("stale")
            await story.finish(app, runs, lost=first)
            assert (await app.health()).supervisor.node != before
            first.reconnect()
            while first.actors():
                await asyncio.sleep(0.2)  # A process tells nobody that it has ended.
            assert await app.check() == []

        async with chapter("the supervisor's node dies"):
            fourth = await story.machine()
            await story.deploy(fourth, "5")
            assert "ray::RaySupervisor" in fourth.actors()
            runs = await story.hold_work(app, [second, fourth])
            story.began = time.monotonic()
            fourth.kill()
            await story.finish(app, runs, lost=fourth)
        runs = await story.hold_work(app, [second])

    async with chapter("the head dies, and a new cluster finishes everything"):
        story.kill_all()
        # The lost machine's connection lasts until the server's keepalive gives it up.
        head, worker = await story.machine(is_head=True), await story.machine()
        while "is live on this database" in (await story.deploy(head, "5", check=False)).stderr:
            pass
        join_cluster(head)
        async with Retinue.connect(runtime=f"{head.address}:6379") as app:
            await story.finish(app, runs, lost=second)
        status = await story.retinue(worker, documented("retinue status") + " --json")
        assert json.loads(status.stdout)["live"] == 0
        await story.retinue(worker, documented("retinue shutdown"))
        gone = await story.retinue(worker, documented("retinue status"), check=False)
        assert "No deployment named 'default'" in gone.stderr


async def upgrade(story, app, deployer, other):
    route, sent = app.route("chat", principal="ann"), []

    async def talk():
        for number in itertools.count():
            sent.append(str(number))
            await route.ask(sent[-1])
            if is_done:
                return

    is_done, talking = False, asyncio.ensure_future(talk())
    parked = await app.start("parked")
    prompt_id = (await until(app, "gate_opened", parked.id)).data["id"]
    runs = await story.hold_work(app, [deployer, other])
    broken = "lifespan = lambda: 1 / 0"
    assert (
        "ZeroDivisionError" in (await story.deploy(deployer, "2", extra=broken, check=False)).stderr
    )
    assert await route.ask("version") == "1"
    await story.deploy(deployer, "3", first_step="new")
    assert (await until(app, "blocked", parked.id)).reason == "replay_mismatch"
    assert await route.ask("version") == "3"
    await story.finish(app, runs)  # On the old workers, whose steps were not cut.
    await story.deploy(deployer, "1")
    assert await app.answer(prompt_id, True)
    assert await parked == "approved"
    is_done = True
    await talking
    assert [each for each in await route.history() if each != "version"] == sent
    assert await events_of(app, "restarted") == []


def join_cluster(head):
    """A client must be on a machine of the cluster, so the tests' own joins it, with no CPUs."""
    options = ["--num-cpus=0", "--object-store-memory=100000000", f"--node-ip-address={HOST}"]
    command = ["ray", "start", f"--address={head.address}:6379", *options]
    subprocess.run(command, check=True, capture_output=True)
    import ray  # Only now that its settings are in the environment.

    # From here the other machines' processes are visible, and Ray would take one's address.
    ray.init(address=f"{head.address}:6379", _node_ip_address=HOST, log_to_driver=False)


async def main(folder):
    checkpoints = Checkpoints(f"{folder}/socket")
    await asyncio.start_unix_server(checkpoints.serve, checkpoints.address)
    with postgres.running(HOST) as server:
        story = Story(folder, server, checkpoints)
        try:
            await tell(story)
        except BaseException:
            traceback.print_exc()  # Ray's own hook for it would wait for a head that is gone.
            os._exit(1)
        story.kill_all()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="rn", dir="/tmp") as folder:
        Path(folder, "ray_bootstrap_config.yaml").write_text("{}")
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        os.environ.update(RAY, HOME=folder, RAY_TMPDIR=folder, PATH=path)
        sh(f"{documented('ray get-auth-token')} >/dev/null")  # The machines share this home.
        make_network()
        asyncio.run(main(folder))

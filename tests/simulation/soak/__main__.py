"""python -m tests.simulation.soak --seconds N: mixed work on real Ray, under real signals.

Whole deployments are killed in the first half only, and in the last fifth processes are only
paused, so that those whose levels are compared have lived long enough to leak.
"""

import argparse
import asyncio
import contextlib
import json
import os
import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.postgres import server as postgres
from tests.processes import descendants, survivors
from tests.programs import clusters
from tests.simulation.judge import judge
from tests.simulation.soak import levels
from tests.simulation.soak.driver import workload_of
from tests.simulation.soak.ledger import FileLedger

OWED_WITHIN_S = 300
SECONDS_PER_LIFE = 75


class Soak:
    def __init__(self, folder, options):
        self.folder, self.options = folder, options
        self.chance = random.Random(options.seed)
        self.strikes = Counter()
        self.paused = set()
        self.driver = None

    async def run(self):
        seconds = self.options.seconds
        lives = max(1, round(seconds / 2 / SECONDS_PER_LIFE))
        try:
            for life in range(lives):
                await self.open(life)
                await self.strike_for(seconds / 2 / lives, kills=True)
                await self.kill_all()
                self.strikes["SIGKILL of everything"] += 1
            await self.open(lives)
            await self.strike_for(seconds * 0.3, kills=True)
            await self.strike_for(seconds * 0.2, kills=False)
            (self.folder / "calm").touch()
            async with asyncio.timeout(OWED_WITHIN_S):
                if await self.driver.wait():
                    raise ChildProcessError("The client failed.")
        finally:
            await self.kill_all()

    async def open(self, life):
        options, listing = self.options, self.folder / "actors"
        listing.unlink(missing_ok=True)
        store = options.store or self.folder / "store.db"
        arguments = map(str, (self.folder, options.seed, life, options.runtime, store))
        module = f"{__package__}.driver"
        self.driver = await asyncio.create_subprocess_exec(sys.executable, "-m", module, *arguments)
        async with asyncio.timeout(OWED_WITHIN_S):
            while not listing.exists():
                await self.wait(0.1)

    async def wait(self, seconds):
        await asyncio.sleep(seconds)
        if self.driver.returncode is not None:
            raise ChildProcessError("The client ended early.")

    async def strike_for(self, seconds, *, kills):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            await self.wait(min(left, self.chance.uniform(1, 4)))
            role = self.chance.choice(("worker", "worker", "supervisor"))
            if not (pids := json.loads((self.folder / "actors").read_text())[role]):
                continue
            with contextlib.suppress(ProcessLookupError):
                if kills and self.chance.random() < 0.6:
                    await self.strike(role, self.chance.choice(pids), None)
                else:  # Now and then for longer than a lease, so that it wakes up replaced.
                    is_long = kills and left > 18 and self.chance.random() < 0.15
                    pause = 18 if is_long else self.chance.uniform(0.2, 3)
                    await self.strike(role, self.chance.choice(pids), pause)

    async def strike(self, role, pid, pause):
        process = os.pidfd_open(pid)  # Unlike the number, it can never come to mean another.
        try:
            if not levels.title(pid).startswith(f"ray::Ray{role.title()}"):
                return
            signal.pidfd_send_signal(process, signal.SIGSTOP if pause else signal.SIGKILL)
            self.strikes[f"{'SIGSTOP' if pause else 'SIGKILL'} of a {role}"] += 1
            if pause:
                self.paused.add(pid)
                try:
                    await asyncio.sleep(pause)
                finally:
                    signal.pidfd_send_signal(process, signal.SIGCONT)
        finally:
            os.close(process)

    async def kill_all(self):
        if self.driver is None or self.driver.returncode is not None:
            return
        # The janitor is spared, to clear the cluster's folder away.
        family = [pid for pid in descendants(self.driver.pid) if not is_janitor(pid)]
        for pid in [self.driver.pid, *family]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        await self.driver.wait()
        await survivors(family)


def is_janitor(pid):
    with contextlib.suppress(OSError):
        return b"janitor.py" in Path(f"/proc/{pid}/cmdline").read_bytes()
    return False


def verdict(soak):
    ledger = FileLedger(soak.folder)
    lines = ledger.read()
    kinds = Counter(line["kind"] for line in lines)
    before, after = [line["levels"] for line in lines if line["kind"] == "levels"][-2:]
    endings = Counter(line["status"] for line in lines if line["kind"] == "stored")
    print("Faults:", ", ".join(f"{count} {what}" for what, count in sorted(soak.strikes.items())))
    print(f"Work: {kinds['run']} runs, {kinds['sent']} messages, {kinds['info']} sessions")
    print("Delegates:", ", ".join(f"{count} {status}" for status, count in endings.most_common()))
    for (role, what), count in after.items():
        print(f"  {role:10} {what:8} {before.get((role, what), '?'):>5} -> {count}")
    yield from judge(lines, workload_of(soak.options.seed, 0, ledger), soak.paused)
    yield from levels.growth(before, after)
    for line in lines:
        if line["kind"] == "logged" and "could not decide" in line["text"]:
            yield line["text"]
        if line["kind"] == "strays" and line["strays"]:
            yield f"levels: These were left running: {line['strays']}"
    if not endings["completed"]:
        yield "No work completed, so nothing was shown."


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation.soak", description=__doc__)
    parser.add_argument("--seconds", type=float, default=600, help="how long faults strike")
    parser.add_argument("--seed", type=int, default=0, help="of the workload and the faults")
    parser.add_argument("--runtime", default="local", help="or the address of a Ray cluster")
    parser.add_argument("--store", help="a new SQLite path, or a postgresql:// URL")
    parser.add_argument("--nodes", type=int, help="start a cluster of so many, and PostgreSQL")
    parser.add_argument("--keep", action="store_true", help="keep the ledger and the store")
    options = parser.parse_args()
    with contextlib.ExitStack() as stack:
        folder = tempfile.mkdtemp(prefix="soak-")
        if options.keep:
            print(f"The ledger and the store are in {folder}.", flush=True)
        else:
            stack.callback(shutil.rmtree, folder)
        if options.nodes:
            os.environ.update(clusters.quiet_home(Path(folder, "home")))
            options.runtime = stack.enter_context(clusters.running(options.nodes)).address
            options.store = stack.enter_context(postgres.running()).url()
        soak = Soak(Path(folder), options)
        try:
            asyncio.run(soak.run())
            violations = list(verdict(soak))
        except TimeoutError:
            violations = [f"liveness: It had not finished after {OWED_WITHIN_S} s."]
        except ChildProcessError as error:
            violations = [f"client: {error}"]
    for each in violations[:20]:
        print(f"VIOLATION {each}"[:1500])
    print(f"{len(violations)} violations.")
    return bool(violations)


if __name__ == "__main__":
    sys.exit(main())

"""Faults of the machine itself: its clock jumps, and its store is damaged or goes back."""

import asyncio
import contextlib
import itertools
import random
import sqlite3

from retinue import NotFound, StoreError
from tests.simulation.agents import errand
from tests.simulation.workload import drained

JUMPS_S = (-3600, -3600, -5, 5, 3600)


class Disasters:
    def __init__(self, world, ledger):
        self.world, self.ledger = world, ledger
        self.chance = chance = random.Random(f"disasters {world.seed}")
        self.jumps_clock = chance.random() < 0.15
        self.damages_store = chance.random() < 0.1
        self.loses_commits = chance.random() < 0.08

    def moment(self):
        return asyncio.sleep(self.chance.choice((0.3, 2, 6)) * self.chance.random())

    @contextlib.contextmanager
    def unsteady_clock(self):
        async def jump():
            for _ in range(self.chance.randint(1, 3) if self.jumps_clock else 0):
                await self.moment()
                seconds = self.chance.choice(JUMPS_S)
                self.world.skip(seconds)
                self.ledger.write("clock_jumped", seconds=seconds)

        jumping = asyncio.ensure_future(jump())
        try:
            yield
        finally:
            jumping.cancel()

    async def damage_store(self, app, work):
        """From some moment on, every transaction fails for good. Nothing may then hang."""
        working = asyncio.ensure_future(work)
        await self.moment()
        self.world.note("the store is damaged")
        self.world.damage = "a page is corrupt"
        try:
            await working
        except* StoreError:
            pass
        code = None
        try:
            await app.start(errand, 0)
        except StoreError as error:
            code = error.code
        self.ledger.write("damaged", code=code, problems=(await app.health()).problems)

    async def lose_commits(self, app, work):
        """Put the store back to a copy of itself under a busy app, which must then finish."""
        probing, working = asyncio.ensure_future(self._probe(app)), asyncio.ensure_future(work)
        with (
            contextlib.closing(sqlite3.connect(self.world.store)) as live,
            contextlib.closing(sqlite3.connect(":memory:")) as standby,
        ):
            await self.moment()
            live.backup(standby)
            self.ledger.write("store_copied")
            await self.moment()
            standby.backup(live)
            self.ledger.write("store_put_back")
        await asyncio.sleep(2)
        self.world.calm()
        self.ledger.trouble = 0
        try:
            await working
        except* NotFound:  # What a client was waiting for is among what was lost.
            pass
        await probing
        await drained(app)
        for info in await app.sessions(limit=10**6):
            self.ledger.write("info", info=info)
        self.ledger.write("events", events=await app.events(limit=10**6))
        self.ledger.write("end", health=await app.health(), violations=await app.check())

    async def _probe(self, app):
        """Have runs acknowledged before the copy, between it and its return, and after."""
        for number in itertools.count():
            is_last = any(line["kind"] == "store_put_back" for line in self.ledger.lines)
            self.ledger.write("probing", id=f"probe{number}")
            await app.start(errand, 0.1, id=f"probe{number}")
            self.ledger.write("probed", id=f"probe{number}")
            if is_last:
                return
            await asyncio.sleep(self.chance.random())

"""Make the stores of a new format: `python -m tests.promises.stores format_2`.

Each is dumped while its deployment is live, so it is what a crash would leave.
"""

import asyncio
import importlib
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from retinue import Retinue
from tests.postgres import server as postgres

HERE = Path(__file__).parent
ROOT = HERE.parents[2]


def dump_sqlite(path):
    with closing(sqlite3.connect(path)) as store:
        store.execute("BEGIN")
        pragmas = [
            f"PRAGMA {name} = {store.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        return "\n".join([*pragmas, *store.iterdump(), ""])


def dump_postgres(url):
    command = [postgres.program("pg_dump"), "--inserts", "--no-owner", "-n", "retinue_default", url]
    lines = subprocess.check_output(command, text=True).splitlines(keepends=True)
    return "".join(line for line in lines if not re.match(r"--|\\(un)?restrict|\n", line))


async def make(name, dialect, store, dump):
    program = importlib.import_module(f"tests.promises.{name}")
    world = program.World(holds=True)
    options = program.options(world)
    async with Retinue(program.AGENTS, store=store, runtime="inline", **options) as app:
        await program.begin(app, world)
        text = dump(store).replace(f"{ROOT}/", "")  # Tracebacks name files.
    with open(HERE / f"{name}.{dialect}.sql", "x", encoding="utf-8") as file:  # Never over another.
        file.write(text)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, postgres.running() as server:
        asyncio.run(make(sys.argv[1], "sqlite", f"{folder}/store.db", dump_sqlite))
        asyncio.run(make(sys.argv[1], "postgres", server.url(), dump_postgres))

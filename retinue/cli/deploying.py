"""`retinue deploy` and `retinue status`."""

import dataclasses
import json
import sys
from typing import Any

from retinue.cli.loading import import_file, options_of
from retinue.client.app import Retinue
from retinue.model.errors import InvalidArgument
from retinue.model.records import Health
from retinue.model.text import printable


async def deploy(file: str, version: str | None, settings: dict[str, Any]) -> None:
    module = import_file(file)
    options = options_of(module) | settings
    app = Retinue([module], detached=True, version=version, **options)
    if not app._plan.code.registry.agents:
        raise InvalidArgument(f"{file} has no function with @agent or @conversation above it.")
    async with app:
        print(f"Deployed {settings['name']!r}. It runs on without this process.", file=sys.stderr)
        print(describe(await app.health()))


async def status(name: str, runtime: str, as_json: bool) -> None:
    async with Retinue.connect(name, runtime=runtime) as app:
        health = await app.health()
    print(json.dumps(dataclasses.asdict(health)) if as_json else describe(health))


async def shutdown(name: str, runtime: str) -> None:
    async with Retinue.connect(name, runtime=runtime) as app:
        await app.shutdown()
    print(f"Shut {name!r} down. Deploy it on the same store to go on.", file=sys.stderr)


def describe(health: Health) -> str:
    rows = [["ACTOR", "GROUP", "VERSION", "NODE", "PID", "SESSIONS"]]
    for each in (health.supervisor, *health.workers):
        version = (each.version or "-") + " (draining)" * each.draining
        cells = (each.id, each.group or "-", version, each.node[:8], each.pid, each.sessions)
        rows.append([printable(str(cell)) for cell in cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    counts = (
        f"{health.live:,} live sessions, {health.queued:,} queued, {health.gates:,} open prompts, "
        f"{health.owed:,} items owed to surfaces."
    )
    table = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join([*table, counts, *map(printable, health.problems)])

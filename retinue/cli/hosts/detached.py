"""`retinue deploy` and `retinue shutdown`."""

import sys
from typing import Any

from retinue.cli.base.loader import app_of
from retinue.cli.operations.reports import show_health
from retinue.client.app import Retinue


async def deploy(file: str, version: str | None, settings: dict[str, Any]) -> None:
    async with app_of(file, {**settings, "detached": True, "version": version}) as app:
        print(f"Deployed {settings['name']!r}. It runs on without this process.", file=sys.stderr)
        show_health(await app.health())


async def shutdown(name: str, runtime: str) -> None:
    async with Retinue.connect(name, runtime=runtime) as app:
        await app.shutdown()
    print(f"Shut {name!r} down. Deploy it on the same store to go on.", file=sys.stderr)

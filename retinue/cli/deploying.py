"""`retinue deploy` and `retinue shutdown`."""

import sys
from typing import Any

from retinue.cli.listing import show_health
from retinue.cli.loading import import_file, options_of
from retinue.client.app import Retinue
from retinue.model.errors import InvalidArgument


async def deploy(file: str, version: str | None, settings: dict[str, Any]) -> None:
    module = import_file(file)
    options = options_of(module) | settings
    app = Retinue([module], detached=True, version=version, **options)
    if not app._plan.code.registry.agents:
        raise InvalidArgument(f"{file} has no function with @agent or @conversation above it.")
    async with app:
        print(f"Deployed {settings['name']!r}. It runs on without this process.", file=sys.stderr)
        show_health(await app.health())


async def shutdown(name: str, runtime: str) -> None:
    async with Retinue.connect(name, runtime=runtime) as app:
        await app.shutdown()
    print(f"Shut {name!r} down. Deploy it on the same store to go on.", file=sys.stderr)

"""How a command on a deployment is made, with the flags that say where that is."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

import typer

from retinue.cli.base.failures import reporting
from retinue.cli.base.sources import Location, reached
from retinue.cli.parser.flags import Name, examples, option
from retinue.client.app import DEFAULT_STORE
from retinue.model.text import check_name

_Command = Callable[..., Awaitable[None]]
_RANKS = {"COMMANDLINE": 3, "ENVIRONMENT": 2, "DEFAULT_MAP": 1}


def _location(
    context: typer.Context,
    store: Annotated[
        str, option("store", "Its SQLite path or postgresql:// URL.", "PATH")
    ] = DEFAULT_STORE,
    runtime: Annotated[
        str | None, option("runtime", "Or its Ray cluster: host:port, or auto.", "ADDRESS")
    ] = None,
    url: Annotated[
        str | None, option("url", "Or its gateway, with a token in RETINUE_TOKEN.", "URL")
    ] = None,
    name: Name = "default",
) -> Location:
    """Choose the way to a deployment. A flag wins over a variable, and that over the file."""
    ways = {"url": url, "runtime": runtime not in (None, "local", "inline"), "store": True}
    ranks = {way: _rank(context, way) for way, is_set in ways.items() if is_set}
    best = max(ranks, key=ranks.__getitem__)
    has_store = best == "store" or ranks["store"] == ranks[best]
    return Location(
        name,
        url if best == "url" else None,
        runtime if best == "runtime" else None,
        store if has_store else None,
        is_default=not ranks[best] and runtime is None,
    )


def _rank(context: typer.Context, flag: str) -> int:
    origin = context.get_parameter_source(flag)
    return _RANKS.get(origin.name, 0) if origin else 0


def command(
    commands: typer.Typer, *shown: str, or_any_cluster: bool = False, or_offline: bool = False
) -> Callable[[_Command], _Command]:
    """Make a command of `async def (source, ...)`. It gets the flags of `_location` too."""
    common = inspect.signature(_location).parameters

    def register(work: _Command) -> _Command:
        async def perform(location: Location, own: dict[str, Any]) -> None:
            takes_store = or_offline and not own.get("dry_run")
            async with reached(
                location, or_any_cluster=or_any_cluster, or_offline=takes_store
            ) as source:
                await work(source, **own)

        def run(**given: Any) -> None:
            with reporting():
                location = _location(**{name: given.pop(name) for name in common})
                if given.get("id") is not None:
                    check_name("The id", given["id"])
                asyncio.run(perform(location, given))

        _, *own = inspect.signature(work).parameters.values()
        flags = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *common.values())]
        run.__signature__ = inspect.Signature(flags)  # type: ignore[attr-defined]
        run.__annotations__ = {each.name: each.annotation for each in flags}
        name = work.__name__.replace("_", "-")
        commands.command(name, help=inspect.getdoc(work), epilog=examples(*shown))(run)
        return work

    return register


def id_argument(help: str, complete: Any, metavar: str = "ID") -> Any:
    return typer.Argument(metavar=metavar, help=help, autocompletion=complete)

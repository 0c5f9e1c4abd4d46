"""The commands that start or end a deployment. Each hands on to a module of its own."""

import asyncio
from typing import Annotated, Any

import typer

from retinue.cli.base import tokens
from retinue.cli.base.failures import reporting
from retinue.cli.hosts import detached, runs
from retinue.cli.parser import flags
from retinue.cli.parser.flags import examples, option
from retinue.client.app import DEFAULT_STORE
from retinue.model.workers import DEFAULT_GROUP, Workers
from retinue.protocol.filters import read_tags

DEFAULT_PORT = 8420

commands = typer.Typer()


@commands.command(
    epilog=examples(
        'run flow.py:survey \'["a.txt", "b.txt"]\'',
        "run flow.py:survey @input.json --id nightly",
        "run flow.py:survey - --runtime inline < input.json",
    )
)
def run(
    context: typer.Context,
    target: Annotated[str, typer.Argument(metavar="FILE:AGENT", help="The agent to run.")],
    input: Annotated[
        str | None,
        typer.Argument(
            metavar="[JSON]",
            help="Its input as JSON. Or @FILE to read it from a file, or - from stdin.",
        ),
    ] = None,
    id: Annotated[
        str | None,
        option("id", "The run's id. Give the same id again to go on with that run.", "ID"),
    ] = None,
    retry: Annotated[
        bool, typer.Option("--retry", help="Also retry what had failed in that run, and resume it.")
    ] = False,
    tag: Annotated[
        list[str] | None,
        typer.Option(
            "--tag", help="A tag, to find it by. It can be repeated.", metavar="NAME=VALUE"
        ),
    ] = None,
    store: flags.Store = DEFAULT_STORE,
    runtime: flags.Runtime = "local",
    workers: flags.Workers = None,
    max_workers: flags.MaxWorkers = None,
    isolated: flags.Isolated = False,
    name: flags.Name = "default",
    log_level: flags.LogLevel = "WARNING",
) -> None:
    """Run an agent, and print its result as JSON. Ctrl-C pauses it."""
    with reporting(log_level):
        tokens.withhold(context.obj.variables)
        runs.run(
            target, input, id, {**_settings(context), "retry": retry, "tags": read_tags(tag or ())}
        )


@commands.command(
    epilog=examples("chat assistant.py", "chat assistant.py:helper --route terminal:work")
)
def chat(
    context: typer.Context,
    target: Annotated[str, typer.Argument(metavar="FILE[:AGENT]", help="The conversation.")],
    route: Annotated[
        str | None, option("route", "The routing key. By default, terminal:AGENT.", "KEY")
    ] = None,
    principal: Annotated[
        str | None, option("principal", "Who is talking. By default, your login.", "NAME")
    ] = None,
    store: flags.Store = DEFAULT_STORE,
    runtime: flags.Runtime = "local",
    workers: flags.Workers = None,
    max_workers: flags.MaxWorkers = None,
    isolated: flags.Isolated = False,
    name: flags.Name = "default",
    log_level: flags.LogLevel = "WARNING",
) -> None:
    """Talk to a conversation in this terminal. It is still there after you quit."""
    from retinue.cli.hosts import chats

    with reporting(log_level):
        tokens.withhold(context.obj.variables)
        chats.chat(target, route, principal, _settings(context))


@commands.command(
    epilog=examples("serve assistant.py --port 9000", "serve --runtime 10.0.0.5:6379")
)
def serve(
    context: typer.Context,
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE",
            help="The file that has the agents. Leave it out to serve a detached deployment.",
        ),
    ] = None,
    host: Annotated[str, option("host", "The address to listen on.", "HOST")] = "127.0.0.1",
    port: Annotated[int, option("port", "The port, or 0 for a free one.", "N")] = DEFAULT_PORT,
    origins: Annotated[
        list[str] | None, option("origins", "A web origin whose pages may call it.", "ORIGIN")
    ] = None,
    max_body_bytes: Annotated[int | None, option("max-body-bytes", "Of a request.", "N")] = None,
    max_connections: Annotated[int, option("max-connections", "Open at once.", "N")] = 10_000,
    store: flags.Store = DEFAULT_STORE,
    runtime: flags.Runtime = "local",
    workers: flags.Workers = None,
    max_workers: flags.MaxWorkers = None,
    isolated: flags.Isolated = False,
    name: flags.Name = "default",
    log_level: flags.LogLevel = "WARNING",
) -> None:
    """Serve agents over HTTP, with the console and channels.

    The operator's token is RETINUE_TOKEN, or else is made and printed. SIGTERM drains.
    """
    with reporting(log_level):
        from retinue.cli.hosts import server

        of_gateway = {
            "origins": [each for given in origins or () for each in given.split(",") if each],
            "max_body_bytes": max_body_bytes,
            "max_connections": max_connections,
        }
        server.serve(file, (host, port), context.obj, of_gateway, _settings(context))


@commands.command(
    epilog=examples(
        "deploy agents.py --runtime 10.0.0.5:6379 --store postgresql://db/retinue --version 2"
    )
)
def deploy(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help="The file that has the agents.")],
    version: Annotated[
        str | None,
        option(
            "version",
            "The code's version. Deploying a new version upgrades a running deployment.",
            "VERSION",
        ),
    ] = None,
    store: flags.Store = DEFAULT_STORE,
    runtime: flags.Cluster = "auto",
    workers: flags.Workers = None,
    max_workers: flags.MaxWorkers = None,
    isolated: flags.Isolated = False,
    name: flags.Name = "default",
    log_level: flags.LogLevel = "WARNING",
) -> None:
    """Start or upgrade a detached deployment on a Ray cluster."""
    with reporting(log_level):
        tokens.withhold(context.obj.variables)
        asyncio.run(detached.deploy(file, version, _settings(context)))


@commands.command(epilog=examples("shutdown --runtime 10.0.0.5:6379"))
def shutdown(runtime: flags.Cluster = "auto", name: flags.Name = "default") -> None:
    """Pause a running deployment's work, and end it."""
    with reporting():
        asyncio.run(detached.shutdown(name, runtime))


def _settings(context: typer.Context) -> dict[str, Any]:
    """The flags that are options of `Retinue`. One that is unset is left to the user's file."""
    names = ("store", "runtime", "workers", "isolated", "name", "log_level")
    given = {name: context.params[name] for name in names if context.params[name] is not None}
    if (most := context.params["max_workers"]) is not None:
        given["workers"] = {DEFAULT_GROUP: Workers(given.get("workers", 1), max_count=most)}
    return given

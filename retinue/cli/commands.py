"""The commands and their flags. Each hands on to a module of its own."""

import asyncio
import contextlib
import sys
from collections.abc import Iterator
from typing import Annotated, Any, NoReturn

import typer
from loguru import logger

from retinue.cli import deploying, running
from retinue.cli import settings as settings_file
from retinue.cli.loading import BrokenFile
from retinue.client.app import DEFAULT_STORE
from retinue.client.console import severity_of
from retinue.client.extras import MissingExtra
from retinue.client.running import INTERRUPTED
from retinue.model import errors
from retinue.model.text import printable

FAILED, WRONG_USAGE = 1, 2
_OF_USAGE = (
    errors.IdConflict,
    errors.InvalidAgent,
    errors.InvalidArgument,
    errors.InvalidCall,
    errors.InvalidPayload,
    errors.StoreError,
    errors.UnknownAgent,
    MissingExtra,
)
DEFAULT_PORT = 8420

_app = typer.Typer(
    help="Run durable trees of agents.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _option(name: str, help: str, metavar: str | None = None) -> Any:
    variable = f"RETINUE_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help, metavar=metavar)


Store = Annotated[
    str, _option("store", 'A SQLite path, a postgresql:// URL, or ":memory:".', "PATH")
]
Runtime = Annotated[
    str, _option("runtime", "local (Ray), inline (this process) or a Ray address.", "RUNTIME")
]
Workers = Annotated[int | None, _option("workers", "How many workers sessions share.", "N")]
Isolated = Annotated[bool, _option("isolated", "Give each session a worker of its own.")]
Name = Annotated[str, _option("name", "The deployment's name.", "NAME")]
LogLevel = Annotated[str, _option("log-level", "The least level that is logged.", "LEVEL")]


@_app.callback()
def _read_settings(
    context: typer.Context,
    settings: Annotated[
        str | None, _option("settings", "The settings file. By default, retinue.toml.", "FILE")
    ] = None,
) -> None:
    with _reporting("WARNING"):
        context.obj = settings_file.load(settings)
    context.default_map = {context.invoked_subcommand or "": context.obj.options}


@_app.command()
def run(
    target: Annotated[str, typer.Argument(metavar="FILE:AGENT", help="The agent to run.")],
    input: Annotated[
        str | None,
        typer.Argument(metavar="[JSON]", help="Its input, or - to read that from stdin."),
    ] = None,
    id: Annotated[str | None, _option("id", "The same id again is the same run.", "ID")] = None,
    store: Store = DEFAULT_STORE,
    runtime: Runtime = "local",
    workers: Workers = None,
    isolated: Isolated = False,
    name: Name = "default",
    log_level: LogLevel = "WARNING",
) -> None:
    """Run an agent, and print its result as JSON. Ctrl-C pauses it."""
    with _reporting(log_level):
        running.run(
            target, input, id, _settings(store, runtime, workers, isolated, name, log_level)
        )


@_app.command()
def chat(
    target: Annotated[str, typer.Argument(metavar="FILE[:AGENT]", help="The conversation.")],
    route: Annotated[
        str | None, _option("route", "The routing key. By default, terminal:AGENT.", "KEY")
    ] = None,
    principal: Annotated[
        str | None, _option("principal", "Who is talking. By default, your login.", "NAME")
    ] = None,
    store: Store = DEFAULT_STORE,
    runtime: Runtime = "local",
    workers: Workers = None,
    isolated: Isolated = False,
    name: Name = "default",
    log_level: LogLevel = "WARNING",
) -> None:
    """Talk to a conversation in this terminal. It is still there after you quit."""
    from retinue.cli import chatting  # Only a chat pays for importing prompt_toolkit.

    with _reporting(log_level):
        settings = _settings(store, runtime, workers, isolated, name, log_level)
        chatting.chat(target, route, principal, settings)


@_app.command()
def serve(
    context: typer.Context,
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE", help="The file that has the agents. With none, a detached deployment."
        ),
    ] = None,
    host: Annotated[str, _option("host", "The address to listen on.", "HOST")] = "127.0.0.1",
    port: Annotated[int, _option("port", "The port, or 0 for a free one.", "N")] = DEFAULT_PORT,
    origins: Annotated[
        list[str] | None, _option("origins", "A web origin whose pages may call it.", "ORIGIN")
    ] = None,
    max_body_bytes: Annotated[int | None, _option("max-body-bytes", "Of a request.", "N")] = None,
    max_connections: Annotated[int, _option("max-connections", "Open at once.", "N")] = 10_000,
    store: Store = DEFAULT_STORE,
    runtime: Runtime = "local",
    workers: Workers = None,
    isolated: Isolated = False,
    name: Name = "default",
    log_level: LogLevel = "WARNING",
) -> None:
    """Serve agents over HTTP, with the console and the chat channels.

    The operator's token is RETINUE_TOKEN, or else is made and printed. SIGTERM drains.
    """
    with _reporting(log_level):
        from retinue.cli import serving  # Only a server pays for importing FastAPI.

        of_gateway = {
            "origins": [each for given in origins or () for each in given.split(",") if each],
            "max_body_bytes": max_body_bytes,
            "max_connections": max_connections,
        }
        settings = _settings(store, runtime, workers, isolated, name, log_level)
        serving.serve(file, (host, port), context.obj.tokens, of_gateway, settings)


Cluster = Annotated[str, _option("runtime", "The Ray head's host:port, or auto.", "ADDRESS")]


@_app.command()
def deploy(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The file that has the agents.")],
    version: Annotated[
        str | None, _option("version", "Another one than is running upgrades it.", "VERSION")
    ] = None,
    store: Store = DEFAULT_STORE,
    runtime: Cluster = "auto",
    workers: Workers = None,
    isolated: Isolated = False,
    name: Name = "default",
    log_level: LogLevel = "WARNING",
) -> None:
    """Start or upgrade a deployment on a Ray cluster, and leave it running."""
    with _reporting(log_level):
        settings = _settings(store, runtime, workers, isolated, name, log_level)
        asyncio.run(deploying.deploy(file, version, settings))


@_app.command()
def status(
    runtime: Cluster = "auto",
    name: Name = "default",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show a running deployment's actors, and what is in use."""
    with _reporting("WARNING"):
        asyncio.run(deploying.status(name, runtime, as_json))


@_app.command()
def shutdown(runtime: Cluster = "auto", name: Name = "default") -> None:
    """Pause a running deployment's work, and end it."""
    with _reporting("WARNING"):
        asyncio.run(deploying.shutdown(name, runtime))


def _settings(*values: object) -> dict[str, Any]:
    names = ("store", "runtime", "workers", "isolated", "name", "log_level")
    given = zip(names, values, strict=True)
    return {name: value for name, value in given if value is not None}  # The file may set it.


@contextlib.contextmanager
def _reporting(log_level: str) -> Iterator[None]:
    """Logs and errors go to stderr as plain text, with none of our own frames."""
    try:
        _log_to_stderr(severity_of(log_level))
        yield
    except errors.SessionFailed as error:
        _exit(FAILED, error.completion.summary, error.completion.traceback)
    except BrokenFile as error:
        _exit(WRONG_USAGE, str(error), error.traceback)
    except errors.RetinueError as error:
        _exit(WRONG_USAGE if isinstance(error, _OF_USAGE) else FAILED, str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _log_to_stderr(severity: int) -> None:
    def sink(message: str) -> None:
        sys.stderr.write(printable(message, lines=True))  # Looked up now: a chat replaces it.

    logger.remove()
    logger.add(sink, level=severity, format="{level}: {message}", backtrace=False, diagnose=False)


def _exit(status: int, message: str, traceback: str | None = None) -> NoReturn:
    if traceback:
        print(printable(traceback.rstrip(), lines=True), file=sys.stderr)
    print(f"retinue: {printable(message, lines=True)}", file=sys.stderr)
    sys.exit(status)


def main() -> None:
    try:
        status = _app(sys.argv[1:] or ["--help"], prog_name="retinue", standalone_mode=False)
    except Exception as error:
        # By shape, since the class is click's in some versions of typer and its own in others.
        if not hasattr(error, "format_message"):
            raise
        _exit(WRONG_USAGE, f"{error.format_message().rstrip('.')}. See retinue --help.")
    sys.exit(status)

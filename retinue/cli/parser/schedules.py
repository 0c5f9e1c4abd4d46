"""The commands on schedules."""

import functools
from typing import Annotated, Any

import typer

from retinue.cli.base.output import show
from retinue.cli.base.sources import Source
from retinue.cli.hosts import inputs
from retinue.cli.operations import schedules as work
from retinue.cli.parser import completion
from retinue.cli.parser.deployments import command, id_argument
from retinue.cli.parser.flags import AsJson
from retinue.client.api.client import backend_of
from retinue.model.errors import InvalidArgument
from retinue.model.principals import OPERATOR
from retinue.model.text import printable
from retinue.policies import Budget

commands = typer.Typer()
_command = functools.partial(command, commands)

Key = Annotated[str, id_argument("As `retinue schedules` shows it.", completion.schedules, "KEY")]


def _flag(name: str, help: str, metavar: str) -> Any:
    return typer.Option(f"--{name}", help=help, metavar=metavar)


@_command("schedules", "schedules --json")
async def schedules(source: Source, as_json: AsJson = False) -> None:
    """List the schedules, with what each has fired and skipped."""
    await work.list_all(source, as_json)


@_command(
    'schedule nightly survey @input.json --cron "0 2 * * *" --zone Europe/Berlin',
    'schedule digest --text "What is new?" --on telegram:dm:42 --as telegram:42 --every 1d',
)
async def schedule(
    source: Source,
    id: Annotated[
        str,
        typer.Argument(metavar="ID", help="The schedule's id. One with the same id is replaced."),
    ],
    agent: Annotated[str | None, typer.Argument(metavar="[AGENT]", help="By its name.")] = None,
    input: Annotated[
        str | None, typer.Argument(metavar="[INPUT]", help="JSON, @FILE, or - for stdin.")
    ] = None,
    cron: Annotated[str | None, _flag("cron", "Five fields, in quotes.", "TEXT")] = None,
    every: Annotated[str | None, _flag("every", "As in 90s, 15m, 2h or 1d.", "TIME")] = None,
    at: Annotated[str | None, _flag("at", "Once, as in 2030-01-31T09:00.", "TIME")] = None,
    zone: Annotated[str, _flag("zone", "The time zone of --cron and --at.", "ZONE")] = "UTC",
    catch_up: Annotated[str, _flag("catch-up", "latest, all or none.", "RULE")] = "latest",
    overlap: Annotated[str | None, _flag("overlap", "skip, queue, replace, allow.", "RULE")] = None,
    jitter: Annotated[
        float | None, _flag("jitter", "Delay each run by a random time up to this.", "SECONDS")
    ] = None,
    timeout: Annotated[float | None, _flag("timeout", "For each run.", "SECONDS")] = None,
    tokens: Annotated[int | None, _flag("tokens", "Each run's budget.", "N")] = None,
    usd: Annotated[float | None, _flag("usd", "Each run's budget.", "DOLLARS")] = None,
    on: Annotated[str | None, _flag("on", "The route of messages or of output.", "KEY")] = None,
    text: Annotated[
        str | None, _flag("text", "A message to send, in place of starting a run.", "TEXT")
    ] = None,
    sender: Annotated[str | None, _flag("as", "The principal who sends it.", "NAME")] = None,
) -> None:
    """Schedule runs of an agent, or messages to a route."""
    times = {**work.times_of(cron, every, at, zone), "catch_up": catch_up}
    budget = None if tokens is None and usd is None else Budget(tokens=tokens, usd=usd)
    given = {"overlap": overlap, "jitter": jitter, "timeout": timeout, "budget": budget}
    of_runs: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    await backend_of(source.app).refresh_catalog()
    if text is None and agent is not None and sender is None:
        value = work.input_of(inputs.read(input))
        made = await source.app.schedule(id, agent, value, reply_to=on, **times, **of_runs)
    elif text is not None and on is not None and input is None and not of_runs:
        route = source.app.route(on, principal=sender or OPERATOR, agent=agent)
        made = await route.schedule(id, text, **times)
    else:
        raise InvalidArgument(
            "For runs, give an AGENT. For messages, give --text and --on, and perhaps --as. INPUT, "
            "--overlap, --jitter, --timeout and a budget are only for runs."
        )
    work.tell_of(made)


@_command("unschedule nightly")
async def unschedule(source: Source, id: Key) -> None:
    """Remove a schedule. Work that it has started goes on."""
    await source.app.unschedule(id)
    show(printable(f"Removed {id}."))


@_command("pause-schedule nightly")
async def pause_schedule(source: Source, id: Key) -> None:
    """Keep a schedule from firing until it is resumed."""
    await source.app.pause_schedule(id)
    show(printable(f"Paused {id}."))


@_command("resume-schedule nightly")
async def resume_schedule(source: Source, id: Key) -> None:
    """Let a schedule go on with its next due time."""
    await source.app.resume_schedule(id)
    show(printable(f"Resumed {id}."))


@_command("trigger nightly")
async def trigger(source: Source, id: Key) -> None:
    """Fire a schedule now."""
    work.tell_of_trigger(id, await source.app.trigger(id))

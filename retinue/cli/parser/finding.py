"""The commands that find sessions, and read all of what they were given, said and spent."""

import functools
from enum import StrEnum
from typing import Annotated

import typer

from retinue.cli.base.sources import Source
from retinue.cli.operations import finding
from retinue.cli.parser import completion, filters
from retinue.cli.parser.deployments import command, id_argument
from retinue.cli.parser.flags import AsJson

commands = typer.Typer()
_command = functools.partial(command, commands)

SessionId = Annotated[
    str, id_argument("A session, as `retinue sessions` shows it.", completion.sessions)
]


class _By(StrEnum):
    AGENT = "agent"
    DAY = "day"
    PRINCIPAL = "principal"
    ROUTE = "route"


@_command(
    "sessions --root nightly --status failed --status timed_out",
    "sessions --agent classify --since 2h --tag customer=acme --json",
)
async def sessions(
    source: Source,
    status: filters.Statuses = None,
    agent: filters.Agent = None,
    root: filters.Root = None,
    parent: filters.Parent = None,
    label: filters.Label = None,
    tag: filters.Tags = None,
    since: filters.Since = None,
    until: filters.Until = None,
    limit: Annotated[
        int, typer.Option("--limit", help="At most so many.", min=1, max=10**6, metavar="N")
    ] = 100,
    after: Annotated[
        str | None, typer.Option("--after", help="The last id of the page before.", metavar="ID")
    ] = None,
    newest: Annotated[bool, typer.Option("--newest", help="The newest first.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the sessions that meet all the filters, the oldest first."""
    filter = filters.filter_of(status, agent, root, parent, label, tag, since, until)
    await finding.sessions(source, filter, after, limit, newest_first=newest, in_json=as_json)


@_command("input nightly", "input nightly > input.json")
async def input(source: Source, id: SessionId) -> None:
    """Print a session's whole input, as JSON."""
    await finding.input(source, id)


@_command("result nightly | jq .")
async def result(source: Source, id: SessionId) -> None:
    """Print a completed session's whole result, as JSON."""
    await finding.result(source, id)


@_command("usage", "usage --by day --since 30d", "usage --root nightly --json")
async def usage(
    source: Source,
    by: Annotated[
        _By, typer.Option("--by", help="What to add up by. Days are in UTC.")
    ] = _By.AGENT,
    root: filters.Root = None,
    since: filters.Since = None,
    until: filters.Until = None,
    as_json: AsJson = False,
) -> None:
    """Show the tokens and dollars that have been spent."""
    times = filters.time_of("--since", since), filters.time_of("--until", until)
    await finding.usage(source, by.value, root, *times, in_json=as_json)


@_command("transcript telegram:dm:42", "transcript web:ann --follow --json")
async def transcript(
    source: Source,
    id: Annotated[str, typer.Argument(metavar="ROUTE", help="The routing key.")],
    follow: Annotated[
        bool, typer.Option("--follow", "-f", help="Keep printing new lines as they come.")
    ] = False,
    after: Annotated[
        int, typer.Option("--after", help="Only after this seq.", min=0, max=2**53, metavar="N")
    ] = 0,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each as one line of JSON.")
    ] = False,
) -> None:
    """Print what people wrote on a route, and what was said to them."""
    await finding.transcript(source, id, after, follow=follow, in_json=as_json)

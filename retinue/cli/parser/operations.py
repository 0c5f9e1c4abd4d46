"""The commands that look at a deployment or act on it."""

import functools
from enum import StrEnum
from typing import Annotated, Any

import typer

from retinue.cli.base.sources import Source
from retinue.cli.operations import actions, reports, retries
from retinue.cli.parser import completion, filters
from retinue.cli.parser.deployments import command, id_argument
from retinue.cli.parser.flags import AsJson

commands = typer.Typer()
_command = functools.partial(command, commands)

_MAX_SEQ = 2**60


def _number(flag: str, help: str, least: int, most: int) -> Any:
    return typer.Option(flag, help=help, min=least, max=most, metavar="N")


SessionId = Annotated[
    str, id_argument("A session, as `retinue tree` shows it.", completion.sessions)
]
PromptId = Annotated[
    str, id_argument("A prompt, as `retinue prompts` shows it.", completion.prompts)
]
Note = Annotated[str | None, typer.Option("--note", help="For the agent.", metavar="TEXT")]


class _Scope(StrEnum):
    ONCE = "once"
    CONVERSATION = "conversation"
    ALWAYS = "always"


class _WhenSpent(StrEnum):
    FAIL = "fail"
    PAUSE = "pause"


Tokens = Annotated[int | None, _number("--tokens", "The budget, in tokens.", 0, 2**53)]
Usd = Annotated[
    float | None,
    typer.Option("--usd", help="The budget, in dollars.", min=0, max=1e12, metavar="X"),
]
WhenSpent = Annotated[
    _WhenSpent | None,
    typer.Option("--when-spent", help="What happens past the budget. By default it fails."),
]


def _names(flag: str, help: str) -> Any:
    return typer.Option(flag, help=f"{help} It can be repeated.", metavar="NAME")


@_command("status", "status --runtime 10.0.0.5:6379 --json", or_any_cluster=True)
async def status(source: Source, as_json: AsJson = False) -> None:
    """Show a deployment's actors, and what is in use."""
    await reports.status(source, as_json)


@_command("tree", "tree nightly --depth 1 --width 100", "tree --url http://127.0.0.1:8420 --json")
async def tree(
    source: Source,
    id: Annotated[
        str | None, id_argument("Only this session.", completion.sessions, "[ID]")
    ] = None,
    depth: Annotated[int, _number("--depth", "Levels of children.", 0, 100)] = 3,
    width: Annotated[
        int,
        _number(
            "--width",
            "How many children of each session to show, the unfinished first.",
            1,
            100_000,
        ),
    ] = 10,
    as_json: AsJson = False,
) -> None:
    """Show what is running, and what it waits for."""
    from retinue.cli.operations import trees  # Only a tree pays for importing rich.

    await trees.tree(source, id, depth, width, as_json)


@_command("events nightly", "events --last 20 --follow", "events --json | jq .kind")
async def events(
    source: Source,
    id: Annotated[
        str | None, id_argument("Only this session's.", completion.sessions, "[ID]")
    ] = None,
    follow: Annotated[
        bool, typer.Option("--follow", "-f", help="Keep printing new events as they come.")
    ] = False,
    after: Annotated[int, _number("--after", "Only those after this seq.", 0, _MAX_SEQ)] = 0,
    last: Annotated[
        int | None, _number("--last", "Show only this many of the latest events.", 0, 10**6)
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each as one line of JSON.")
    ] = False,
) -> None:
    """Print the audit trail."""
    await reports.events(source, id, after, last, follow, as_json)


@_command("explain nightly", "explain st_5d1c09e2b7a4f630", "explain d_42 --json")
async def explain(
    source: Source,
    id: Annotated[
        str,
        id_argument(
            "A session, schedule, steer, prompt, message or the like.", completion.anything
        ),
    ],
    as_json: AsJson = False,
) -> None:
    """Tell the story of whatever has this id.

    It says what caused it, each attempt, where it is now, and what would move it on.
    """
    from retinue.cli.stories import explanation

    await explanation.explain(source, id, as_json)


@_command('steer nightly "Skip the tests folder"')
async def steer(
    source: Source,
    id: SessionId,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="What to tell it, in quotes.")],
) -> None:
    """Queue a steer for a session's next boundary."""
    await actions.steer(source, id, text)


@_command("stop nightly")
async def stop(source: Source, id: SessionId) -> None:
    """Cancel a session and all below it.

    It returns once they have stopped. A conversation keeps its route.
    """
    await actions.stop(source, id)


@_command(
    "retry nightly --dry-run",
    "retry nightly --again parse --keep summarise",
    "retry --status failed --agent classify",
    or_offline=True,
)
async def retry(
    source: Source,
    ids: Annotated[
        list[str] | None, id_argument("Sessions.", completion.sessions, "[ID]...")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the plan.")] = False,
    again: Annotated[
        list[str] | None,
        _names("--again", "A step or an agent that must run again although it succeeded."),
    ] = None,
    keep: Annotated[list[str] | None, _names("--keep", "A step that keeps its outcome.")] = None,
    status: filters.Statuses = None,
    agent: filters.Agent = None,
    root: filters.Root = None,
    parent: filters.Parent = None,
    label: filters.Label = None,
    tag: filters.Tags = None,
    since: filters.Since = None,
    until: filters.Until = None,
    tokens: Tokens = None,
    usd: Usd = None,
    when_spent: WhenSpent = None,
    as_json: AsJson = False,
) -> None:
    """Go on with what failed at or below these sessions, and keep what succeeded.

    In place of ids, it takes the filters of `retinue sessions`.
    """
    filter = filters.filter_of(status, agent, root, parent, label, tag, since, until)
    budget = retries.budget_of(tokens, usd, when_spent and when_spent.value)
    await retries.retry(
        source,
        ids or [],
        filter,
        again or [],
        keep or [],
        budget,
        dry_run=dry_run,
        in_json=as_json,
    )


@_command("pause nightly", or_offline=True)
async def pause(source: Source, id: SessionId) -> None:
    """Start no step at or below a session, until it is resumed."""
    await retries.pause(source, id)


@_command("resume nightly", or_offline=True)
async def resume(source: Source, id: SessionId) -> None:
    """End a session's pause."""
    await retries.resume(source, id)


@_command("restart s_7f3a19c05be2d864_1", or_offline=True)
async def restart(source: Source, id: SessionId) -> None:
    """Give a blocked session a fresh attempt, whose steps all run anew."""
    await retries.restart(source, id)


@_command(
    "budget nightly --usd 20", "budget nightly --tokens 1000000 --when-spent pause", or_offline=True
)
async def budget(
    source: Source,
    id: SessionId,
    tokens: Tokens = None,
    usd: Usd = None,
    when_spent: WhenSpent = None,
    remove: Annotated[bool, typer.Option("--none", help="Remove its budget.")] = False,
) -> None:
    """Replace the budget of unfinished work. What the old one had paused goes on."""
    new = retries.budget_of(tokens, usd, when_spent and when_spent.value)
    await retries.set_budget(source, id, new, remove=remove)


@_command("prompts", "prompts --json | jq -r '.[].id'")
async def prompts(source: Source, as_json: AsJson = False) -> None:
    """List the open prompts, with exactly what each asks."""
    await reports.prompts(source, as_json)


@_command("approve g_7f3a19c05be2d864_1", "approve g_7f3a19c05be2d864_1 --scope always")
async def approve(
    source: Source,
    id: PromptId,
    scope: Annotated[
        _Scope,
        typer.Option(
            "--scope",
            help=(
                "A wider scope than once also approves later requests with the same action and "
                "detail."
            ),
        ),
    ] = _Scope.ONCE,
    note: Note = None,
) -> None:
    """Approve a prompt."""
    await actions.answer(source, id, True, scope.value, note)


@_command('deny g_7f3a19c05be2d864_1 --note "Not on a Friday"')
async def deny(source: Source, id: PromptId, note: Note = None) -> None:
    """Decline a prompt."""
    await actions.answer(source, id, False, "once", note)


@_command("answer g_7f3a19c05be2d864_1 window", "answer g_7f3a19c05be2d864_1 '{\"row\": 12}'")
async def answer(
    source: Source,
    id: PromptId,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="A choice, text or JSON.")],
) -> None:
    """Answer a question."""
    await actions.answer_question(source, id, text)


@_command("dead-letters", "dead-letters --json")
async def dead_letters(source: Source, as_json: AsJson = False) -> None:
    """List what could not be delivered."""
    await reports.dead_letters(source, as_json)


@_command("redeliver d_42")
async def redeliver(
    source: Source, id: Annotated[str, id_argument("A dead letter.", completion.dead_letters)]
) -> None:
    """Try again to deliver a dead letter."""
    await actions.redeliver(source, id)


@_command("check", "check --store backup.db")
async def check(source: Source, as_json: AsJson = False) -> None:
    """Check the whole store against the guarantees."""
    await reports.check(source, as_json)


@_command("prune")
async def prune(source: Source) -> None:
    """Delete now what is past a running deployment's retention."""
    await actions.prune(source)

"""`retinue` itself: its settings, and the commands under it."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from retinue.cli.base import settings as settings_file
from retinue.cli.base.failures import WRONG_USAGE, fail, reporting
from retinue.cli.parser import finding, hosts, operations, schedules
from retinue.cli.parser.flags import examples, option

_app = typer.Typer(
    help="Run durable trees of agents.",
    epilog=examples("run flow.py:survey @input.json --id nightly", "tree", "explain nightly"),
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_app.add_typer(hosts.commands)
_app.add_typer(operations.commands)
_app.add_typer(finding.commands)
_app.add_typer(schedules.commands)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"retinue {version('retinue')}")
        raise typer.Exit


@_app.callback()
def _read_settings(
    context: typer.Context,
    settings: Annotated[
        str | None, option("settings", "The settings file. By default, retinue.toml.", "FILE")
    ] = None,
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print Retinue's version.")
    ] = False,
) -> None:
    with reporting():
        context.obj = settings_file.load(settings)
    context.default_map = {context.invoked_subcommand or "": context.obj.options}


def main() -> None:
    try:
        status = _app(sys.argv[1:] or ["--help"], prog_name="retinue", standalone_mode=False)
    except Exception as error:
        # By shape, since the class is click's in some versions of typer and its own in others.
        if not hasattr(error, "format_message"):
            raise
        fail(WRONG_USAGE, f"{error.format_message().rstrip('.')}. See retinue --help.")
    sys.exit(status)

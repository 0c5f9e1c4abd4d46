"""The flags that commands share, and the examples in their help."""

from typing import Annotated, Any

import typer


def option(name: str, help: str, metavar: str | None = None) -> Any:
    """A setting: it also comes from its variable, and from the settings file."""
    variable = f"RETINUE_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help, metavar=metavar)


def examples(*commands: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  retinue {each}" for each in commands)  # \b: as it is.


Store = Annotated[
    str, option("store", 'A SQLite path, a postgresql:// URL, or ":memory:".', "PATH")
]
Runtime = Annotated[
    str, option("runtime", "local (Ray), inline (this process) or a Ray address.", "RUNTIME")
]
Cluster = Annotated[str, option("runtime", "The Ray head's host:port, or auto.", "ADDRESS")]
Workers = Annotated[int | None, option("workers", "How many workers sessions share.", "N")]
MaxWorkers = Annotated[
    int | None,
    option("max_workers", "Add workers as the load grows, from --workers up to this many.", "N"),
]
Isolated = Annotated[bool, option("isolated", "Give each session a worker of its own.")]
Name = Annotated[str, option("name", "The deployment's name.", "NAME")]
LogLevel = Annotated[str, option("log-level", "The lowest level that is logged.", "LEVEL")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

"""The command line."""

from retinue.cli.commands import main

__all__ = ["main"]

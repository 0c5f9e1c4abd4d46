"""The command line."""

from retinue.cli.program import main

__all__ = ["main"]

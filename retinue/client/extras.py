"""Importing what needs an extra."""

import contextlib
from collections.abc import Iterator

from retinue.model.errors import RetinueError


class MissingExtra(RetinueError, ImportError):
    code = "missing_extra"


@contextlib.contextmanager
def needing_extra(extra: str, feature: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").startswith("retinue"):
            raise
        raise MissingExtra(
            f"{feature} needs {error.name}. Install it with: pip install 'retinue[{extra}]'"
        ) from None

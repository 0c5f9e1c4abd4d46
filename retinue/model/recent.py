"""A dict for what only saves work, and may be forgotten."""

from collections import OrderedDict
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

_MOST = 10_000


class Recent(OrderedDict[K, V]):
    def keep(self, key: K, value: V) -> None:
        """Past a bound, the oldest goes."""
        self[key] = value
        if len(self) > _MOST:
            self.popitem(last=False)

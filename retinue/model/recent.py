"""A dict for what only saves work, and may be forgotten."""

from collections import OrderedDict
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

_MOST = 10_000


class Recent(OrderedDict[K, V]):
    def keep(self, key: K, value: V) -> None:
        """Past a bound, the one that was kept longest ago goes."""
        self[key] = value
        self.move_to_end(key)
        if len(self) > _MOST:
            self.popitem(last=False)

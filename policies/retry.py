"""How often to try, and how long to wait in between."""

import math
import zlib

from pydantic import Field

from retinue.policies.base import Frozen


class Retry(Frozen):
    """Up to `attempts` tries. Waits start at `initial` and grow by `factor` up to `cap`.

    `jitter` is the fraction by which a wait may be shortened, so that retries spread out. Only
    exceptions of the types in `on` are tried again.
    """

    attempts: int = Field(default=3, ge=1)
    initial: float = Field(default=0.1, ge=0)
    factor: float = Field(default=2, ge=1)
    cap: float = Field(default=5, ge=0)
    jitter: float = Field(default=0.1, ge=0, le=1)
    on: tuple[type[Exception], ...] | type[Exception] = (Exception,)


def delay_of(retry: Retry, failures: int, key: str) -> float:
    """The wait after so many failures. Jitter comes from `key`, so a replay agrees."""
    try:
        grown = retry.initial * math.pow(retry.factor, failures - 1)
    except OverflowError:
        grown = retry.cap
    chance = zlib.crc32(f"{failures}:{key}".encode()) / 2**32
    return min(grown, retry.cap) * (1 - retry.jitter * chance)

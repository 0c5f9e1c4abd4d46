"""What one scoped token may use of a gateway, so that the others keep their share."""

import asyncio
import contextlib
import math
import random
import time
from collections.abc import Callable, Iterator

from retinue.model.errors import Overloaded

_BURST_S = 5  # A token that has been quiet may use so many seconds of its rate at once.
_BYTES_PER_REQUEST = 16 * 1024  # So many cost the gateway about as much as a request does.
_VALUES_PER_REQUEST = 100
_QUICK_REFUSALS_PER_S = 50
_SLOW_REFUSAL_S = (0.5, 3.0)
_DEBT_S = 1.0


class OverQuota(Overloaded):
    code = "rate_limited"

    def __init__(self, message: str, retry_after_s: float = 1) -> None:
        super().__init__(message)
        self.retry_after_s = math.ceil(retry_after_s)


def cost_of(size: int, values: int = 0) -> float:
    """How many requests a body or a reply counts as, beyond its own."""
    return size / _BYTES_PER_REQUEST + values / _VALUES_PER_REQUEST


class _Bucket:
    """A token bucket. A cost is often known only afterwards, so it can go into debt."""

    def __init__(self, rate: float, size: float) -> None:
        self._rate = rate
        self._size = self._level = size
        self._filled_at = time.monotonic()

    def take(self, amount: float) -> None:
        now = time.monotonic()
        self._level = min(self._level + (now - self._filled_at) * self._rate, self._size) - amount
        self._filled_at = now

    def seconds_until(self, amount: float) -> float:
        self.take(0)
        return max(amount - self._level, 0) / self._rate


class Quota:
    def __init__(self, max_rate: int, max_buffered_bytes: int) -> None:
        self._max_rate = max_rate
        self._max_buffered_bytes = max_buffered_bytes
        self._requests = _Bucket(max_rate, max_rate * _BURST_S)
        self._refusals = _Bucket(_QUICK_REFUSALS_PER_S, _QUICK_REFUSALS_PER_S)
        self._buffered = 0
        self._line = asyncio.Lock()
        self.reading = asyncio.Lock()  # All tokens' queries share one thread.
        self.decoding = asyncio.Lock()  # Of a long body.
        self.fetching = asyncio.Lock()  # Of a long reply to a POST.

    async def admit(self) -> None:
        """Count a request, or raise `OverQuota`. One gets through in each round of the loop."""
        self._check_rate(0)
        self._requests.take(1)
        async with self._line:
            await asyncio.sleep(0)

    def check_savings(self, cost: float) -> None:
        """Refuse a long body until it is saved up for, so that such bodies come apart."""
        self._check_rate(0, min(cost, self._max_rate * _BURST_S / 2))

    def check_debt(self) -> None:
        """Refuse a token in debt. Many requests may be admitted before any proves large."""
        self._check_rate(_DEBT_S)

    def _check_rate(self, slack_s: float, cost: float = 1) -> None:
        if (seconds := self._requests.seconds_until(cost)) > slack_s:
            raise OverQuota(
                f"This token is over its limit of {self._max_rate:,} requests a second, in which a "
                "large body or reply counts as many. Nothing was changed. Try again after "
                "Retry-After.",
                seconds,
            )

    def charge(self, cost: float) -> None:
        self._requests.take(cost)

    async def wait_out_debt(self) -> None:
        """Wait until the debt is paid, for work that is too far along to be refused."""
        await asyncio.sleep(0)
        if (seconds := self._requests.seconds_until(1)) > 0:
            await asyncio.sleep(seconds)

    async def slow_a_flood(self, size: int) -> None:
        """Delay the refusals of a client that ignores them, since refusing takes time too."""
        if self._refusals.seconds_until(1) > 0:
            await asyncio.sleep(random.uniform(*_SLOW_REFUSAL_S))  # Or all come back at once.
        else:
            self._refusals.take(1 + min(cost_of(size), _QUICK_REFUSALS_PER_S) / 4)

    def check_room(self, size: int, own: int = 0) -> None:
        """Refuse what the token's buffers cannot hold. One body or reply alone always fits."""
        if size and self._buffered > own and self._buffered + size > self._max_buffered_bytes:
            raise OverQuota(
                f"This token's requests and replies under way hold {self._buffered:,} bytes, and "
                f"its limit is {self._max_buffered_bytes:,}. Nothing was changed. Try again when "
                "some have ended."
            )

    @contextlib.contextmanager
    def buffer(self) -> Iterator[Callable[..., None]]:
        """Gives `hold(size)`, which raises `OverQuota` or holds that much in all, until the end."""
        held = 0

        def hold(size: int, *, anyway: bool = False) -> None:
            nonlocal held
            if size > held:
                if not anyway:
                    self.check_room(size - held, held)
                self._buffered += size - held
                held = size

        try:
            yield hold
        finally:
            self._buffered -= held

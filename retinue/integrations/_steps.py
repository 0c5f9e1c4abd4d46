"""The two kinds of step that a framework makes: a model's request, and any other."""

import asyncio
import sys
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Literal

from retinue.actors.steps.steps import Step
from retinue.integrations import _faults
from retinue.integrations._text import mended
from retinue.model.codec import Codec, DoesNotFit, from_json, is_too_large, to_json
from retinue.model.objects.leaves import Unstorable
from retinue.model.objects.packing import Packer, Unpacker
from retinue.model.text import message_of
from retinue.model.warnings import warn_once
from retinue.policies import Retry
from retinue.policies.retry import delay_of
from retinue.protocol.session_commands import Outage, Record, Spend
from retinue.protocol.values import Entry, EntryKind

Patience = Literal["full", "brief", "none"]

# Delegates return from an outage over half a minute, and not all at once.
_BACKOFF = Retry(initial=0.5, cap=60, jitter=0.5)
_MAX_RETRY_AFTER_S = 300
_MAX_RATE_LIMITS = 30  # They use no attempt of a given `retry`, but must still end in an error.
_NOTICEABLE_S = 10
# How long a request is tried for, unless `retry` is given.
_DELEGATE_WAITS_S, _DELEGATE_LEAST_TRIES = 1800, 10
_PERSON_WAITS_S, _PERSON_WAITS_FOR_A_LIMIT_S = 20, 120
_BRIEF_TRIES, _BRIEF_WAIT_S = 3, 60  # As the providers' own clients.


@dataclass(slots=True)
class Meter:
    """What one try at a step has spent and streamed."""

    loop: asyncio.AbstractEventLoop
    is_request: bool
    tokens: int = 0
    usd: float = 0.0
    streamed_chars: int = 0


METER: ContextVar[Meter | None] = ContextVar("retinue_meter", default=None)


class WholeCodec(Codec):
    """A codec for a value of no known type, which keeps the value's classes."""

    def encode(self, value: Any, limit: int = sys.maxsize) -> str:
        try:
            text = to_json(mended(Packer(limit).pack(value, "the result")))
        except Unstorable as why:
            raise DoesNotFit(f"it cannot be stored: {why}") from None
        if is_too_large(text, limit):
            raise DoesNotFit(f"it is past the limit of {limit:,} bytes")
        return text

    def decode(self, payload: str) -> Any:
        try:
            return Unpacker().unpack(from_json(payload))
        except Exception as error:
            raise DoesNotFit(f"it cannot be restored ({message_of(error)})") from None


def can_be_stored(value: Any) -> bool:
    try:
        Packer(sys.maxsize).pack(value, "the result")
    except Unstorable:
        return False
    return True


@dataclass(slots=True)
class FrameworkStep(Step):
    """A step in which models may be called."""

    is_traced: bool = True

    @property
    def has_span(self) -> bool:  # type: ignore[override]
        return self.is_traced

    async def attempt(self) -> Record:
        METER.set(Meter(asyncio.get_running_loop(), is_request=False))
        return self.record(mended(await self.function()))


@dataclass(slots=True)
class RequestStep(FrameworkStep):
    """A model's request. Each try records whether another follows, so a replay need not decide."""

    given_retry: Retry | None = None
    patience: Patience = "full"
    is_passing: _faults.IsPassing | None = None
    is_for_a_person: bool = False
    failures: int = 0
    rate_limits: int = 0
    began_at: float = 0.0

    async def _try(self, call: str) -> Entry:
        if not self.failures:
            self.began_at = self.host.journal.loop.now
        entry = await Step._try(self, call)
        if entry.kind == EntryKind.ERROR:
            self.failures += 1
            self.rate_limits += entry.data.get("rate_limit", False)
        return entry

    async def attempt(self) -> Record:
        METER.set(meter := Meter(asyncio.get_running_loop(), is_request=True))
        try:
            value = mended(await self.function())
            return self.record({"value": value, "tokens": meter.tokens, "usd": meter.usd})
        except Exception:
            if meter.streamed_chars:
                self.host.emit({"discard": meter.streamed_chars})
            if meter.tokens or meter.usd:  # An answer that was of no use is paid for all the same.
                self.host.send(Spend(meter.tokens, meter.usd))
            raise

    async def _failure(self, error: BaseException) -> Record:
        record = await Step._failure(self, error)
        if "trace" not in record.data or not isinstance(error, Exception):
            return record
        data = _faults.redacted(record.data, error)
        if "exception" in data:
            data["exception"]["plain"] = True  # Frameworks and users catch it by its own class.
        if (fault := _faults.fault_of(error, self.is_passing)) is None:
            return record._replace(data=data)
        asked = min(fault.retry_after or 0, _MAX_RETRY_AFTER_S)
        backoff = delay_of(self.given_retry or _BACKOFF, self.failures + 1, self.key)
        wait = asked + backoff  # With its jitter, those that were refused together return apart.
        # The pause commits with the fault, before the slot can go to another session. It would
        # hold a fallback model up too.
        pauses = fault.is_rate_limit and self.patience != "brief"
        pause = (backoff if fault.retry_after is None else asked) if pauses else None
        if not self._tries_again(fault, wait):
            if self.patience == "full":
                self.host.send(Outage(has_given_up=True))
            return Record(record.kind, data, None, pause)
        ends_soon = self.is_for_a_person and self.given_retry is None and not fault.is_rate_limit
        if self._elapsed + wait >= _NOTICEABLE_S and not ends_soon:
            self._report_delay(data["message"])
        brief = {"retry_after": wait, "rate_limit": fault.is_rate_limit, "message": data["message"]}
        return Record(record.kind, brief, None, pause)

    @property
    def _elapsed(self) -> float:
        return self.host.journal.loop.now - self.began_at

    def _tries_again(self, fault: _faults.Fault, wait: float) -> bool:
        tries, retry = self.failures + 1, self.given_retry
        if self.patience == "none":
            return False
        if self.patience == "brief":
            return tries < (retry.attempts if retry else _BRIEF_TRIES) and wait <= _BRIEF_WAIT_S
        if retry is not None:
            rate_limits = self.rate_limits + fault.is_rate_limit
            return tries - rate_limits < retry.attempts and rate_limits < _MAX_RATE_LIMITS
        waited = self._elapsed + wait
        if not self.is_for_a_person:
            return waited < _DELEGATE_WAITS_S or tries < _DELEGATE_LEAST_TRIES
        if fault.is_rate_limit:
            return waited < _PERSON_WAITS_FOR_A_LIMIT_S
        return waited < _PERSON_WAITS_S or (tries < _BRIEF_TRIES and wait < _NOTICEABLE_S)

    def _report_delay(self, sentence: str) -> None:
        self.host.send(Outage(has_given_up=False))
        agent, period = self.host.execution.agent, self.host.journal.loop.now // 600
        warn_once(
            ("outage", agent, period),
            f"The model of {agent} is not answering, and will be tried again. {sentence}",
        )

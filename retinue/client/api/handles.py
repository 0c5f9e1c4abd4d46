"""The handle of a session, in a client."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, TypeVar

from retinue.actors.definition.agents import Agent
from retinue.client.base.backend import AS_OPERATOR, Backend
from retinue.model.advice import advice_for_ending
from retinue.model.codec import PLAIN, encode
from retinue.model.errors import InvalidArgument, SessionFailed, failure_with_advice
from retinue.model.handles import AnyBudget, Handle
from retinue.model.sessions import Completion, Info, Receipt, RetryPlan
from retinue.model.text import check_name, is_name
from retinue.policies import Budget
from retinue.protocol.arguments import check_count, check_type
from retinue.protocol.client_commands import PauseSession, ResumeSession, Retry, SetBudget
from retinue.protocol.requests import ReadInfo, ReadInput
from retinue.protocol.session_commands import RestartBlocked, Send, Steer, Stop
from retinue.protocol.values import Caller, StoredBudget

T = TypeVar("T")

MAX_NAMES = 100


class ClientHandle(Handle[T]):
    __slots__ = ("_backend", "_caller")

    def __init__(self, backend: Backend, id: str, caller: Caller = AS_OPERATOR) -> None:
        self.id = id
        self._backend = backend
        self._caller = caller

    @property
    def _id(self) -> str:
        return check_name("A session's id", self.id)

    async def completion(self) -> Completion[T]:
        return await self._backend.completion(self._id)

    async def input(self) -> Any:
        agent, payload = await self._backend.ask(ReadInput(self._id))
        registry = self._backend.catalog.registry
        return None if payload is None else registry.decode_input(agent, payload)

    async def steer(self, text: str) -> Receipt:
        return await steer(self._backend, self._caller, self.id, text)

    async def send(self, payload: Any) -> Receipt:
        backend = self._backend
        id, limit = backend.new_id("m"), backend.catalog.policy.limits.max_payload_bytes
        text = await backend.encode(lambda: encode(PLAIN, payload, what="The mail", limit=limit))
        receipt: Receipt = await backend.perform(Send(id, self._id, text), self._caller)
        return receipt

    async def stop(self) -> None:
        await self._backend.perform(Stop(self._id), self._caller)

    async def restart(self) -> None:
        await self._backend.perform(RestartBlocked(self._id), self._caller)

    def _failure(self, completion: Completion[T]) -> SessionFailed:
        return failure_of(completion)

    async def retry(
        self,
        again: str | Iterable[str] = (),
        keep: str | Iterable[str] = (),
        budget: AnyBudget | None = None,
        dry_run: bool = False,
    ) -> RetryPlan:
        command = plan_retry([self._id], again, keep, budget, dry_run)
        plan: RetryPlan = await self._backend.perform(command, self._caller)
        return plan

    async def pause(self) -> None:
        await self._backend.perform(PauseSession(self._id), self._caller)

    async def resume(self) -> None:
        await self._backend.perform(ResumeSession(self._id), self._caller)

    async def set_budget(self, budget: AnyBudget | None) -> None:
        await self._backend.perform(SetBudget(self._id, _stored(budget)), self._caller)

    async def info(self, depth: int = 1, *, width: int | None = None) -> Info:
        """`width` bounds the children of each session, with the unfinished and failed first."""
        width = None if width is None else check_count("width", width)
        return await self._backend.ask(ReadInfo(self._id, check_count("depth", depth), width))


def failure_of(completion: Completion[Any]) -> SessionFailed:
    """The error for a person, which ends with the command that goes on."""
    return failure_with_advice(
        completion, advice_for_ending(completion.session_id, completion.reason)
    )


def plan_retry(
    ids: Iterable[str],
    again: str | Iterable[str],
    keep: str | Iterable[str],
    budget: AnyBudget | None,
    dry_run: bool,
) -> Retry:
    """Check the arguments of a retry, and make its command."""
    again, keep = _names("again", again), _names("keep", keep)
    if both := set(again) & set(keep):
        raise InvalidArgument(f"Both again= and keep= name {min(both)!r}. Choose one.")
    targets = tuple(dict.fromkeys(check_name("A session's id", id) for id in ids))
    return Retry(targets, again, keep, _stored(budget), check_type("dry_run", dry_run, bool))


def _names(option: str, given: Any) -> tuple[str, ...]:
    """An agent or a step's function stands for its name."""
    many = isinstance(given, Iterable) and not isinstance(given, str)
    named = [
        each.name if isinstance(each, Agent) else getattr(each, "__name__", each)
        for each in (islice(given, MAX_NAMES + 1) if many else [given])
    ]
    if len(named) > MAX_NAMES:
        raise InvalidArgument(f"{option}= takes at most {MAX_NAMES} names.")
    return tuple(dict.fromkeys(check_name(f"Each name in {option}=", each) for each in named))


def _stored(budget: AnyBudget | None) -> StoredBudget | None:
    return None if budget is None else StoredBudget.of(check_type("budget", budget, Budget))


async def steer(backend: Backend, caller: Caller, target_id: str | None, text: str) -> Receipt:
    """Steer a session, or with no `target_id` the conversation on the caller's route."""
    id = backend.new_id("st")
    check_type("A steer", text, str)
    if target_id is not None and not is_name(target_id):
        return Receipt(id, False, "unknown_session" if caller == AS_OPERATOR else "forbidden")
    receipt: Receipt = await backend.perform(Steer(id, target_id, text), caller)
    return receipt

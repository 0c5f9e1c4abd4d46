"""`Bridge`: all that one run of a framework's agent needs of its turn."""

import asyncio
import contextlib
import functools
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from typing import Any, TypedDict

from retinue.actors.api.context import Context
from retinue.actors.changes.notes import Given
from retinue.actors.changes.recorder import MOST_IN_AN_OWNER, Root
from retinue.actors.definition.agents import AnyAgent
from retinue.actors.session.attempt import attempt_of
from retinue.actors.steps.calls import codec_for
from retinue.actors.steps.steps import call_of
from retinue.integrations import _delegation, _prices
from retinue.integrations._effects import Effects
from retinue.integrations._faults import IsPassing
from retinue.integrations._prices import Prices
from retinue.integrations._steps import METER, FrameworkStep, Patience, RequestStep, WholeCodec
from retinue.integrations._text import mended, text_of
from retinue.integrations._worker import Shared
from retinue.model.codec import PLAIN, Codec
from retinue.model.errors import InvalidArgument, InvalidCall, OutcomeUnknown
from retinue.model.recent import Recent
from retinue.model.text import brief, check_name, storable
from retinue.patches.on_asyncio import running_loop
from retinue.policies import Retry
from retinue.protocol.arguments import check_choice, check_count, check_type
from retinue.protocol.session_commands import Spend, Unpriced

Body = Callable[[], Awaitable[Any]]

_DEFAULT_LIMITER = "llm"
_UNKNOWN = (
    "The outcome of this call is unknown: a crash cut it, and it was not run again. It may or may "
    "not have had its effect. Check that before you repeat it."
)
_WHOLE = WholeCodec()
_reported_unpriced: Recent[tuple[str, str], None] = Recent()


class BridgeOptions(TypedDict, total=False):
    """The options that every framework's entry point takes, and hands on to its `Bridge`."""

    delegates: Iterable[AnyAgent]
    limiter: str | None
    retry: Retry | None
    price: Prices | None
    stream: bool
    result_chars: int


class Bridge:
    """One run of a framework's agent, in the turn of `ctx`.

    The framework's loop is agent code, which a replay runs again. What it does to the world goes
    through here.

    - `delegates`: the agents that the model may start, with `tools`.
    - `limiter`: that of the model's requests. By default "llm", if the policy has it.
    - `retry`: for a request's passing faults. By default, a delegate waits an outage out.
    - `price`: a `Price`, or a dict of them by the names of models, in place of the listed ones.
    - `stream`: whether `emit` passes text on.
    - `result_chars`: how much of its children's results one request may add, all together.
    - `spans`: False if the framework opens OpenTelemetry spans of its own around its steps.
    """

    def __init__(
        self,
        ctx: Context,
        *,
        delegates: Iterable[AnyAgent] = (),
        limiter: str | None = None,
        retry: Retry | None = None,
        price: Prices | None = None,
        stream: bool = False,
        result_chars: int = 24_000,
        spans: bool = True,
    ) -> None:
        if not isinstance(ctx, Context):
            raise InvalidArgument(f"The first argument must be the agent's ctx, not {brief(ctx)}.")
        attempt = self._attempt = attempt_of(ctx)
        attempt.check_in_turn("Running a framework's agent with `ctx`")
        _prices.check_prices(price)
        has_default = _DEFAULT_LIMITER in attempt.services.settings.policy.limits.limiters
        default = _DEFAULT_LIMITER if has_default else None
        self._ctx = ctx
        self._limiter = default if limiter is None else check_name("limiter", limiter)
        self._retry = None if retry is None else check_type("retry", retry, Retry)
        self._prices = price
        self._stream = check_type("stream", stream, bool)
        self._spans = spans
        self._effects = Effects(attempt)
        self._children = _delegation.Children(
            ctx,
            self._effects,
            _delegation.checked(ctx.execution.agent, delegates),
            check_count("result_chars", result_chars, least=1),
        )

    # In the turn.

    @functools.cached_property
    def tools(self) -> list[_delegation.DelegationTool]:
        """The tools with which the model starts `delegates`. Call them outside steps."""
        return _delegation.tools_of(self._children)

    def earlier(self) -> str | None:
        """Describe, for the model, what tools did in earlier turns that never finished."""
        return self._effects.earlier()

    def finish(self) -> None:
        """Call this when the run has succeeded, so that `earlier` no longer reports its tools."""
        self._effects.forget()

    async def steers(self) -> list[str]:
        """Return the steers that are queued. Call this before each request."""
        return [mended(each) for each in await self._ctx.take_steers()]

    async def approve(self, name: str, arguments: Any) -> str | None:
        """Ask a person to approve a tool call. Gives None if approved, else text for the model."""
        if decision := await self._ctx.approve(name, mended(arguments)):
            return None
        note = f" The note with it: {text_of(decision.note)}" if decision.note else ""
        return f"This call was not approved ({decision.reason}), and did not run.{note}"

    async def request(
        self,
        send: Body,
        *,
        name: str = "model.request",
        returns: Any = Any,
        patience: Patience = "full",
        is_passing: IsPassing | None = None,
    ) -> Any:
        """Run `await send()` as a step that waits at the limiter, and is tried again and charged.

        A replay checks its name alone, so prompts may be edited under running sessions. `returns`
        is `Any` or `object`, as for `step`. `patience` is "brief" if a fallback model comes next,
        and "none" if the framework retries. `is_passing(error)` says whether another try may
        help, where the error's HTTP status does not. The last error is raised, with its class.
        """
        self._attempt.check_in_turn("A model's request")
        check_choice("patience", patience, ("full", "brief", "none"))
        if returns not in (Any, object):
            raise InvalidArgument(f"A request returns Any or object, not {brief(returns)}.")
        self._children.begin_round()
        step = RequestStep(
            self._attempt,
            name,
            send,
            (),
            _WHOLE if returns is object else PLAIN,
            limiter=self._limiter,
            is_traced=self._spans,
            given_retry=self._retry,
            patience=patience,
            is_passing=is_passing,
            is_for_a_person=self._attempt.start.messages is not None,
        )
        outcome = await step.perform(())
        if "value" not in outcome:  # In format 1, `retinue.llm` stored a fault as a result.
            return outcome
        if outcome["tokens"] or outcome["usd"]:
            await self._ctx.charge(outcome["tokens"], outcome["usd"])
        return outcome["value"]

    async def step(
        self,
        name: str,
        body: Body,
        identity: Any = (),
        *,
        returns: Any = Any,
        once: bool = False,
        changes: Mapping[str, Any] | None = None,
    ) -> Any:
        """Run `await body()` as a step. A replay gets its outcome if `name` and `identity` agree.

        Its result is stored as the type `returns`: `Any` is plain JSON, and `object` keeps any
        classes. What it changes in the objects that `changes` names is journaled too.
        """
        attempt, name = self._attempt, storable(name, 200)
        attempt.check_in_turn(f"The step {name}")
        step = FrameworkStep(
            attempt, name, body, (), _codec_of(returns), once=once, is_traced=self._spans
        )
        if changes is not None:
            step.given = Given(None, roots=tuple(map(_root_of, changes.items())))
        return await step.perform(() if self._was_unmarked(name) else identity)

    def _was_unmarked(self, name: str) -> bool:
        """Whether the journal has this step without its arguments, as format 1 recorded a tool."""
        journal, unmarked = self._attempt.journal, call_of(name, ())
        if (recorded := journal.recorded(journal.next_number)) is not None:
            return recorded.call == unmarked
        cut_off = () if journal.reuse is None else journal.reuse.journal.calls.values()
        return any(each.call == unmarked for each in cut_off)

    async def tool(
        self,
        name: str,
        body: Body,
        arguments: Any,
        *,
        returns: Any = Any,
        once: bool = True,
        changes: Mapping[str, Any] | None = None,
        describe: Callable[[Any], str] = text_of,
    ) -> Any:
        """A `step` for a tool that may have an effect, with the arguments that the model wrote.

        If the run does not finish, a later turn's `earlier` has the call and `describe(result)`.
        One that a crash cut raises `OutcomeUnknown`, with words for the model, unless `once` is
        False.
        """
        self._attempt.check_in_turn(f"The tool {name}")
        try:
            with self._effects.noting(name, arguments) as returned:
                result = await self.step(
                    name, body, arguments, returns=returns, once=once, changes=changes
                )
                returned(lambda: describe(result))
        except OutcomeUnknown:
            raise OutcomeUnknown(_UNKNOWN) from None
        return result

    def noting(
        self, name: str, arguments: Any
    ) -> contextlib.AbstractContextManager[Callable[[Callable[[], str]], None]]:
        """Return a context manager that makes `earlier` report a tool that runs as agent code.

        Its value is a function. When the tool has returned, call that with a function that
        describes the result: `returned(lambda: str(result))`.
        """
        self._attempt.check_in_turn(f"The tool {name}")
        return self._effects.noting(name, arguments)

    # In a step.

    def emit(self, text: str) -> None:
        """Pass a model's text to the route's listeners. It is taken back if the request fails."""
        meter = METER.get()
        if self._stream and text and meter is not None and meter.is_request:
            self._attempt.emit(text)
            meter.streamed_chars += len(text)

    def charge(
        self,
        model: str,
        input_tokens: int,
        output_tokens: int,
        *,
        cached_tokens: int = 0,
        usd: float | None = None,
    ) -> None:
        """Charge a response, in a request or in a tool. `usd` is its cost, if that is known.

        `input_tokens` includes `cached_tokens`.
        """
        if (meter := METER.get()) is None:
            raise InvalidCall("Bridge.charge works only in a step. In agent code, use ctx.charge.")
        tokens = input_tokens, output_tokens, cached_tokens
        price = _prices.price_for(self._prices, model)
        # A single price is that of the run's own model, which a tool's may not be.
        is_meant = price is not None and (meter.is_request or price is not self._prices)
        if usd is None and not is_meant:
            usd = _prices.listed_cost(model, *tokens)
        if price is not None and (is_meant or usd is None):
            usd = _prices.cost_at(price, *tokens)
        total, attempt = input_tokens + output_tokens, self._attempt
        commands: list[Unpriced | Spend] = []
        if usd is None and total and (attempt.start.tree_id, model) not in _reported_unpriced:
            _reported_unpriced.keep((attempt.start.tree_id, model), None)
            commands.append(Unpriced(storable(model, 200)))
        if meter.is_request:
            meter.tokens, meter.usd = meter.tokens + total, meter.usd + (usd or 0)
        elif total or usd:
            commands.append(Spend(total, usd or 0))
        for command in commands:
            self._send(meter.loop, command)

    def _send(self, loop: asyncio.AbstractEventLoop, command: Unpriced | Spend) -> None:
        if running_loop() is loop:
            self._attempt.send(command)
        else:  # From a plain function's thread, which may outlive its worker.
            with contextlib.suppress(RuntimeError):
                loop.call_soon_threadsafe(self._attempt.send, command)


def check_names(option: str, names: Any) -> frozenset[str]:
    """Check an option that is a list of the names of tools."""
    is_list = isinstance(names, Collection) and not isinstance(names, str)
    if not (is_list and all(isinstance(each, str) for each in names)):
        raise InvalidArgument(f"{option} must be a list of the names of tools, not {brief(names)}.")
    return frozenset(names)


def _codec_of(returns: Any) -> Codec:
    return PLAIN if returns is Any else _WHOLE if returns is object else codec_for(returns)


def _root_of(named: tuple[str, Any]) -> Root:
    name, value = named
    if isinstance(value, Shared):
        return Root(name, value.value, MOST_IN_AN_OWNER, may_be_shared=True)
    return Root(name, value, MOST_IN_AN_OWNER)

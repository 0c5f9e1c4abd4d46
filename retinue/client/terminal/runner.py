"""`retinue.run`: one run, from a program that has no need of an event loop."""

import asyncio
import concurrent.futures
import contextlib
import contextvars
import os
import sys
import threading
from collections.abc import Coroutine, Iterable, Mapping
from types import ModuleType
from typing import Any, TypeVar, Unpack, cast, overload

from retinue.actors.definition.agents import Agent, AnyAgent
from retinue.actors.definition.code import Lifespan
from retinue.actors.replay.scope import TURN
from retinue.client.api.runs import RunOptions, plan_run
from retinue.client.app import Retinue
from retinue.client.base.catalog import Catalog
from retinue.client.startup.discovery import agents_around
from retinue.client.terminal.progress import follow
from retinue.model.adapters import Hook
from retinue.model.errors import (
    InvalidAgent,
    InvalidArgument,
    InvalidCall,
    SessionFailed,
    failure_with_advice,
)
from retinue.model.sessions import Completion
from retinue.model.statuses import Status
from retinue.model.text import brief
from retinue.model.workers import Workers
from retinue.policies import Policy
from retinue.protocol.arguments import check_type

In = TypeVar("In")
Out = TypeVar("Out")

INTERRUPTED = 130  # The exit status of a program that Ctrl-C ended.


class AllOptions(RunOptions, total=False):
    """The options of a run, and those of `Retinue`."""

    retry: bool
    store: str | os.PathLike[str]
    runtime: str
    name: str
    workers: int | Mapping[str, Workers] | None
    lifespan: Lifespan | contextlib.AbstractAsyncContextManager[Any] | None
    isolated: bool
    policy: Policy | None
    adapter: object
    hooks: Iterable[Hook]
    log_level: str
    detached: bool
    version: str | None
    runtime_env: dict[str, Any] | None


class _Paused(SystemExit, KeyboardInterrupt):
    """Caught as any Ctrl-C is. Uncaught, it ends the program without a traceback."""


@overload
def run(agent: Agent[In, Out], input: In, **options: Unpack[AllOptions]) -> Out: ...
@overload
def run(agent: Agent[None, Out], **options: Unpack[AllOptions]) -> Out: ...
def run(agent: AnyAgent, input: Any = None, **options: Unpack[AllOptions]) -> Any:
    """Run an agent to its end, and return its result. Raises `SessionFailed` if it has none.

    It knows the agents in that agent's module, and those that their code refers to. It takes the
    options of `Retinue` and of `Retinue.start`, and draws the live tree when stderr is a terminal.
    What the run says is printed, and its prompts are asked at the terminal, if there is one.
    Ctrl-C pauses the run and raises `KeyboardInterrupt`. The same `id` again goes on with it.
    With `retry=True` it also retries what had failed in that run, and resumes it if it is paused.
    """
    planned = Run(agent, input, options)
    try:
        completion = planned.wait()
    except KeyboardInterrupt:
        print(planned.how_to_go_on(f"id={planned.id!r}"), file=sys.stderr)
        is_notebook = asyncio._get_running_loop() is not None  # Which must not be told to exit.
        raise (KeyboardInterrupt() if is_notebook else _Paused(INTERRUPTED)) from None
    if completion.status is not Status.COMPLETED:
        raise planned.failure(completion, f"id={planned.id!r}, retry=True")
    return completion.result


class Run:
    """A run whose agent, input and options have been checked. Nothing starts before `wait`."""

    def __init__(
        self, agent: AnyAgent, input: Any, options: AllOptions, *modules: ModuleType
    ) -> None:
        _check_call(agent, options)
        of_run = {key: value for key, value in options.items() if key in RunOptions.__annotations__}
        of_app: dict[str, Any] = {key: value for key, value in options.items() if key not in of_run}
        self._retries = check_type("retry", of_app.pop("retry", False), bool)
        self._app = Retinue(agents_around(agent, *modules), **of_app)
        plan = self._app._plan
        catalog = Catalog(plan.code.registry, plan.policy)
        self._start = plan_run(catalog, agent, input, cast(Any, of_run))
        self.id = self._start.id
        self._has_given_id = options.get("id") is not None

    def wait(self) -> Completion[Any]:
        """Run it to its end. Ctrl-C pauses it, and then raises `KeyboardInterrupt`."""
        return _in_own_thread(self._complete())

    def how_to_go_on(self, option: str) -> str:
        if self._app._plan.store == ":memory:":
            return "Stopped. The store was in memory, so this run cannot go on."
        how = f"just as before ({option})" if self._has_given_id else f"with {option}"
        return f"Paused. Nothing is lost: to go on, run it again {how}."

    def failure(self, completion: Completion[Any], options: str) -> SessionFailed:
        if self._app._plan.store == ":memory:":
            return SessionFailed(completion)
        is_spent = completion.reason == "budget_exceeded"
        first = "Raise its budget" if is_spent else "Once the cause is fixed"
        return failure_with_advice(
            completion,
            f"{first}, {'and ' * is_spent}go on from where it got to: run it again with {options}",
        )

    async def _complete(self) -> Completion[Any]:
        async with self._app as app:
            return await follow(app, self._start, retries=self._retries)


def _check_call(agent: AnyAgent, options: AllOptions) -> None:
    if not isinstance(agent, Agent):
        raise InvalidAgent(f"{brief(agent)} is not an agent. Put @agent above its definition.")
    if unknown := options.keys() - AllOptions.__annotations__.keys():
        known = ", ".join(sorted(AllOptions.__annotations__))
        raise InvalidArgument(f"retinue.run has no option {min(unknown)!r}. It has: {known}.")
    if TURN.get() is not None:
        raise InvalidCall(f"retinue.run cannot be used in an agent. Use ctx.spawn({agent.name}).")
    spec = getattr(sys.modules.get(agent.__module__), "__spec__", None)
    if getattr(spec, "_initializing", False) and options.get("runtime") != "inline":
        raise InvalidCall(
            f"retinue.run was called while {agent.__module__} was being imported, and each worker "
            'imports it too. Put the call under `if __name__ == "__main__":`.'
        )


def _in_own_thread(work: Coroutine[Any, Any, Out]) -> Out:
    """Run the work in a thread: the caller may have a loop, and Ctrl-C must not land in Ray.

    The first Ctrl-C cancels the work and waits for it to unwind. A second does not wait.
    """
    outcome: concurrent.futures.Future[Out] = concurrent.futures.Future()
    interrupted: concurrent.futures.Future[None] = concurrent.futures.Future()

    async def main() -> None:
        task = asyncio.ensure_future(work)
        asyncio.wrap_future(interrupted).add_done_callback(lambda _: task.cancel())
        try:
            outcome.set_result(await task)
        except BaseException as error:
            outcome.set_exception(error)

    context = contextvars.copy_context()
    # It outlives the deployment, as it must: Ray's processes end with the thread that made them.
    threading.Thread(target=context.run, args=(asyncio.run, main()), daemon=True).start()
    try:
        _wait_for(outcome)
    except KeyboardInterrupt:
        interrupted.set_result(None)
        _wait_for(outcome)
        raise
    return outcome.result()


def _wait_for(outcome: concurrent.futures.Future[Any]) -> None:
    while not outcome.done():  # In slices: a signal that another thread took does not wake us.
        concurrent.futures.wait([outcome], timeout=0.1)

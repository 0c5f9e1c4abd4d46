"""`simulate`: a user's own agents and scenario, on virtual time and under seeded faults."""

import asyncio
import copy
import inspect
import traceback
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from retinue.model.errors import InvalidArgument, RetinueError
from retinue.model.text import brief
from retinue.patches.on_asyncio import running_loop
from retinue.protocol.arguments import check_count, check_seconds
from retinue.testing._faults import Faults
from retinue.testing._loop import Stuck
from retinue.testing._observed import ObservedApp
from retinue.testing._tracing import StepSite, Tracer
from retinue.testing._world import World

Scenario = Callable[[ObservedApp], Awaitable[object]]

_WORKER_FAULTS = 2  # Fewer than the restarts that a session has by default.
_FAULTS_SHOWN = 15


class SimulationFailed(RetinueError, AssertionError):
    """`seed` is the one that failed, or None if the failure needs no seeded fault."""

    code = "simulation_failed"

    def __init__(self, message: str, seed: int | None) -> None:
        super().__init__(message)
        self.seed = seed


def simulate(
    agents: Any,
    scenario: Scenario,
    *,
    seeds: int | Iterable[int] = 50,
    deps: Any = None,
    time_limit: float = 7_200,
    **options: Any,
) -> None:
    """Run `await scenario(app)` many times, and raise `SimulationFailed` at the first that fails.

    It runs with no fault, then once for each step that a crash could repeat with that step run
    twice, and then under the faults of each seed. Every turn is replayed as it ends, and must make
    the same calls and give the same result and state.

    Args:
        scenario: Drives an `ObservedApp`, and asserts what must hold whatever crashes.
        seeds: How many, or which.
        deps: Each run gets a deep copy of it, as `current().deps` and `app.deps`.
        time_limit: The virtual seconds after which a run counts as stuck.
        options: Those of `ObservedApp`, but for `store`.
    """
    __tracebackhide__ = True
    if not inspect.iscoroutinefunction(scenario):
        raise InvalidArgument(f"scenario must be an `async def` of the app, not {brief(scenario)}.")
    if "store" in options:
        raise InvalidArgument("Each simulated run has a new store of its own. Leave out store=.")
    limit_s = check_seconds("time_limit", time_limit, positive=True)
    plan, chosen = _Plan(agents, scenario, deps, limit_s, options), _check_seeds(seeds)
    if running_loop() is None:
        _search(plan, chosen)
    else:
        with ThreadPoolExecutor(1) as thread:  # A thread runs one loop at a time.
            thread.submit(_search, plan, chosen).result()


@dataclass(frozen=True)
class _Plan:
    agents: Any
    scenario: Scenario
    deps: Any
    limit_s: float
    options: dict[str, Any]


def _check_seeds(seeds: int | Iterable[int]) -> list[int]:
    if isinstance(seeds, Iterable):
        return [check_count("A seed", each) for each in seeds]
    return list(range(check_count("seeds", seeds)))


def _search(plan: _Plan, seeds: list[int]) -> None:
    __tracebackhide__ = True
    plain = _Run(plan)
    plain.check("The scenario fails with no fault at all.")
    for site in plain.tracer.repeatable:
        _Run(plan, doubled=site).check(
            f"The step {site.name} is not idempotent: the scenario fails when it runs twice, as it "
            f"does after a crash between its effect and its record.\n{site}\nPass "
            "retinue.current().key to whatever it changes, or give the step once=True."
        )
    for seed in seeds:
        _Run(plan, seed).check(f"The scenario fails under the faults of seed {seed}.")


class _Run:
    def __init__(
        self, plan: _Plan, seed: int | None = None, doubled: StepSite | None = None
    ) -> None:
        self.tracer = Tracer(doubled, self._stop)
        self._plan, self._seed = plan, seed
        self._world = World(seed or 0, Faults() if seed is None else None, plan.limit_s)
        self._world.worker_faults_left = _WORKER_FAULTS
        self._world.on_worker = self.tracer.follow
        self._task: asyncio.Task[Any] | None = None
        self._mismatch: str | None = None

    def check(self, headline: str) -> None:
        __tracebackhide__ = True
        error = self._world_error()
        if self._mismatch is not None:
            raise SimulationFailed(self._mismatch + self._history(), self._seed)
        if error is not None:
            what = "".join(traceback.format_exception_only(error)).strip()
            raise SimulationFailed(f"{headline}\n{what}{self._history()}", self._seed) from error

    def _world_error(self) -> BaseException | None:
        try:
            return self._world.run(self._main)
        except Stuck as stuck:
            return stuck

    async def _main(self) -> BaseException | None:
        plan = self._plan
        deps = _fresh(plan.deps)
        async with self._world.app(plan.agents, ObservedApp, deps=deps, **plan.options) as app:
            task = self._task = asyncio.ensure_future(_catching(plan.scenario, app))
            await asyncio.wait([task])
            self._task = None
            self._world.calm()
            if task.cancelled() or task.result() is not None:
                return asyncio.CancelledError() if task.cancelled() else task.result()
            violations = await app.check()
            return AssertionError(" ".join(violations)) if violations else None

    def _stop(self, mismatch: str) -> None:
        if self._task is not None and self._mismatch is None:
            self._mismatch = mismatch
            self._task.cancel()

    def _history(self) -> str:
        if self._seed is None:
            return ""
        faults = [(time, what) for time, what in self._world.trace if what != "faults stop"]
        repeated = dict.fromkeys(key[0] for key, runs in self.tracer.runs.items() if runs > 1)
        lines = [
            *(f"{time:9.3f} s  {what}" for time, what in faults[-_FAULTS_SHOWN:]),
            *(f"The step {site.name} ran more than once:\n{site}" for site in repeated),
            f"To run it again, pass seeds=[{self._seed}].",
        ]
        return "".join(f"\n{line}" for line in lines)


async def _catching(scenario: Scenario, app: ObservedApp) -> BaseException | None:
    try:
        await scenario(app)
    except (asyncio.CancelledError, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:  # What `pytest.fail` raises is no `Exception`.
        return error
    return None


def _fresh(deps: Any) -> Any:
    try:
        return copy.deepcopy(deps)
    except Exception as error:
        raise InvalidArgument(
            f"Each run needs a copy of deps, and {brief(deps)} cannot be copied: {error}."
        ) from None

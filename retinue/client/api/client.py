"""`Client`: the verbs on a deployment as a whole. `Retinue` is one that opens its own backend."""

import contextlib
import re
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from datetime import datetime
from typing import Any, TypeVar, Unpack, get_args, overload

from retinue.actors.definition.agents import Agent, AnyAgent
from retinue.client.api import answers
from retinue.client.api.handles import ClientHandle
from retinue.client.api.routes import Route
from retinue.client.api.runs import RunOptions, optional_id, plan_run, start_run
from retinue.client.api.schedules import ScheduleVerbs, plan_runs
from retinue.client.base.backend import AS_OPERATOR, MAX_PAGE, PAGE, Backend, ShowItem
from retinue.client.base.catalog import Catalog
from retinue.model.errors import InvalidArgument, InvalidCall, InvalidPayload, UnknownAgent
from retinue.model.handles import Handle
from retinue.model.items import Answer, Grant, Prompt
from retinue.model.records import DeadLetter, Event, Health
from retinue.model.schedules import CatchUp, Overlap, Schedule
from retinue.model.sessions import Info, Usage
from retinue.model.text import brief, check_name
from retinue.model.workers import DEFAULT_GROUP
from retinue.policies import Budget
from retinue.protocol import client_commands as commands
from retinue.protocol import filters, requests
from retinue.protocol.arguments import check_choice, check_count, check_type
from retinue.protocol.client_commands import ClientCommand
from retinue.protocol.due_times import check_due_times
from retinue.protocol.values import Caller

In = TypeVar("In")
Out = TypeVar("Out")
T = TypeVar("T")

MAX_WORKERS = 1_000


class Client(ScheduleVerbs):
    def __init__(self, backend: Backend | None, caller: Caller = AS_OPERATOR) -> None:
        self._opened = backend
        self._caller = caller

    @property
    def _backend(self) -> Backend:
        if self._opened is None:
            raise InvalidCall(
                "The app is not open. Use `async with Retinue(...) as app:`.", "closed"
            )
        return self._opened

    async def _perform(self, command: ClientCommand) -> None:
        await self._backend.perform(command, self._caller)

    @overload
    async def start(
        self, agent: Agent[In, Out], input: In, **options: Unpack[RunOptions]
    ) -> Handle[Out]: ...
    @overload
    async def start(
        self, agent: Agent[None, Out], **options: Unpack[RunOptions]
    ) -> Handle[Out]: ...
    @overload
    async def start(
        self, agent: str, input: Any = None, **options: Unpack[RunOptions]
    ) -> Handle[Any]: ...
    async def start(
        self, agent: AnyAgent | str, input: Any = None, **options: Unpack[RunOptions]
    ) -> Handle[Any]:
        """Start a run, and return its handle once the run is stored.

        Starting the same `id` again returns the same run. With another agent or input, it raises
        `IdConflict`. `reply_to` is the route for the run's output and prompts, and `source` is
        matched against `Approvals.auto_sources`. `sessions` can find the run and its descendants by
        `tags`.
        """
        run = await self._planned(lambda catalog: plan_run(catalog, agent, input, options))
        await start_run(self._backend, run, self._caller)
        return self.session(run.id)

    async def _planned(self, plan: Callable[[Catalog], T]) -> T:
        backend = self._backend
        try:
            return plan(backend.catalog)
        except (UnknownAgent, InvalidPayload):
            if not await backend.refresh_catalog():  # The deployment may have been upgraded.
                raise
            return plan(backend.catalog)

    @overload
    async def run(self, agent: Agent[In, Out], input: In, **options: Unpack[RunOptions]) -> Out: ...
    @overload
    async def run(self, agent: Agent[None, Out], **options: Unpack[RunOptions]) -> Out: ...
    @overload
    async def run(self, agent: str, input: Any = None, **options: Unpack[RunOptions]) -> Any: ...
    async def run(self, agent: Any, input: Any = None, **options: Unpack[RunOptions]) -> Any:
        """Start a run, and wait for its result. Raises `SessionFailed` if it has none."""
        return await (await self.start(agent, input, **options))

    async def schedule(
        self,
        id: str,
        agent: AnyAgent | str,
        input: Any = None,
        *,
        cron: str | None = None,
        every: float | None = None,
        at: datetime | None = None,
        zone: str = "UTC",
        overlap: Overlap = "skip",
        catch_up: CatchUp = "latest",
        jitter: float = 0,
        reply_to: str | None = None,
        budget: Budget | None = None,
        timeout: float | None = None,
    ) -> Schedule:
        """Schedule a run: by `cron` in a `zone`, `every` so many seconds, or `at` a time.

        Scheduling the same `id` again replaces the definition, and keeps its counts. `overlap` says
        what to do while the last run is unfinished, and `catch_up` what to do after downtime. Each
        run starts up to `jitter` seconds late, and has the source "cron".
        """
        rules = check_due_times(cron, every, at, zone), overlap, catch_up, jitter
        options = RunOptions(reply_to=reply_to, budget=budget, timeout=timeout)
        runs = await self._planned(lambda x: plan_runs(x, id, agent, input, *rules, options))
        schedule: Schedule = await self._backend.perform(runs, self._caller)
        return schedule

    async def schedules(self) -> list[Schedule]:
        """Every schedule, of runs and of messages, in the order of their keys."""
        found: list[Schedule] = []
        while True:
            after = found[-1].key if found else None
            found += (
                page := await self._backend.ask(requests.ReadSchedules(None, None, after, PAGE))
            )
            if len(page) < PAGE:
                return found

    def session(self, id: str) -> Handle[Any]:
        """Return the handle of the session with this id."""
        return ClientHandle(self._backend, id, self._caller)

    def route(self, key: str, *, principal: str, agent: AnyAgent | str | None = None) -> Route:
        """Return the route with this key, on which calls act as `principal`.

        `agent` is the conversation agent to use there. It is needed only if the app has several.
        """
        return Route(self._backend, self.surface, key, principal, agent)

    def surface(
        self, show: ShowItem, routes: str | Iterable[str] = "*", approves: bool = True
    ) -> contextlib.AbstractAsyncContextManager[None]:
        """Inside `async with`, call `await show(item)` for each reply and prompt on these routes.

        `routes` are globs. Once `show` returns, the item counts as delivered. `show` may raise
        `RetryAfter` or `Undeliverable`. With `approves=False`, it is given no prompts.
        """
        return self._backend.surface(show, routes, approves)

    async def prompts(self) -> list[Prompt]:
        """The open prompts, the oldest first."""
        return await self._backend.ask(requests.ReadPrompts(None))

    async def answer(
        self,
        prompt_id: str,
        approve: bool,
        scope: answers.Scope = "once",
        note: str | None = None,
        *,
        value: Any = ...,
    ) -> Answer:
        """Answer a prompt. Approving with the scope "conversation" or "always" makes a grant.

        A question is answered with True and a `value`, and declined with False.
        """
        return await answers.answer(
            self._backend, self._caller, prompt_id, approve, scope, note, value
        )

    async def grants(self) -> list[Grant]:
        """The standing approvals, trusted routes among them, in no fixed order."""
        return await self._backend.ask(requests.ReadGrants())

    async def revoke(self, id: str) -> None:
        """End a grant."""
        await self._perform(commands.Revoke(check_name("id", id)))

    async def dead_letters(self, after: str | None = None, limit: int = PAGE) -> list[DeadLetter]:
        """List what could not be delivered. `after` is the last id of the page before."""
        request = requests.ReadDeadLetters(dead_letter_position("after", after), _page(limit))
        return await self._backend.ask(request)

    async def redeliver(self, id: str) -> None:
        """Try again to deliver a dead letter."""
        await self._perform(commands.Redeliver(check_name("id", id)))

    async def sessions(
        self,
        parent_id: str | None = None,
        status: str | Iterable[str] | None = None,
        after: str | None = None,
        limit: int = PAGE,
        *,
        agent: AnyAgent | str | None = None,
        root_id: str | None = None,
        label: str | None = None,
        tags: Mapping[str, str] | None = None,
        since: float | datetime | None = None,
        until: float | datetime | None = None,
        newest_first: bool = False,
    ) -> list[Info]:
        """Return a page of the sessions that match every filter.

        `after` is the last id of the page before. `root_id` finds that session and its descendants,
        and `status` may be a list. `since` and `until` bound when a session was created.
        """
        filter = filters.SessionFilter(
            parent_id=optional_id("parent_id", parent_id),
            statuses=filters.check_statuses(status),
            agent=optional_id("agent", agent.name if isinstance(agent, Agent) else agent),
            root_id=optional_id("root_id", root_id),
            label=filters.check_label(label),
            tags=filters.check_tags(tags),
            since=filters.check_time("since", since),
            until=filters.check_time("until", until),
        )
        order = check_type("newest_first", newest_first, bool)
        request = requests.ReadSessions(filter, optional_id("after", after), _page(limit), order)
        return await self._backend.ask(request)

    async def usage(
        self,
        by: filters.UsageKey = "agent",
        *,
        root_id: str | None = None,
        since: float | datetime | None = None,
        until: float | datetime | None = None,
    ) -> dict[str, Usage]:
        """Return what was spent, grouped by "agent", "day" (in UTC), "principal" or "route".

        The values add up to the total. `root_id` counts only that session and its descendants.
        `since` and `until` bound when a charge was made.
        """
        check_choice("by", by, get_args(filters.UsageKey))
        times = filters.check_time("since", since), filters.check_time("until", until)
        request = requests.ReadUsage(by, optional_id("root_id", root_id), *times)
        return await self._backend.ask(request)

    async def events(
        self, after: int = 0, session_id: str | None = None, limit: int = PAGE
    ) -> list[Event]:
        """A page of the audit trail. `after` is the last `seq` of the page before."""
        only = optional_id("session_id", session_id)
        request = requests.ReadEvents(check_count("after", after), only, _page(limit))
        return await self._backend.ask(request)

    async def watch(self, after: int = 0, session_id: str | None = None) -> AsyncIterator[Event]:
        """Yield the events whose `seq` is greater than `after`, and then each new one."""
        only = optional_id("session_id", session_id)
        async for event in self._backend.events(check_count("after", after), only):
            yield event

    async def health(self) -> Health:
        """Where the supervisor and the workers run, and counts of what is in use."""
        return await self._backend.ask(requests.ReadHealth())

    async def check(self) -> list[str]:
        """Check the whole store against the guarantees. Returns a sentence for each violation."""
        return await self._backend.ask(requests.Check())

    async def prune(self) -> None:
        """Delete now what is past `Retention`. This also happens by itself, in the background."""
        await self._backend.ask(requests.Prune())

    async def scale(self, count: int, group: str = DEFAULT_GROUP) -> None:
        """Set how many workers a group has. Those that go finish their running steps first."""
        size = check_count("count", count, least=int(group == DEFAULT_GROUP), most=MAX_WORKERS)
        await self._perform(commands.Scale(check_name("group", group), size))


def backend_of(client: Client) -> Backend:
    """The backend of an open client, for Retinue's own code."""
    return client._backend


def dead_letter_position(what: str, id: str | None) -> int:
    if id is not None and not re.fullmatch(r"d_[0-9]{1,18}", str(id)):
        raise InvalidArgument(f"{what} must be the id of a dead letter, not {brief(id)}.")
    return int(id[2:]) if id else 0


def _page(limit: int) -> int:
    return check_count("limit", limit, least=1, most=MAX_PAGE)

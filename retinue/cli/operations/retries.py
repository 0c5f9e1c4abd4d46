"""`retry`, `pause`, `resume`, `restart` and `budget`. They also work on a store with no owner."""

from retinue.cli.base.output import command, count, note, show, show_json
from retinue.cli.base.sources import Source
from retinue.client.api.client import backend_of
from retinue.client.api.handles import plan_retry
from retinue.client.base.backend import AS_OPERATOR
from retinue.model.errors import InvalidArgument, InvalidCall
from retinue.model.sessions import RetryPlan
from retinue.model.text import printable
from retinue.policies import Budget
from retinue.protocol.filters import SessionFilter
from retinue.protocol.requests import ReadInfo, ReadSessions

MOST_AT_ONCE = 10_000


def budget_of(tokens: int | None, usd: float | None, when_spent: str | None) -> Budget | None:
    if tokens is None and usd is None:
        if when_spent is not None:
            raise InvalidArgument("--when-spent needs a budget. Add --tokens or --usd.")
        return None
    return Budget.model_validate({"tokens": tokens, "usd": usd, "when_spent": when_spent or "fail"})


async def retry(
    source: Source,
    ids: list[str],
    filter: SessionFilter,
    again: list[str],
    keep: list[str],
    budget: Budget | None,
    *,
    dry_run: bool,
    in_json: bool,
) -> None:
    if bool(ids) == (filter != SessionFilter()):
        raise InvalidArgument(
            "Say what to retry, with ids or else with the filters of `retinue sessions`. For "
            f"example: {command('retry', '--status', 'failed')}"
        )
    ids = ids or await _matching(source, filter)
    retry = plan_retry(ids, again, keep, budget, dry_run)
    plan: RetryPlan = await backend_of(source.app).perform(retry, AS_OPERATOR)
    if in_json:
        show_json(plan)
        return
    revived, kept = count(plan.revived, "session"), count(plan.kept, "completed one")
    show(
        f"It would revive {revived}, and keep {kept}."
        if dry_run
        else f"Revived {revived}, and kept {kept}."
    )
    if plan.steps_again:
        show("These steps had succeeded, and may run again. --keep NAME keeps their outcomes.")
        for name, number in plan.steps_again.items():
            show(printable(f"  {name}: {number:,}"))
    if not dry_run:
        _say_when_it_goes_on(source)


async def _matching(source: Source, filter: SessionFilter) -> list[str]:
    ids = [each.id for each in await source.ask(ReadSessions(filter, None, MOST_AT_ONCE + 1))]
    if len(ids) > MOST_AT_ONCE:
        raise InvalidArgument(
            f"More than {MOST_AT_ONCE:,} sessions match. Narrow the filters, or name the runs: a "
            "run's id covers all below it."
        )
    if not ids:
        raise InvalidCall("No session matches, so there is nothing to retry.", "nothing_to_retry")
    return ids


async def pause(source: Source, id: str) -> None:
    await source.app.session(id).pause()
    show(printable(f"Paused {id}, and all below it. {command('resume', id)} goes on with it."))


async def resume(source: Source, id: str) -> None:
    if (info := await source.ask(ReadInfo(id, 0, 0))).status != "paused":
        show(printable(f"{id} is not paused: it is {info.status}."))
        return
    await source.app.session(id).resume()
    show(printable(f"Resumed {id}."))
    _say_when_it_goes_on(source)


async def restart(source: Source, id: str) -> None:
    await source.app.session(id).restart()
    show(printable(f"{id} gets a fresh attempt, whose steps run anew."))
    _say_when_it_goes_on(source)


async def set_budget(source: Source, id: str, budget: Budget | None, *, remove: bool) -> None:
    if (budget is None) != remove:
        raise InvalidArgument(
            "Give the budget with --tokens or --usd, or else remove it with --none."
        )
    await source.app.session(id).set_budget(budget)
    info = await source.ask(ReadInfo(id, 0, 0))
    spent = f"{count(info.usage.tokens, 'token')} and ${info.usage.usd:g}"
    done = "Removed the budget of" if remove else "Set the budget of"
    show(printable(f"{done} {id}. It has spent {spent}, and is {info.status}."))
    _say_when_it_goes_on(source)


def _say_when_it_goes_on(source: Source) -> None:
    if source.is_offline:
        note(
            "Nothing is running on this store. The work goes on when it is opened again: by "
            "`retinue run` with the same --id, `chat`, `serve`, or your program."
        )

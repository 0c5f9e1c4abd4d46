"""Groups of workers whose size follows their load. `tests/programs` has Ray's own autoscaler."""

import asyncio

import pytest

from retinue import InvalidArgument, Restart, Retinue, Workers, agent
from tests.support import events_of, until


async def sizes_of(app):
    return [(each.reason, each.data["count"]) for each in await events_of(app, "scaled")]


async def test_a_backlog_adds_workers_up_to_the_most_and_they_go_when_it_has(open_app, checkpoints):
    @agent(restart=Restart(when="never"))
    async def job(ctx, name: str) -> str:
        await checkpoints.step(ctx, "work", once=True)
        return (await ctx.receive()).payload

    workers = {"default": Workers(1, max_count=3, sessions_per_worker=2, shrink_after=1)}
    async with open_app(job, workers=workers) as app:
        runs = [await app.start(job, name) for name in "abcdefgh"]
        await until(app, "scaled")
        assert len((await app.health()).workers) == 3
        runs += [await app.start(job, name) for name in "ijkl"]
        checkpoints.open("work")
        await until(app, "worker_draining", count=2)
        await asyncio.gather(*(run.send("done") for run in runs))
        assert await asyncio.gather(*runs) == ["done"] * 12
        assert (await sizes_of(app))[0] == ("backlog", 3)
        assert (await sizes_of(app))[-1] == ("idle", 1)
    assert checkpoints.count("work") == 12


async def test_a_group_of_none_starts_a_worker_for_its_first_session_each_time(open_app):
    @agent(on="gpu")
    async def embed(ctx) -> str:
        return "done"

    workers = {"gpu": Workers(0, max_count=2, shrink_after=2)}
    async with open_app(embed, workers=workers) as app:
        assert await app.run(embed) == "done"
        await until(app, "scaled", count=2)
        assert await app.run(embed) == "done"
        assert (await sizes_of(app))[:3] == [("backlog", 1), ("idle", 0), ("backlog", 1)]


@pytest.mark.parametrize(
    ("group", "field"),
    [
        (Workers(3, max_count=2), "max_count"),
        (Workers(1, max_count=2, sessions_per_worker=0), "sessions_per_worker"),
        (Workers(1, max_count=2, shrink_after=-1), "shrink_after"),
    ],
)
def test_a_bad_bound_is_refused_by_name(group, field):
    with pytest.raises(InvalidArgument, match=field):
        Retinue([], workers={"default": group})

"""Groups of workers, and changing their sizes under running work."""

import contextlib
import sqlite3

import pytest

from retinue import InvalidArgument, Restart, Retinue, Workers, agent, current
from tests.support import events_of, reach, until


@agent(on="gpu")
async def on_gpu(ctx) -> list[str]:
    return [await ctx.step(lambda: current().deps), await ctx.spawn(anywhere)]


@agent
async def anywhere(ctx) -> str:
    return await ctx.step(lambda: current().deps)


async def test_on_places_an_agent_on_its_group_with_that_groups_lifespan(open_app):
    workers = {"gpu": Workers(0, lifespan=contextlib.nullcontext("model"))}
    lifespan = contextlib.nullcontext("pool")
    async with open_app(on_gpu, anywhere, workers=workers, lifespan=lifespan) as app:
        run = await app.start(on_gpu)
        assert (await run.info()).status == "queued"
        await app.scale(1, "gpu")
        assert await run == ["model", "pool"]
        assert sorted(each.group for each in (await app.health()).workers) == ["default", "gpu"]


async def test_a_worker_that_is_scaled_away_finishes_its_steps_and_passes_its_sessions_on(
    open_app, checkpoints
):
    @agent(restart=Restart(when="never"))
    async def careful(ctx, name: str) -> None:
        for step in ("first", "second"):
            await ctx.step(reach, checkpoints.address, f"{name} {step}", once=True)
        await ctx.receive()

    async with open_app(careful, workers=3) as app:
        runs = []
        for name in "abc":
            runs.append(await app.start(careful, name))
            await checkpoints.reached(f"{name} first")
        await app.scale(1)
        assert sum(each.draining for each in (await app.health()).workers) == 2
        for name in "abc":
            checkpoints.open(f"{name} first")
            await checkpoints.reached(f"{name} second")
        [worker] = (await app.health()).workers
        assert worker.sessions == 3
        for name, run in zip("abc", runs, strict=True):
            checkpoints.open(f"{name} second")
            await run.send("end")
            await run
        assert {len(visits) for visits in checkpoints.visits.values()} == {1}
        assert await events_of(app, "worker_lost") == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"workers": 2}, "no such group"),
        ({"workers": {"gpu": 2}}, "must be a Workers"),
        ({"workers": {"gpu": Workers(-1)}}, "count"),
        ({"workers": {"gpu": Workers(1, {"GPU": 0})}}, "GPU"),
        ({"workers": {"gpu": Workers(), "default": Workers(0)}}, "count"),
        ({"workers": {"gpu": Workers()}, "runtime": "ray://head:10001"}, "Ray job"),
        ({"workers": {"gpu": Workers()}, "runtime": "inline", "detached": True}, "Ray cluster"),
        ({"workers": {"gpu": Workers()}, "store": "mysql://u:secret@h/d"}, "not a 'mysql' URL"),
    ],
)
def test_wrong_options_of_a_deployment_are_refused_before_anything_starts(options, cause):
    with pytest.raises(InvalidArgument, match=cause):
        Retinue([on_gpu], **options)


async def test_a_wrong_scale_changes_nothing(open_app):
    async with open_app(anywhere) as app:
        for arguments in ((0,), (1, "gpu"), ("2",)):
            with pytest.raises(InvalidArgument):
                await app.scale(*arguments)
        assert await app.events() == []


async def test_a_backup_of_a_live_file_restores_and_goes_on(open_app, store, tmp_path):
    @agent
    async def asker(ctx) -> str:
        return (await ctx.approve("go on")).reason

    async with open_app(asker) as app:
        await app.start(asker, id="job")
        prompt_id = (await until(app, "gate_opened")).data["id"]
        with contextlib.closing(sqlite3.connect(store)) as database:
            database.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])
    async with open_app(asker, store=tmp_path / "backup.db") as app:
        assert await app.answer(prompt_id, True)
        assert await app.session("job") == "approved"

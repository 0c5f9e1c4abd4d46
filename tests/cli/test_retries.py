import pytest

from retinue import Budget, agent
from tests.cli.terminal import has
from tests.retrying import World
from tests.support import until

JOB = """
from retinue import agent

@agent
async def job(ctx) -> str:
    await ctx.step(print, "paid", once=True)
    return open("fix").read()
"""


@pytest.fixture
def world():
    return World()


@pytest.fixture
def book(world):
    @agent
    async def page(ctx, number: int) -> str:
        await world.step(ctx, "fetch", number)
        return await world.step(ctx, "parse", number, fails=number == 1)

    @agent
    async def book(ctx) -> list[str | None]:
        pages = [await ctx.spawn(page, number).completion() for number in range(3)]
        await world.step(ctx, "bind")
        return [each.result for each in pages]

    return book, page


PAGES = ["parse 0", "parse 1", "parse 2"]


async def test_a_plan_is_shown_and_then_carried_out(open_app, cli, world, book):
    async with open_app(*book) as app:
        await (run := await app.start("book", id="job"))
        [failed] = await app.sessions(status="failed")
        assert f"retinue retry {failed.id}" in (await cli.out("explain", failed.id))[-200:]
        world.fix()
        plan = await cli.out("retry", "job", "--dry-run")
        assert has(plan, "would revive 2 sessions, and keep 2", "--keep NAME", "bind: 1")
        assert (await run.info()).retries == 0
        plan = await cli.json("retry", "job", "--keep", "bind")
        assert plan == {"revived": 2, "kept": 2, "steps_again": {}}
        assert await run == PAGES
        assert has(await cli.out("explain", failed.id), "a planted bug", "retried", "completed")
        assert "nothing to retry" in await cli.error(1, "retry", "job")
        assert "'prase'" in await cli.error(2, "retry", "job", "--again", "prase")
        assert "nope" in await cli.error(1, "retry", "nope")
        assert "Say what to retry" in await cli.error(2, "retry")
    assert world.ran["bind"] == world.ran["fetch 1"] == 1


async def test_many_are_retried_by_a_filter_in_a_store_that_nobody_has_open(
    open_app, cli, world, book
):
    async with open_app(*book) as app:
        for id in "ab":
            await (await app.start("book", id=id))
    assert "No session matches" in await cli.error(1, "retry", "--status", "timed_out")
    done = await cli.run("retry", "--status", "failed", "--agent", "page")
    assert has(done.stdout, "Revived 4 sessions") and "Nothing is running" in done.stderr
    world.fix()
    async with open_app(*book) as app:
        assert [await app.session(id) for id in "ab"] == [PAGES, PAGES]
    assert world.ran["fetch 1"] == 2


async def test_a_pause_and_a_budget_are_changed_while_the_store_is_closed(open_app, cli):
    @agent
    async def spender(ctx) -> str:
        await ctx.charge(tokens=10)
        return await ctx.step(str, "done")

    async with open_app(spender) as app:
        await app.start(spender, id="job", budget=Budget(tokens=5, when_spent="pause"))
        await until(app, "paused")
    assert "retinue budget job" in (await cli.out("explain", "job"))[-300:]
    assert "raise the budget" in await cli.error(1, "resume", "job")
    assert "--none" in await cli.error(2, "budget", "job")
    assert "spent 10 tokens" in await cli.out("budget", "job", "--tokens", "50")
    assert "retinue resume job" in await cli.out("pause", "job")
    async with open_app(spender) as app:
        assert (await app.session("job").info()).status == "paused"
        assert await cli.out("resume", "job") == "Resumed job.\n"
        assert await app.session("job") == "done"
        assert "has ended" in await cli.error(1, "pause", "job")


async def test_restart_gives_a_blocked_session_a_fresh_attempt(open_app, cli):
    def version(word):
        @agent(name="job")
        async def job(ctx) -> str:
            await ctx.step(str, word)
            if word == "old":
                await ctx.say("Waiting.")
                await ctx.receive()
            return word

        return job

    async with open_app(version("old")) as app:
        await app.start("job", id="job")
        await until(app, "said")
    async with open_app(version("new")) as app:
        await app.session("job").send("wake up")
        await until(app, "blocked")
        assert "retinue retry job" in (await cli.out("explain", "job"))[-300:]
        assert "fresh attempt" in await cli.out("restart", "job")
        assert await app.session("job") == "new"


async def test_run_with_retry_starts_retries_or_repeats_the_result(cli, tmp_path):
    (tmp_path / "job.py").write_text(JOB)
    words = "run", "job.py:job", "--id", "job", "--runtime", "inline", "--retry"
    failed = await cli.run(*words)
    assert failed.returncode == 1 and has(failed.stderr, "paid", "FileNotFoundError", "retry")
    (tmp_path / "fix").write_text("fixed")
    for _ in range(2):
        done = await cli.run(*words)
        assert (done.stdout, "paid" in done.stderr) == ('"fixed"\n', False)

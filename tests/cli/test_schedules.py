from retinue import agent
from tests.cli.agents import echo
from tests.cli.terminal import has
from tests.support import Screen


@agent
async def count(ctx, numbers: list[int]) -> int:
    return 1 // len(numbers)


async def test_schedules_are_made_listed_triggered_explained_and_removed(open_app, cli):
    screen = Screen()
    async with open_app(count, echo) as app, app.surface(screen):
        times = "--at", "2999-01-31T09:00", "--zone", "Asia/Tokyo"
        made = await cli.out("schedule", "job", "count", "[]", *times)
        assert has(made, "job is due once, on Thu 2999-01-31 09:00 Asia/Tokyo")
        assert (await app.schedules())[0].next_at % 86_400 == 0
        run_id = (await cli.out("trigger", "job")).split()[1].rstrip(".")
        await app.session(run_id).completion()
        assert has(await cli.out("explain", run_id), "The schedule 'job' began this")
        await cli.out("pause-schedule", "job")
        assert has(
            await cli.out("explain", "job"),
            *("runs count once", f"It fired {run_id}", "failed (exception)", "paused by the oper"),
            *("fired 1 time, of which 1 failed", "retinue resume-schedule job"),
        )
        await cli.out("resume-schedule", "job")

        words = "--text", "hi\x1b[2J", "--on", "chat", "--as", "ann", "--every", "2h"
        key = (await cli.out("schedule", "news", *words)).split()[0]
        await cli.out("trigger", key)
        assert (await screen.said()).text == "hi\x1b[2J"
        await cli.out("unschedule", "job")
        assert "No schedule" in await cli.error(1, "unschedule", "job")
        assert has(await cli.out("explain", "job"), "has been removed")
    assert has(await cli.out("schedules"), key, r'"hi\u001b[2J" on chat', "every 2 hours")
    assert [each["principal"] for each in await cli.json("schedules")] == ["ann"]
    assert has(await cli.out("explain", key), "the schedule 'news' of ann", "Nothing is running")


async def test_a_bad_schedule_is_refused_with_the_cause(open_app, cli):
    async with open_app(count) as app:
        for words, cause in [
            (["count", "[1]"], "exactly one of --cron"),
            (["count", "[1]", "--every", "soon"], "90s, 15m"),
            (["count", "[1]", "--at", "tomorrow"], "2030-01-31T09:00"),
            (["count", "one", "--every", "1h"], "not JSON"),
            (["count", '"one"', "--every", "1h"], "input of count"),
            (["--text", "hi", "--every", "1h"], "--text and --on"),
        ]:
            assert cause in await cli.error(2, "schedule", "bad", *words)
        assert await app.schedules() == []

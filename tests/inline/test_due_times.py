"""What schedules do as time passes, on the testing kit's clock."""

import contextlib
import sqlite3
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from retinue import (
    OPERATOR,
    Approvals,
    Context,
    Forbidden,
    InvalidCall,
    Limits,
    Policy,
    Retention,
    Turn,
    agent,
    conversation,
)
from retinue.channels._allow_list import AllowList
from retinue.channels._receiver import Receiver
from retinue.testing import TestApp
from tests.support import events_of

BERLIN = ZoneInfo("Europe/Berlin")
START = datetime(2031, 1, 1, tzinfo=UTC)
MINUTE, HOUR, DAY = 60, 3600, 86_400


@agent
async def job(ctx: Context, seconds: float) -> None:
    await ctx.say(f"{ctx.execution.due_at - START.timestamp():g}")
    await ctx.sleep(seconds)


@conversation
async def assistant(ctx: Context, turn: Turn) -> str:
    ctx.history.append(turn.text)
    if turn.text == "slowly":
        await ctx.sleep(HOUR)
    if turn.text == "fail":
        raise ValueError("a secret")
    return " ".join(ctx.history)


@pytest.fixture
def open_at(store):
    """Opens the test's store so many seconds after `START`."""

    @contextlib.asynccontextmanager
    async def open_at(seconds, *agents, start=START, **options):
        now = start + timedelta(seconds=seconds)
        async with TestApp(agents or [job, assistant], store=store, now=now, **options) as app:
            yield app
            await app.settle()
            assert await app.check() == []

    return open_at


def said(app):
    return [each.text for each in app.said]


async def skips(app):
    return [(each.reason, each.data["count"]) for each in await events_of(app, "schedule_skipped")]


async def fired_in_berlin(app):
    times = (each.data["due_at"] for each in await events_of(app, "schedule_fired"))
    return [f"{datetime.fromtimestamp(each, BERLIN):%d %H:%M %Z}" for each in times]


@pytest.mark.parametrize(
    ("start", "cron", "expected"),
    [
        ((3, 29), "30 2 * * *", ["29 02:30 CET", "30 03:00 CEST", "31 02:30 CEST"]),
        ((10, 25), "30 2 * * *", ["25 02:30 CEST", "26 02:30 CEST", "27 02:30 CET"]),
        ((3, 29), "0 9 * * *", ["29 09:00 CET", "30 09:00 CEST", "31 09:00 CEST"]),
    ],
)
async def test_a_change_of_summer_time_neither_skips_nor_doubles(open_at, start, cron, expected):
    async with open_at(0, start=datetime(2031, *start, tzinfo=BERLIN)) as app:
        await app.schedule("daily", job, 0, cron=cron, zone="Europe/Berlin")
        await app.advance(3 * DAY)
        assert await fired_in_berlin(app) == expected


async def test_a_schedule_made_in_the_second_pass_of_a_doubled_hour_waits_a_day(open_at):
    second_pass = datetime(2031, 10, 26, 1, 10, tzinfo=UTC)
    async with open_at(0, start=second_pass) as app:
        await app.schedule("daily", job, 0, cron="30 2 * * *", zone="Europe/Berlin")
        await app.advance(DAY + HOUR)
        assert await fired_in_berlin(app) == ["27 02:30 CET"]


async def test_a_crash_neither_skips_nor_doubles(open_at):
    async with open_at(0) as app:
        await app.schedule("job", job, 0, every=MINUTE)
        for _ in range(4):
            await app.advance(MINUTE / 2)
            await app.crash()
        await app.settle()
        assert said(app) == ["60", "120"]
        assert (await app.schedules())[0].last_run_id == "job@2031-01-01T00:02:00Z"


@pytest.mark.parametrize("times", [{"every": MINUTE}, {"cron": "* * * * *"}])
@pytest.mark.parametrize(
    ("catch_up", "fired", "skipped"),
    [("latest", [180, 240], 2), ("all", [60, 120, 180, 240], 0), ("none", [240], 3)],
)
async def test_after_downtime_each_due_time_fires_or_is_skipped(
    open_at, times, catch_up, fired, skipped
):
    async with open_at(0) as app:
        await app.schedule("job", job, 5, catch_up=catch_up, **times)
    async with open_at(200) as app:
        await app.advance(MINUTE)
        assert said(app) == [*map(str, fired)]
        [schedule] = await app.schedules()
        assert (schedule.fired, schedule.skipped) == (len(fired), skipped)
        assert sum(count for reason, count in await skips(app) if reason == "missed") == skipped


@pytest.mark.parametrize("times", [{"every": MINUTE}, {"cron": "* * * * *"}])
async def test_a_long_downtime_and_a_long_pause_are_counted_exactly(open_at, times):
    async with open_at(0) as app:
        await app.schedule("job", job, 0, **times)
    async with open_at(2 * DAY + 1) as app:
        await app.settle()
        await app.pause_schedule("job")
        await app.advance(DAY)
        await app.resume_schedule("job")
        assert (await app.schedules())[0].next_at == START.timestamp() + 3 * DAY + MINUTE
        await app.advance(MINUTE)
        assert said(app) == [f"{2 * DAY}", f"{3 * DAY + MINUTE}"]
        found = await skips(app)
        assert sum(count for reason, count in found if reason == "missed") == 2 * 1440 - 1
        assert sum(count for reason, count in found if reason == "paused") == 1440


@pytest.mark.parametrize(
    ("overlap", "fired", "skipped"),
    [
        ("skip", [60, 240], 3),
        ("queue", [60, 120], 2),  # And one waits.
        ("replace", [60, 120, 180, 240, 300], 0),
        ("allow", [60, 120, 180, 240, 300], 0),
    ],
)
async def test_overlap_says_what_happens_while_the_last_run_goes_on(
    open_at, overlap, fired, skipped
):
    async with open_at(0) as app:
        await app.schedule("job", job, 150, every=MINUTE, overlap=overlap)
        await app.advance(130)
        await app.crash()
        await app.advance(170)
        assert said(app) == [*map(str, fired)]
        assert await skips(app) == [("overlap", 1)] * skipped
        assert (await app.health()).live == (3 if overlap == "allow" else 1)
        assert (await app.schedules())[0].failed == 0


async def test_jitter_spreads_runs_and_keeps_their_due_time(open_at):
    async with open_at(0) as app:
        for number in range(5):
            await app.schedule(f"job {number}", job, 0, every=MINUTE, jitter=10 * MINUTE)
        await app.advance(2 * MINUTE - 0.001)
        assert said(app) == ["60"] * 5
        assert len({each.time for each in await events_of(app, "schedule_fired")}) == 5


async def test_more_schedules_than_go_ahead_at_once_all_fire(open_at):
    async with open_at(0) as app:
        for number in range(80):
            await app.schedule(f"job {number}", job, HOUR, every=MINUTE)
        await app.advance(MINUTE)
        assert said(app) == ["60"] * 80


async def test_a_run_that_has_taken_the_id_is_left_alone(open_at):
    async with open_at(0) as app:
        await app.schedule("job", job, 0, every=MINUTE)
        await (await app.start(job, 0, id="job@2031-01-01T00:01:00Z")).completion()
        await app.advance(2 * MINUTE)
        assert (await skips(app), said(app)) == ([("id_conflict", 1)], ["120"])


async def test_two_failures_in_a_row_tell_the_route_and_the_operator_once(open_at, logs):
    @agent
    async def flaky(ctx: Context) -> None:
        if ctx.execution.due_at - START.timestamp() in (60, 180, 240, 300):
            raise ValueError("a secret")

    async with open_at(0, flaky) as app:
        await app.schedule("job", flaky, every=MINUTE, reply_to="ops")
        await app.advance(3 * MINUTE)
        assert (said(app), (await app.health()).problems) == ([], [])
        await app.advance(2 * MINUTE)
        [told] = app.said
        assert (told.route, told.reason) == ("ops", "schedule_failing")
        assert "'job' has failed 2 times in a row (exception)" in told.text
        assert sum("'job' has failed 2 times" in each["message"] for each in logs) == 1
        await app.crash()
        assert "3 times in a row" in (await app.health()).problems[0]
        await app.advance(MINUTE)
        [schedule] = await app.schedules()
        assert (schedule.fired, schedule.failed, schedule.failures_in_a_row) == (6, 4, 0)
        assert (await app.health()).problems == []


async def test_a_single_run_that_fails_is_told_at_once(open_at):
    async with open_at(0) as app:
        at = START + timedelta(hours=1)
        await app.schedule("job", job, HOUR, at=at, timeout=1, reply_to="ops")
        await app.advance(DAY)
        assert "has failed (timeout), and is not due again" in said(app)[-1]


async def test_failed_turns_count_too(open_at):
    async with open_at(0) as app:
        route = app.route("chat", principal="ann")
        await route.schedule("news", "fail", every=MINUTE)
        await app.advance(2 * MINUTE)
        assert [each.reason for each in app.said] == ["exception"] * 2 + ["schedule_failing"]
        assert said(app)[0].startswith("The scheduled message 'news' could not be handled")
        assert (await route.schedules())[0].failed == 2


async def test_a_scheduled_message_is_a_turn_of_whichever_conversation_holds_the_route(open_at):
    async with open_at(0) as app:
        route = app.route("chat", principal="ann")
        await route.schedule("news", "news", every=HOUR)
        await app.advance(HOUR)
        assert await route.ask("more") == "news more"
        await route.stop()
        await route.new()
        await route.ask("hello")
        await app.advance(HOUR)
        assert said(app) == ["news", "hello news"]


@pytest.mark.parametrize("verb", ["new", "branch", "stop"])
async def test_one_that_waits_behind_a_turn_outlives_that_turn(open_at, verb):
    async with open_at(0) as app:
        route = app.route("chat", principal="ann")
        await route.schedule("news", "news", every=MINUTE)
        await route.send("slowly")
        await app.advance(3 * MINUTE)
        await getattr(route, verb)()
        await app.settle()
        assert (said(app), await skips(app)) == (["news"], [("overlap", 1)] * 2)


async def test_a_newer_message_does_not_interrupt_a_scheduled_turn(open_at):
    async with open_at(0, policy=Policy(busy="interrupt")) as app:
        route = app.route("chat", principal="ann")
        await route.schedule("news", "slowly", at=START + timedelta(minutes=1))
        await app.advance(2 * MINUTE)
        assert await route.ask("hello") == "slowly hello"


async def test_a_late_message_knows_when_it_was_due(open_at):
    @conversation
    async def punctual(ctx: Context, turn: Turn) -> str:
        return f"{await ctx.now() - turn.messages[0].due_at:g} s late"

    async with open_at(0, punctual) as app:
        route = app.route("chat", principal="ann")
        await route.schedule("tea", "Tea!", at=START + timedelta(hours=2))
    async with open_at(3 * HOUR, punctual) as app:
        await app.settle()
        assert said(app) == ["3600 s late"]


async def test_an_agent_makes_schedules_and_scheduled_work_cannot(open_at):
    async def remind(ctx):
        at = datetime.fromtimestamp(await ctx.now() + HOUR, UTC)
        try:
            return (await ctx.schedule(f"tea {at:%H}", "Tea!", at=at)).principal
        except Forbidden:
            return "forbidden"

    @agent
    async def helper(ctx: Context) -> str:
        return await remind(ctx)

    @conversation
    async def secretary(ctx: Context, turn: Turn) -> str:
        if turn.text == "Tea!":
            ctx.spawn(helper, background=True)
        if turn.text == "forget":
            for each in await ctx.schedules():
                await ctx.unschedule(each.id)
            return "forgotten"
        return " ".join([await remind(ctx), *(each.result for each in turn.completions)])

    async with open_at(0, secretary, helper) as app:
        route = app.route("chat", principal="ann")
        assert await route.ask("remind me") == "ann"
        await app.advance(DAY)
        assert said(app) == ["forbidden", "forbidden forbidden"]
        await route.ask("forget")
        assert await app.schedules() == []
        assert await app.run(helper, reply_to="chat") == OPERATOR
        assert InvalidCall.__name__ in (await (await app.start(helper)).completion()).error


async def test_downtime_between_reading_the_clock_and_scheduling_changes_no_answer(open_at):
    @conversation
    async def secretary(ctx: Context, turn: Turn) -> str:
        if not turn.messages[0].schedule_id:
            at = datetime.fromtimestamp(await ctx.now() + MINUTE, UTC)
            await ctx.step(len, "")
            await ctx.schedule("tea", "Tea!", at=at)
        return turn.text

    async with open_at(0, secretary) as app:
        hold = app.hold("len")
        await app.route("chat", principal="ann").send("remind me")
        await hold.reached()
    async with open_at(HOUR, secretary) as app:
        await app.settle()
        assert said(app) == ["remind me", "Tea!"]


@pytest.mark.parametrize("lacking", ["the agent 'job'", "the approvals"])
async def test_an_opening_that_is_only_a_look_fires_and_loses_nothing(open_at, lacking):
    policy = Policy(approvals=Approvals(require=("*",)))
    async with open_at(0, policy=policy) as app:
        await app.schedule("job", job, 0, at=START + timedelta(minutes=1))
    options = {"policy": policy} if "agent" in lacking else {}
    async with open_at(HOUR, assistant, *[job] * (not options), **options) as app:
        await app.settle()
        assert lacking in (await app.health()).problems[0]
        assert await app.sessions() == []
    async with open_at(2 * HOUR, policy=policy) as app:
        await app.settle()
        assert said(app) == ["60"]


async def test_schedules_with_no_time_left_give_way_and_are_pruned(open_at, store):
    policy = Policy(limits=Limits(max_schedules=2), retention=Retention(finished=DAY))
    async with open_at(0, policy=policy) as app:
        route = app.route("chat", principal="ann")
        for number in range(1, 5):
            await route.schedule(f"{number}", "tea", at=START + timedelta(minutes=number))
            await app.advance(MINUTE)
        assert [each.id for each in await route.schedules()] == ["3", "4"]
        await app.advance(2 * DAY)
        await app.prune()
        assert await app.schedules() == []
    with contextlib.closing(sqlite3.connect(store)) as database:
        assert database.execute("SELECT count(*) FROM events").fetchone() == (0,)


@pytest.mark.parametrize(("back", "again"), [(HOUR, []), (365 * DAY, ["60"])])
async def test_a_clock_that_steps_back_doubles_nothing_and_silences_nothing(open_at, back, again):
    async with open_at(back) as app:
        await app.schedule("job", job, 0, cron="* * * * *")
        await app.advance(MINUTE)
    async with open_at(0) as app:
        await app.advance(MINUTE)
        assert said(app) == again


async def test_schedules_follow_a_chat_that_gets_a_new_id(open_at):
    async with open_at(0) as app:
        await app.route("x:old", principal="ann").schedule("news", "news", every=MINUTE)
        await app.schedule("job", job, 0, every=MINUTE, reply_to="x:old")
        await Receiver(app, "x", AllowList("x", []), None, str).follow("x:old", "x:new")
        await app.crash()
        await app.advance(MINUTE)
        assert [each.route for each in app.said] == ["x:new"] * 2
        await app.route("x:new", principal="ann").unschedule("news")


async def test_a_time_from_the_real_clock_does_not_block_a_replay(open_at):
    @conversation
    async def secretary(ctx: Context, turn: Turn) -> str:
        made = await ctx.schedule("tea", "Tea!", at=datetime.now(UTC) + timedelta(days=36_500))
        await ctx.sleep(MINUTE)
        return f"{made.next_at}"

    async with open_at(0, secretary) as app:
        await app.route("chat", principal="ann").send("remind me")
        await app.settle()
        await app.crash()
        await app.advance(MINUTE)
        assert said(app) == [f"{(await app.schedules())[0].next_at}"]


async def test_a_retry_neither_asks_nor_unschedules_again_and_ends_a_streak(open_at):
    @agent
    async def tidy(ctx: Context) -> int:
        await ctx.step(len, "")
        await ctx.unschedule("old")
        return 6 // (await ctx.ask("How many?", int) - len(bugs))

    bugs = ["off by one"]
    async with open_at(0, tidy, assistant) as app:
        await app.route("chat", principal=OPERATOR).schedule("old", "old", every=DAY)
        await app.schedule("job", tidy, every=DAY, reply_to="chat")
        run = app.session(await app.trigger("job"))
        await app.answer((await app.next_prompt()).id, True, value=1)
        assert (await run.completion()).reason == "exception"
        bugs.clear()
        await run.retry(again=["len"])
        assert await run == 6
        [schedule] = await app.schedules()
        assert (schedule.failed, schedule.failures_in_a_row) == (1, 0)

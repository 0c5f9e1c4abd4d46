"""Spend, by agent, day, principal and route."""

import time
from datetime import UTC, datetime

import pytest

from retinue import OPERATOR, InvalidArgument, Policy, Retention, Usage, agent, conversation

DAY = 86_400


@agent
async def worker(ctx, tokens: int):
    await ctx.charge(tokens=tokens, usd=tokens / 10)


@agent
async def boss(ctx):
    await ctx.charge(tokens=1, usd=0.1)
    await ctx.spawn(worker, 2)
    await ctx.spawn(worker, 4)


@conversation
async def chat(ctx, turn):
    await ctx.charge(tokens=100)
    await ctx.spawn(boss)


def total(usage):
    spent = usage.values()
    return Usage(sum(x.tokens for x in spent), round(sum(x.usd for x in spent), 9))


def day_of(seconds):
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()


@pytest.fixture
def noon(clock):
    clock.skip(1.5 * DAY - time.time() % DAY)
    return time.time()


async def test_each_way_of_dividing_spend_adds_up_to_the_total(noon, open_app):
    async with open_app(worker, boss, chat) as app:
        await app.run(boss, id="solo")
        await app.run(worker, 8, reply_to="team")
        for name in ("ann", "bob", "bob"):
            await app.route("team", principal=name).ask("go")

        assert list((await app.usage()).items()) == [
            ("worker", Usage(32, 3.2)),
            ("boss", Usage(4, 0.4)),
            ("chat", Usage(300, 0)),
        ]
        assert await app.usage("principal") == {
            OPERATOR: Usage(15, 1.5),
            "bob": Usage(214, 1.4),
            "ann": Usage(107, 0.7),
        }
        assert await app.usage("route") == {"team": Usage(329, 2.9), "run:solo": Usage(7, 0.7)}
        assert await app.usage("day") == {day_of(noon): Usage(336, 3.6)}

        everyone = await app.sessions()
        assert total({each.id: each.own_usage for each in everyone}) == Usage(336, 3.6)
        for each in everyone:
            assert total(await app.usage(root_id=each.id)) == each.usage
        assert (everyone[0].own_usage, everyone[0].usage) == (Usage(1, 0.1), Usage(7, 0.7))
        assert await app.usage(root_id="nothing") == {}
        with pytest.raises(InvalidArgument, match="by must be one of"):
            await app.usage("week")


@pytest.mark.parametrize("by", ["agent", "day", "route"])
async def test_a_charge_counts_at_the_time_when_it_was_made(noon, open_app, clock, by):
    @agent
    async def slow(ctx):
        while tokens := (await ctx.receive()).payload:
            await ctx.charge(tokens=tokens)
            await ctx.say("charged")

    async with open_app(slow) as app:
        run, times = await app.start(slow, id="slow"), []
        lines = app.route("run:slow", principal="ann").follow()
        for tokens, later in ((1, 3_600), (2, DAY), (4, 2 * DAY), (8, 60)):
            times.append(time.time() - 1)
            await run.send(tokens)
            await anext(lines)
            clock.skip(later)
        times.append(time.time())
        for root_id in (None, "slow"):
            for first in range(5):
                for last in range(5):
                    found = await app.usage(
                        by, root_id=root_id, since=times[first], until=times[last]
                    )
                    assert total(found).tokens == sum([1, 2, 4, 8][first:last])
                    assert by != "route" or set(found) <= {"run:slow"}
        days = {day_of(noon + n * DAY): Usage(x, 0) for n, x in ((0, 3), (1, 4), (3, 8))}
        assert list((await app.usage("day")).items()) == list(days.items())


async def test_totals_outlast_their_sessions_and_a_conversation_keeps_its_own(
    noon, open_app, clock
):
    async with open_app(
        worker, boss, chat, policy=Policy(retention=Retention(finished=DAY))
    ) as app:
        await app.run(boss, id="solo")
        route = app.route("team", principal="ann")
        await route.ask("go")
        before, id = await app.usage(), await route.session_id()
        clock.skip(2 * DAY)
        await app.prune()
        assert [each.id for each in await app.sessions()] == [id]
        assert await app.usage() == before
        assert await app.usage("route") == {"team": Usage(107, 0.7), "run:*": Usage(7, 0.7)}
        assert total(await app.usage(root_id=id)) == (await route.info()).usage
        assert await app.usage(until=noon - 60) == before  # As if spent when its day began.
        assert await app.usage(since=noon - 60) == {}

        await app.run(worker, 1, id="solo")
        assert await app.usage(root_id="solo") == {"worker": Usage(1, 0.1)}
        clock.skip(402 * DAY)
        await app.prune()
        assert await app.usage() == {}

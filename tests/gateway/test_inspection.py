"""A close look at one session: its detail, steps, mail, steers and timeline."""

import asyncio
import contextlib

from retinue import agent
from tests.gateway.agents import ALL, asker, echo, failer, waiter
from tests.support import until


def fetch(size):
    return "x" * size


def crash():
    raise OSError("no disk")


async def test_detail_says_where_a_session_came_from_and_what_it_waits_for(serve):
    @agent
    async def parent(ctx):
        await ctx.spawn(failer).completion()
        await ctx.spawn(asker, "y" * 9_000, label="second")

    async with serve(*ALL, parent) as served:
        await served.app.start(parent, id="p", reply_to="k")
        gate = await until(served.app, "gate_opened")
        failed, waiting = [
            await served.read(f"/v1/sessions/{each.id}/detail")
            for each in await served.app.sessions(parent_id="p")
        ]
        assert failed["error"].endswith("server's") and "raise ValueError" in failed["traceback"]
        assert waiting["lineage"] == [{"id": "p", "agent": "parent", "label": None}]
        assert waiting["waits"] == [
            {"kind": "gate", "target": gate.data["id"], "until": None, "is_question": False}
        ]
        assert (waiting["route"], waiting["input"]) == ("k", '"' + "y" * 1_999 + "…")
        await served.post("/v1/routes/c/ask", {"text": "fail"})
        await until(served.app, "turn_ended")
        id = (await served.read("/v1/routes/c"))["session_id"]
        assert "raise ValueError" in (await served.read(f"/v1/sessions/{id}/detail"))["traceback"]


async def test_steps_come_in_pages_from_the_end_with_excerpts_of_their_outcomes(serve):
    @agent
    async def worker(ctx):
        await ctx.step(fetch, 3)
        with contextlib.suppress(OSError):
            await ctx.step(crash)
        await ctx.step(fetch, 100_000)

    async with serve(worker) as served:
        await served.app.run(worker, id="w")
        last = await served.read("/v1/sessions/w/steps", limit=2)
        first = await served.read("/v1/sessions/w/steps", before=last[0]["position"])
        assert [(each["call"][:10], each["kind"], each["outcome"]) for each in first + last] == [
            ("step fetch", "value", '"xxx"'),
            ("step crash", "error", "OSError: no disk"),
            ("step fetch", "value", '"' + "x" * 1_999 + "…"),
        ]


async def test_mail_and_steers_show_how_far_each_has_got(serve, checkpoints):
    @agent
    async def worker(ctx):
        await checkpoints.step(ctx, "before")
        await ctx.take_steers()
        await ctx.receive()
        await checkpoints.step(ctx, "after")

    async def steers(**query):
        found = await served.read("/v1/sessions/w/steers", **query)
        return [(each["text"], each["stage"]) for each in found]

    async with serve(worker) as served:
        run = await served.app.start(worker, id="w")
        for call in (run.steer("early"), run.send(1), run.send(2)):
            await call
        checkpoints.open("before")
        await checkpoints.reached("after")
        await run.steer("late")
        mail = await served.read("/v1/sessions/w/mail")
        assert [(each["content"], each["stage"] == "waiting") for each in mail] == [
            ("1", False),
            ("2", True),
        ]
        assert await served.read("/v1/sessions/w/mail", after=mail[0]["seq"]) == mail[1:]
        assert await steers() == [("early", "taken"), ("late", "queued")]
        checkpoints.open("after")
        await run
        assert await steers() == [("early", "seen"), ("late", "returned")]
        assert await steers(limit=1) == [("late", "returned")]


async def test_a_timeline_says_who_waited_on_whom(serve):
    @agent
    async def root(ctx):
        async with asyncio.timeout(600):  # Its timer is no wait of the session's.
            await ctx.spawn(echo)
        await ctx.step(fetch, 1)
        await ctx.sleep(0.001)
        ctx.spawn(waiter, background=True)
        await ctx.approve("go on")

    async with serve(*ALL, root) as served:
        await served.app.start(root, id="r")
        await until(served.app, "gate_opened")
        timeline = await served.read("/v1/sessions/r/timeline")
        top, child, background = timeline["spans"]
        assert [(each["kind"], each["target"], each["end"] is None) for each in top["waits"]] == [
            ("child", child["id"], False),
            ("timer", None, False),
            ("gate", None, True),
        ]
        assert (len(top["steps"]), background["background"], timeline["left_out"]) == (1, True, 0)
        await served.app.run("fan_out", 30, id="wide")
        wide = await served.read("/v1/sessions/wide/timeline", limit=12)
        assert len(wide["spans"]) <= 12 and len(wide["spans"]) + wide["left_out"] == 31
        assert wide["spans"][0]["waits"][-1]["target"] is None

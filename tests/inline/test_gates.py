"""A gate ends in one decision, about exactly what was shown, and never waits on nobody."""

import asyncio
import contextlib

import pytest

from retinue import (
    OPERATOR,
    Approvals,
    Decision,
    Delivery,
    Forbidden,
    InvalidArgument,
    Limits,
    NotFound,
    Policy,
    Prompt,
    agent,
    conversation,
)
from tests.support import Screen, events_of, until

WAYS_ROUND = ("auto_sources", "auto_agents", "auto", "trust", "grant")


def approvals(**rules):
    return Policy(approvals=Approvals(**rules))


@agent(gated=True)
async def risky(ctx, what: str) -> str:
    return f"did {what}"


@agent
async def spawner(ctx, what: str) -> list[str | None]:
    completion = await ctx.spawn(risky, what).completion()
    return [completion.status, completion.reason, completion.result or completion.summary]


@agent
async def asker(ctx, detail: str) -> Decision:
    return await ctx.approve("run", detail=detail)


@agent
async def middle(ctx, detail: str) -> Decision:
    return await ctx.spawn(asker, detail, label="deep")


@conversation
async def chat(ctx, turn):
    verb, _, detail = turn.text.partition(" ")
    if verb == "deep":
        return (await ctx.spawn(middle, detail)).reason
    return (await ctx.approve(verb, detail=detail, unattended="refuse")).reason


AGENTS = (risky, spawner, asker, middle, chat)


async def broken(item):
    raise ConnectionError


async def test_a_gated_spawn_runs_once_approved(open_app):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        run = await app.start(spawner, "this")
        prompt = await screen.prompt()
        assert (prompt.action, prompt.detail, prompt.session_id) == ("spawn risky", "this", run.id)
        assert await app.prompts() == [prompt]
        assert (await run.info()).children[0].status == "gated"
        assert await app.answer(prompt.id, True)
        assert await run == ["completed", None, "did this"]
        closed = await screen.closed()
        assert (closed.id, closed.decision.by) == (prompt.id, OPERATOR)
        assert await app.prompts() == []


@pytest.mark.parametrize("present", ["none", "broken", "not approving", "stream", "elsewhere"])
async def test_a_gated_spawn_that_no_surface_takes_is_refused(open_app, logs, present):
    surfaces = {
        "broken": lambda app: app.surface(broken),
        "not approving": lambda app: app.surface(Screen(), approves=False),
        "elsewhere": lambda app: app.surface(Screen(), routes="other:*"),
    }
    policy = Policy(limits=Limits(max_children=1), approvals=Approvals(timeout=10**6))
    async with open_app(*AGENTS, policy=policy) as app:
        stream = present == "stream" and app.route("chat", principal="ann").stream()
        async with surfaces.get(present, lambda app: asyncio.Lock())(app):
            status, reason, told = await app.run(spawner, "this", reply_to="chat")
        del stream
        assert (status, reason) == ("refused", "no_approval_surface")
        assert "nobody could be asked" in told
        assert "operator" in told
        assert not any(way in told for way in WAYS_ROUND)
        [rejected] = await events_of(app, "gate_rejected")
        assert rejected.reason == "no_approval_surface"
        assert await events_of(app, "started", rejected.session_id) == []
        if present != "broken":  # It was decided in the very batch that opened it.
            assert rejected.time == (await until(app, "gate_opened")).time
    [warning] = [each["message"] for each in logs if each["level"].name == "WARNING"]
    assert all(way in warning for way in WAYS_ROUND)


async def test_a_surface_that_has_not_answered_counts_until_the_delivery_timeout(open_app):
    async def hang(item):
        await asyncio.Event().wait()

    policy = Policy(delivery=Delivery(timeout=0.2))
    async with open_app(*AGENTS, policy=policy) as app, app.surface(hang):
        assert (await app.run(spawner, "this"))[1] == "no_approval_surface"
        opened, rejected = await until(app, "gate_opened"), await until(app, "gate_rejected")
        assert rejected.time >= opened.time + 0.19


@pytest.mark.parametrize("restart", [False, True])
async def test_a_surface_that_has_just_left_is_waited_for(open_app, restart):
    async def returns(app):
        run = await app.start(spawner, "this")
        await until(app, "gate_opened")
        async with app.surface(screen := Screen()):
            await app.answer((await screen.prompt()).id, True)
        assert (await run)[0] == "completed"

    policy = approvals(reconnect_grace=600)
    async with open_app(*AGENTS, policy=policy) as app:
        async with app.surface(Screen()):
            pass
        if not restart:
            await returns(app)
    if restart:
        async with open_app(*AGENTS, policy=policy) as app:
            await returns(app)


async def test_a_surface_that_does_not_come_back_is_waited_for_only_so_long(open_app):
    async with open_app(*AGENTS, policy=approvals(reconnect_grace=0.1)) as app:
        async with app.surface(Screen()):
            pass
        assert (await app.run(spawner, "this"))[1] == "no_approval_surface"


@pytest.mark.parametrize(
    ("rules", "way"),
    [
        ({"auto": True}, "auto"),
        ({"auto_sources": ("cron",)}, "auto_sources"),
        ({"auto_agents": ("mid*",)}, "auto_agents"),
        ({}, "trust"),
    ],
)
async def test_descendants_inherit_automatic_approval_and_the_audit_names_it(open_app, rules, way):
    async with open_app(*AGENTS, policy=approvals(**rules)) as app:
        if way == "trust":
            await app.route("chat", principal=OPERATOR).trust(600)
        decision = await app.run(middle, "ls", source="cron", reply_to="chat")
        assert (decision.approved, decision.reason) == (True, way)
        assert (await until(app, "gate_approved")).reason == way


async def test_automatic_approval_covers_nothing_else(open_app):
    policy = Policy(
        approvals=Approvals(auto_sources=("cron",), auto_agents=("middle",)),
        routes={"ci:*": Policy(approvals=Approvals(auto=True))},
    )
    async with open_app(*AGENTS, policy=policy) as app:
        assert (await app.run(spawner, "x", source="web"))[0] == "refused"
        assert (await app.run(spawner, "x", reply_to="ci:1"))[0] == "completed"


async def test_require_gates_agents_by_glob(open_app):
    async with open_app(*AGENTS, policy=approvals(require=("ask*",))) as app:
        completion = await (await app.start(middle, "ls")).completion()
        assert "nobody could be asked" in completion.error


async def test_trust_covers_one_principal_on_one_route_for_a_time(open_app):
    async with open_app(*AGENTS) as app:
        ann = app.route("group", principal="ann")
        await ann.trust(600)
        assert await ann.ask("run ls") == "trust"
        for other in (app.route("group", principal="bob"), app.route("dm", principal="ann")):
            assert await other.ask("run ls") == "no_approval_surface"
        await ann.trust(0.01)
        await until(app, "grant_ended")
        assert await ann.ask("run ls") == "no_approval_surface"
        assert await app.grants() == []


@pytest.mark.parametrize("scope", ["conversation", "always"])
async def test_a_grant_covers_the_same_action_detail_and_principal_only(open_app, scope):
    async with open_app(*AGENTS, policy=approvals(reconnect_grace=0)) as app:
        ann = app.route("group", principal="ann")
        async with app.surface(screen := Screen()):
            asking = asyncio.ensure_future(ann.ask("run ls"))
            await ann.answer((await screen.prompt()).id, True, scope=scope)
            assert await asking == "approved"
    async with open_app(*AGENTS, policy=approvals(reconnect_grace=0)) as app:
        ann, bob = (app.route("group", principal=name) for name in ("ann", "bob"))
        assert await ann.ask("run ls") == await ann.ask("deep ls") == "grant"
        for route, text in ((ann, "run rm"), (ann, "run ls "), (ann, "sudo ls"), (bob, "run ls")):
            assert await route.ask(text) == "no_approval_surface"
        elsewhere = await app.route("dm", principal="ann").ask("run ls")
        assert elsewhere == ("grant" if scope == "always" else "no_approval_surface")
        [grant] = await app.grants()
        assert (grant.action, grant.detail, grant.principal) == ("run", "ls", "ann")
        await app.revoke(grant.id)
        assert await ann.ask("run ls") == "no_approval_surface"
        with pytest.raises(NotFound):
            await app.revoke(grant.id)


async def test_declining_is_a_reason_of_its_own_and_makes_no_grant(open_app):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        run = await app.start(spawner, "this")
        await app.answer((await screen.prompt()).id, False, scope="always", note="not today")
        status, reason, told = await run
        assert (status, reason) == ("refused", "declined")
        assert "not today" in told
        assert await app.grants() == []


async def test_a_shown_prompt_waits_for_its_deadline_though_its_surface_leaves(open_app):
    async with open_app(*AGENTS, policy=approvals(timeout=1, reconnect_grace=0)) as app:
        async with app.surface(screen := Screen()):
            run = await app.start(spawner, "this")
            prompt = await screen.prompt()
        assert (await run)[1] == "approval_timeout"
        assert (await until(app, "gate_rejected")).time >= prompt.deadline
        assert (await app.answer(prompt.id, True)).reason == "already_decided"
        async with app.surface(screen := Screen()):  # It is told, so that it takes the prompt down.
            assert (await screen.closed()).decision.reason == "approval_timeout"


async def test_approve_parks_with_no_surface_and_the_prompt_survives_a_restart(open_app):
    async with open_app(*AGENTS) as app:
        await app.start(asker, "ls", id="job")
        await until(app, "gate_opened")
        [before] = await app.prompts()
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        assert await screen.prompt() == before
        answers = await asyncio.gather(app.answer(before.id, True), app.answer(before.id, False))
        assert [each.reason for each in answers] == [None, "already_decided"]
        assert await app.session("job") == Decision(True, "approved", OPERATOR)
        assert (await app.answer(before.id, False)).reason == "already_decided"


async def test_a_prompt_goes_to_every_approving_surface_and_closes_on_each(open_app):
    screens = Screen(), Screen()
    async with open_app(*AGENTS) as app, app.surface(screens[0]), app.surface(screens[1], "run:*"):
        await app.start(asker, "x" * 100_000)
        prompts = [await screen.prompt() for screen in screens]
        assert prompts[0] == prompts[1]
        assert prompts[0].detail == "x" * 100_000
        await app.answer(prompts[0].id, True)
        assert [bool((await screen.closed()).decision) for screen in screens] == [True, True]


async def test_a_grandchilds_prompt_appears_on_its_conversations_route(open_app):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        await route.send("deep ls")
        prompt = await screen.prompt()
        assert (prompt.route, prompt.agent, prompt.label) == ("chat", "asker", "deep")
        assert prompt.session_id == (await route.info(depth=2)).children[0].children[0].id
        assert await route.prompts() == [prompt]
        assert await app.route("other", principal="ann").prompts() == []
        await route.move_to("desk")
        assert ((moved := await screen.prompt()).id, moved.route) == (prompt.id, "desk")


async def test_of_four_like_prompts_answered_in_reverse_only_the_approved_one_runs(open_app):
    @agent
    async def four(ctx) -> list[str]:
        children = [ctx.spawn(risky, "same") for _ in range(4)]
        return [(await child.completion()).status for child in children]

    async with open_app(four, risky) as app, app.surface(screen := Screen()):
        run = await app.start(four)
        for _ in range(4):
            await screen.prompt()
        for n, prompt in reversed(list(enumerate(await app.prompts()))):
            assert await app.answer(prompt.id, n == 1)
        assert await run == ["refused", "completed", "refused", "refused"]


@pytest.mark.parametrize(
    ("rules", "key", "principal", "reason"),
    [
        ({}, "group", "ann", None),
        ({}, "group", "bob", "forbidden"),
        ({}, "dm", "ann", "forbidden"),
        ({}, "dm", OPERATOR, None),
        ({"approvers": ("boss",)}, "dm", "boss", None),
        ({"approvers": ("*",)}, "group", "bob", "forbidden"),
        ({"requester_may_answer": False}, "group", "ann", "forbidden"),
    ],
)
async def test_who_may_answer(open_app, rules, key, principal, reason):
    async with open_app(*AGENTS, policy=approvals(**rules)) as app, app.surface(screen := Screen()):
        await app.route("group", principal="ann").send("run ls")
        prompt = await screen.prompt()
        answer = await app.route(key, principal=principal).answer(prompt.id, True, scope="always")
        assert (answer.reason, bool(answer)) == (reason, reason is None)
        assert await app.prompts() == ([] if answer else [prompt])
        assert len(await app.grants()) == bool(answer)


async def test_a_requester_who_may_not_answer_may_not_trust(open_app):
    async with open_app(*AGENTS, policy=approvals(requester_may_answer=False)) as app:
        with pytest.raises(Forbidden):
            await app.route("chat", principal="ann").trust(60)


@pytest.mark.parametrize("root", [spawner, middle])
async def test_stopping_a_session_withdraws_its_prompts(open_app, root):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        run = await app.start(root, "this")
        prompt = await screen.prompt()
        await until(app, "prompt_shown")  # From here on, only the stop can move the gate.
        await run.stop()
        assert await app.prompts() == []
        assert (await screen.closed()).decision.reason == "withdrawn"
        assert (await app.answer(prompt.id, True)).reason == "already_decided"
        assert (await run.info()).counts == {"cancelled": 2}


async def test_a_wait_that_is_cancelled_withdraws_its_prompt(open_app):
    @agent
    async def impatient(ctx) -> None:
        asking = asyncio.ensure_future(ctx.approve("run"))
        await ctx.receive()
        asking.cancel()
        await ctx.receive()

    async with open_app(impatient) as app, app.surface(screen := Screen()):
        run = await app.start(impatient)
        assert isinstance(await screen.prompt(), Prompt)
        await run.send("give up")
        assert (await screen.closed()).decision.reason == "withdrawn"


async def test_a_bad_answer_changes_nothing(open_app):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        await app.start(asker, "ls")
        prompt = await screen.prompt()
        for id in ("g_missing", "", "\0", None):
            assert (await app.answer(id, True)).reason == "unknown_prompt"
        with pytest.raises(InvalidArgument, match="approve"):
            await app.answer(prompt.id, "no")
        with pytest.raises(InvalidArgument, match="scope"):
            await app.answer(prompt.id, True, scope="forever")
        assert await app.prompts() == [prompt]


async def test_a_gated_spawn_takes_no_slot_while_it_waits_or_once_it_is_refused(open_app):
    @agent
    async def plain(ctx) -> str:
        return "ran"

    @agent
    async def parent(ctx) -> list[str]:
        gated = ctx.spawn(risky, "this")
        await ctx.say(await ctx.spawn(plain))
        return [(await gated.completion()).status, await ctx.spawn(plain)]

    policy = Policy(limits=Limits(max_children=1))
    async with (
        open_app(parent, plain, risky, policy=policy) as app,
        app.surface(screen := Screen()),
    ):
        run = await app.start(parent)
        await screen.said()
        await app.answer((await screen.prompt()).id, False)
        assert await run == ["refused", "ran"]


async def test_a_surface_that_was_attached_at_the_last_stop_is_waited_for_from_the_next_start(
    open_app, clock
):
    async def prompts_after(seconds):
        clock.skip(seconds)
        await app.answer("g_missing", True)  # Any command makes the supervisor read the clock.
        return len(await app.prompts())

    policy = approvals(reconnect_grace=600)
    async with contextlib.AsyncExitStack() as outer, open_app(*AGENTS, policy=policy) as app:
        await outer.enter_async_context(app.surface(Screen()))
    clock.skip(3600)
    async with open_app(*AGENTS, policy=policy) as app:
        run = await app.start(spawner, "this")
        await until(app, "gate_opened")
        assert [await prompts_after(300), await prompts_after(301)] == [1, 0]
        assert (await run)[1] == "no_approval_surface"


async def test_a_grant_for_a_gated_spawn_covers_the_same_input_only(open_app):
    async with open_app(*AGENTS, policy=approvals(reconnect_grace=0)) as app:
        async with app.surface(screen := Screen()):
            run = await app.start(spawner, "ls")
            await app.answer((await screen.prompt()).id, True, scope="always")
            await run
        statuses = [(await app.run(spawner, what))[0] for what in ("ls", "rm")]
        assert statuses == ["completed", "refused"]

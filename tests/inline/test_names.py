"""Programs are written against these names, their order and their defaults. They only grow."""

import dataclasses
import inspect

import pytest

import retinue
from retinue import (
    Approvals,
    Budget,
    Context,
    Decision,
    Delta,
    Execution,
    Handle,
    Limiter,
    Limits,
    Policy,
    Restart,
    Retinue,
    RetinueError,
    Retry,
    Route,
    Said,
    Usage,
    UserMessage,
    agent,
    conversation,
)
from tests.support import Screen

FIELDS = {
    "Answer": "accepted reason",
    "Completion": "session_id agent label status result reason error pending_steer usage summary",
    "Decision": "approved reason by note",
    "Delta": "session_id turn_id attempt payload",
    "Event": "seq time kind session_id reason data",
    "Execution": "id agent label parent_id root_id lineage depth attempt route principal",
    "HookEvent": "kind execution name",
    "Info": "id agent label kind status reason parent_id restarts usage counts children",
    "Mail": "sender payload",
    "Notice": "process origin lost",
    "Prepared": "messages config workspace",
    "Process": "id running returncode stdout stderr",
    "Prompt": "id route session_id action detail deadline",
    "PromptClosed": "id route decision",
    "Receipt": "id queued reason",
    "Said": "id route session_id turn_id text payload",
    "Usage": "tokens usd",
    "UserMessage": "text principal attachments",
    "Workers": "count resources lifespan",
    "WorkspaceSeed": "key sandbox_id files",
}


@pytest.mark.parametrize("name", FIELDS)
def test_a_value_keeps_its_first_fields_in_order(name):
    first = FIELDS[name].split()
    assert [each.name for each in dataclasses.fields(getattr(retinue, name))][: len(first)] == first


PARAMETERS = {
    retinue.graph: "name members edges",
    retinue.RetryAfter: "seconds",
    retinue.Undeliverable: "why",
    Context.approve: "action detail timeout unattended='park'",
    Context.charge: "tokens usd",
    Context.compact: "new_history",
    Context.exec: "argv cwd env timeout background=False background_after",
    Context.group: "strategy max_restarts=3 within=60",
    Context.map: "agent inputs concurrency",
    Context.patched: "name",
    Context.progress: "done total",
    Context.receive: "timeout",
    Context.say: "text payload",
    Context.send: "session_id payload",
    Context.sleep: "seconds",
    Context.spawn: "agent input label background=False",
    Handle.info: "depth=1",
    Handle.send: "payload",
    Handle.steer: "text",
    Retinue: (
        "agents store='.retinue/retinue.db' runtime='local' name='default' workers lifespan "
        "isolated=False policy adapter hooks log_level='WARNING' detached version runtime_env"
    ),
    Retinue.answer: "prompt_id approve scope='once' note",
    Retinue.connect: "name runtime url token",
    Retinue.events: "after=0 session_id limit",
    Retinue.redeliver: "id",
    Retinue.revoke: "id",
    Retinue.route: "key principal agent",
    Retinue.session: "id",
    Retinue.sessions: "parent_id status after limit",
    Retinue.surface: "show routes='*' approves=True",
    Retinue.watch: "after",
    Route.answer: "prompt_id approve scope='once' note",
    Route.ask: "text id timeout",
    Route.history: "after limit",
    Route.move_to: "key",
    Route.resume: "session_id",
    Route.send: "text id busy attachments",
    Route.steer: "text session_id",
    Route.trust: "seconds",
}


@pytest.mark.parametrize("function", PARAMETERS, ids=lambda each: each.__qualname__)
def test_a_call_keeps_its_first_parameters_and_their_defaults(function):
    wanted = PARAMETERS[function].split()
    found = [
        each for each in inspect.signature(function).parameters.values() if each.name != "self"
    ]
    assert wanted == [
        f"{each.name}={each.default!r}" if "=" in word else each.name
        for word, each in zip(wanted, found, strict=False)
    ]


DEFAULTS = [
    (Policy(), {"busy": "queue", "surface_child_notices": False, "routes": {}}),
    (Policy().delivery, {"to_surface": Retry(attempts=10, cap=60), "adapter": Retry()}),
    (Policy().delivery, {"timeout": 30}),
    (Policy().retention, {"finished": 30 * 24 * 3600}),
    (Restart(), {"when": "crash", "max_restarts": 3, "within": 60}),
    (Retry(), {"attempts": 3, "initial": 0.1, "factor": 2, "cap": 5}),
    (Limits(), {"max_depth": 8, "max_sessions": 1_000_000, "max_children": 1_000}),
    (Limits(), {"max_mailbox": 10_000, "max_journal": 500_000, "max_payload_bytes": 16 << 20}),
    (Limits(), {"stop_grace": 5, "stall_limit": 60, "limiters": {}}),
    (Limiter(), {"slots": None, "per_minute": None}),
    (Budget(), {"tokens": None, "usd": None}),
    (Approvals(), {"require": (), "auto": False, "auto_sources": (), "auto_agents": ()}),
    (Approvals(), {"approvers": (), "requester_may_answer": True}),
    (Approvals(), {"timeout": 1800, "reconnect_grace": 5}),
]


@pytest.mark.parametrize(("policy", "defaults"), DEFAULTS)
def test_a_policy_keeps_its_defaults_and_is_frozen(policy, defaults):
    assert {name: getattr(policy, name) for name in defaults} == defaults
    with pytest.raises(ValueError, match="frozen"):
        setattr(policy, *next(iter(defaults.items())))


def test_a_limiter_takes_its_slots_and_its_rate_in_that_order():
    assert Limiter(2, 60) == Limiter(slots=2, per_minute=60)


def test_the_statuses_are_plain_strings():
    final = {"completed", "failed", "cancelled", "timed_out", "refused"}
    others = {"queued", "gated", "running", "delivering", "idle", "suspended", "blocked"}
    assert set(retinue.Status) == final | others | {"paused"}


def test_every_error_is_a_retinue_error_with_a_code_of_its_own():
    exported = [getattr(retinue, name) for name in retinue.__all__]
    errors = [each for each in exported if isinstance(each, type) and issubclass(each, Exception)]
    assert all(issubclass(each, RetinueError) for each in errors)
    assert len({each.code for each in errors}) == len(errors) > 10


async def test_a_turn_and_what_it_commissions_carry_the_values_that_their_fields_name(open_app):
    seen = []

    @agent
    async def leaf(ctx) -> Decision:
        seen.append(ctx.execution)
        await ctx.step(lambda: retinue.current().emit("from a step"))
        await ctx.charge(tokens=2, usd=0.5)
        return await ctx.approve("go")

    @agent
    async def middle(ctx) -> Decision:
        return await ctx.spawn(leaf, label="deep")

    @conversation
    async def chat(ctx, turn):
        seen.extend([turn.messages, turn.id, await ctx.spawn(middle).completion()])
        return "done"

    @conversation
    async def other(ctx, turn):
        pass

    async with open_app(chat, other, middle, leaf) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann", agent=chat)
        stream = route.stream()
        await route.send("hi", attachments=[{"name": "a.txt"}])
        await route.answer((await screen.prompt()).id, True, note="fine")
        said, delta = await screen.said(), await anext(stream)
        root, child, grandchild = [each.id for each in await app.sessions()]
    execution, messages, turn_id, end = seen
    assert execution == Execution(
        grandchild, "leaf", "deep", child, root, (root, child), 2, 1, "chat", "ann"
    )
    assert messages == [UserMessage("hi", "ann", [{"name": "a.txt"}])]
    assert (end.session_id, end.agent, end.usage) == (child, "middle", Usage(2, 0.5))
    assert end.result == Decision(True, "approved", "ann", "fine")
    assert delta == Delta(grandchild, turn_id, 1, "from a step")
    assert said == Said(said.id, "chat", root, turn_id, "done")

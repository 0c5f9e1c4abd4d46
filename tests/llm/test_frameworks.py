"""What holds for every framework, through its real client and a local server."""

import asyncio
import contextlib
import itertools

import pytest
from pydantic import BaseModel

from retinue import Budget, Limiter, Limits, Policy, Retry, agent, conversation
from retinue.integrations import Price
from tests.llm.frameworks import ALL, messages_of, results_in, said_in
from tests.llm.providers import CUT, HANG, KEY, RESET, Refusal, Use
from tests.support import Screen, reach

QUICK = Retry(attempts=3, initial=0.001)
LIMITED = Policy(limits=Limits(limiters={"llm": Limiter(slots=4)}))


class Verdict(BaseModel):
    score: int


@pytest.fixture(params=ALL, ids=lambda each: each.__name__)
def framework(request, provider):
    return request.param(provider.url)


@pytest.fixture
def lead(framework):
    def lead(**options):
        @agent(name="lead")
        async def run(ctx, prompt: str) -> str | Verdict:
            return await framework.run(ctx, prompt, **options)

        return run

    return lead


@pytest.fixture
def chat(framework):
    def chat(**options):
        @conversation(name="chat")
        async def run(ctx, turn) -> str:
            return await framework.run(ctx, turn.text, **options)

        return run

    return chat


@pytest.fixture
def paid():
    return []


@pytest.fixture
def pay(paid):
    def pay(amount: int) -> str:
        """Pay."""
        paid.append(amount)
        return f"receipt-{amount}"

    return pay


@pytest.fixture
def look(checkpoints):
    def look(where: str) -> str:
        """Look."""
        return reach(checkpoints.address, where)

    return look


def route_of(app):
    return app.route("web:ann", principal="ann")


async def test_nothing_finished_runs_again_after_a_crash(open_app, lead, provider, pay, paid):
    async def tip(amount: int) -> str:
        """Tip."""
        paid.append(amount)
        return "tipped"

    provider.replies = [[Use("pay", {"amount": 5}), Use("tip", {"amount": 1})], HANG, "done"]
    payer = lead(tools=[pay, tip])
    async with open_app(payer) as app:
        await app.start(payer, "go", id="run")
        await provider.asked(2)
    async with open_app(payer) as app:
        completion = await (await app.start(payer, "go", id="run")).completion()
    assert (completion.error, completion.result, sorted(paid)) == (None, "done", [1, 5])
    assert len(provider.requests) == 3
    assert messages_of(provider.requests[2]) == messages_of(provider.requests[1])
    assert completion.usage.tokens == 220 and completion.usage.usd == pytest.approx(0.0007)


async def test_plain_tools_of_one_response_run_at_once(open_app, lead, provider, look, checkpoints):
    provider.replies = [[Use("look", {"where": "left"}), Use("look", {"where": "right"})]]
    async with open_app(looker := lead(tools=[look])) as app:
        run = await app.start(looker, "go")
        left, right = await checkpoints.reached("left"), await checkpoints.reached("right")
        right.release("R")
        left.release("L")
        assert await run == "fine"
    assert results_in(provider.requests[-1]) == ["L", "R"]


@pytest.mark.parametrize("repeatable", [[], ["look"]])
async def test_tool_that_a_crash_cut_runs_again_only_if_it_may(
    open_app, lead, provider, look, checkpoints, repeatable
):
    provider.replies = [[Use("look", {"where": "far"})]]
    looker = lead(tools=[look], repeatable=repeatable)
    async with open_app(looker) as app:
        await app.start(looker, "go", id="run")
        await checkpoints.reached("far")
    checkpoints.open("far", "seen")
    async with open_app(looker) as app:
        assert await (await app.start(looker, "go", id="run")) == "fine"
    assert checkpoints.count("far") == 1 + len(repeatable)
    assert ("seen" if repeatable else "is unknown") in results_in(provider.requests[-1])[0]


async def test_structured_output_is_the_same_in_a_replay(retinue_app, framework, provider):
    provider.replies, seen = [framework.answer(score=7)], []

    @agent
    async def judge(ctx) -> Verdict:
        seen.append(await framework.run(ctx, "go", output=Verdict))
        await ctx.sleep(3600)  # It is parked, and replays.
        return seen[-1]

    assert await (await retinue_app([judge])).run(judge) == Verdict(score=7)
    assert (seen, len(provider.requests)) == ([Verdict(score=7)] * 2, 1)


async def test_approvals_are_gates_that_outlast_a_park(retinue_app, lead, provider, pay, paid):
    provider.replies = [[Use("pay", {"amount": 5}), Use("pay", {"amount": 900})]]
    app = await retinue_app([payer := lead(tools=[pay], approve=["pay"])])
    run = await app.start(payer, "go")
    small, large = await app.next_prompt(), await app.next_prompt()
    assert (small.action, small.detail, large.detail) == ("pay", {"amount": 5}, {"amount": 900})
    await app.advance(120)
    await app.answer(large.id, False, note="too much")
    await app.answer(small.id, True)
    assert (await run, paid, len(provider.requests)) == ("fine", [5], 2)
    done, refused = sorted(results_in(provider.requests[-1]), key=len)
    assert done == "receipt-5" and "too much" in refused


async def test_steer_is_read_before_the_next_request_and_stays_in_its_place(
    open_app, chat, provider, look, checkpoints
):
    provider.replies = [[Use("look", {"where": "a"})], [Use("look", {"where": "b"})]]
    checkpoints.open("b", "B")
    async with open_app(chat(tools=[look])) as app, app.surface(screen := Screen()):
        await route_of(app).send("go")
        visit = await checkpoints.reached("a")
        await route_of(app).send("in French", busy="steer")
        visit.release("A")
        await screen.said()
        await route_of(app).ask("more")
    steered, *later = map(messages_of, provider.requests[1:])
    assert said_in(provider.requests[1]) == ["go", "in French"]
    assert "in French" in str(steered[-1])
    assert len(later) == 2
    for messages in later:
        assert [n for n, x in enumerate(messages) if "in French" in str(x)] == [len(steered) - 1]


async def test_text_streams_and_a_cut_stream_is_taken_back(open_app, chat, provider):
    provider.replies = [CUT]
    async with open_app(chat(stream=True, retry=QUICK)) as app:
        async with contextlib.aclosing(route_of(app).stream()) as deltas:
            first = asyncio.ensure_future(anext(deltas))
            await route_of(app).session_id()
            assert await route_of(app).ask("go") == "fine"
            heard = [await first, await anext(deltas), await anext(deltas)]
        assert (await route_of(app).info()).usage.tokens == 110
    assert [delta.payload for delta in heard] == ["half", {"discard": 4}, "fine"]


async def test_model_delegates_to_any_agent_and_hears_of_its_mistakes(open_app, lead, provider):
    @agent
    async def double(ctx, number: int) -> int:
        """Doubles a number."""
        return 2 * number

    inputs = [{"agent": "double", "input": 21}, {"agent": "triple", "input": 1}, {"nope": 1}]
    provider.replies = [[Use("delegate", each) for each in inputs]]
    async with open_app(boss := lead(delegates=[double]), double) as app:
        assert await app.run(boss, "go") == "fine"
    assert "Doubles a number." in str(provider.requests[0]["tools"])
    result, unknown, invalid = results_in(provider.requests[1])
    assert ">42</child_output>" in result and "Choose from: double" in unknown
    assert "arguments are invalid" in invalid


async def test_budget_stops_a_model_that_never_ends(open_app, lead, provider, pay):
    provider.respond = lambda request: [Use("pay", {"amount": 1})]
    async with open_app(payer := lead(tools=[pay])) as app:
        run = await app.start(payer, "go", budget=Budget(tokens=300))
        assert (await run.completion()).reason == "budget_exceeded"
    assert len(provider.requests) == 3


async def test_unknown_price_is_warned_of_until_it_is_given(
    open_app, framework, lead, provider, logs
):
    framework.model_name = "prod-eu"

    async def spend(budget, **options):
        logs.clear()
        async with open_app(spender := lead(**options)) as app:
            completion = await (await app.start(spender, "go", budget=budget)).completion()
        return completion, sum("'prod-eu' is not known" in each["message"] for each in logs)

    assert (await spend(Budget(tokens=1000)))[1] == 0
    assert (await spend(Budget(usd=0.01)))[1] == 1
    completion, warnings = await spend(Budget(usd=0.01), price=Price(input=100, output=1000))
    assert (completion.reason, warnings) == ("budget_exceeded", 0)
    assert completion.usage.usd == pytest.approx(0.02)


async def test_outage_of_ten_minutes_fails_no_delegate_and_they_return_apart(
    retinue_app, lead, provider, logs
):
    child, answered_at = lead(), []

    @agent
    async def batch(ctx) -> list[str]:
        return await asyncio.gather(*(ctx.spawn(child, str(n)) for n in range(4)))

    def respond(request):
        if app.now < until:
            return RESET if len(provider.requests) % 3 == 0 else Refusal(503)
        answered_at.append(app.now)
        return "fine"

    app = await retinue_app([batch, child])
    provider.respond, until = respond, app.now + 600
    assert await app.run(batch) == ["fine"] * 4
    assert len(set(answered_at)) == 4 and max(answered_at) <= until + 60
    assert len(provider.requests) < 4 * 30


async def test_outage_that_never_ends_fails_in_the_end(retinue_app, lead, provider):
    provider.respond = lambda request: Refusal(503, "we are down")
    app = await retinue_app([waiter := lead()])
    began = app.now
    assert "we are down" in (await (await app.start(waiter, "go")).completion()).error
    assert 1700 < app.now - began < 1800


async def test_given_retry_is_obeyed_and_the_error_keeps_its_class(open_app, framework, provider):
    provider.respond = lambda request: Refusal(503)

    @agent
    async def careful(ctx) -> int:
        with pytest.raises(framework.error) as caught:
            await framework.run(ctx, "go", retry=QUICK)
        return caught.value.status_code

    async with open_app(careful) as app:
        assert await app.run(careful) == 503
    assert len(provider.requests) == QUICK.attempts


async def test_person_is_told_of_an_outage_and_not_left_waiting(retinue_app, chat, provider):
    provider.respond = lambda request: Refusal(503)
    app = await retinue_app([chat()])
    await route_of(app).send("hello")
    await app.advance(21)
    (notice,) = app.said
    assert "provider is not answering, so try again later" in notice.text
    provider.respond = lambda request: "back"
    assert await route_of(app).ask("hello?") == "back"


async def test_person_is_told_of_a_rate_limit_and_then_answered(retinue_app, chat, provider):
    provider.replies = [Refusal(429, headers={"retry-after": "40"})]
    app = await retinue_app([chat()], policy=LIMITED)
    for name in ("ann", "bob"):  # The second meets only the paused limiter.
        await app.route(f"web:{name}", principal=name).send("hello")
        await app.advance(1)
    assert [each.reason for each in app.said] == ["provider_delay"] * 2
    await app.advance(40)
    assert [each.text for each in app.said[2:]] == ["fine"] * 2


async def test_person_is_told_once_while_delegates_wait_an_outage_out(retinue_app, lead, provider):
    child = lead()

    @conversation
    async def desk(ctx, turn) -> str:
        return " ".join(await asyncio.gather(*(ctx.spawn(child, "go") for _ in range(2))))

    app = await retinue_app([desk, child])
    until = app.now + 100
    provider.respond = lambda request: Refusal(503) if app.now < until else "fine"
    await route_of(app).send("hello")
    await app.advance(20)
    assert [each.reason for each in app.said] == ["provider_delay"]
    await app.advance(200)
    assert [each.text for each in app.said[1:]] == ["fine fine"]


async def test_retry_after_of_a_day_is_capped_and_shown(retinue_app, lead, provider):
    provider.replies = [Refusal(429, kind="rate_limit_error", headers={"retry-after": "86400"})]
    app = await retinue_app([waiter := lead()], policy=LIMITED)
    began, run = app.now, await app.start(waiter, "go")
    await app.advance(30)
    (problem,) = (await app.health()).problems
    assert "The limiter 'llm' is paused for 270 s more" in problem
    assert await run == "fine"
    assert 300 <= app.now - began < 302


@pytest.mark.parametrize(
    "refusal",
    [
        Refusal(429, "Request too large for gpt-4o on tokens per min", "rate_limit_exceeded"),
        Refusal(429, "Add credit.", "insufficient_quota"),
        Refusal(503, "Give up.", headers={"x-should-retry": "false"}),
        Refusal(400, "Too hot.", "invalid_request_error"),
    ],
    ids=lambda each: each.message[:17],
)
async def test_refusal_that_cannot_pass_is_not_tried_again(open_app, lead, provider, refusal):
    provider.respond = lambda request: refusal
    async with open_app(asker := lead()) as app:
        assert refusal.message in (await (await app.start(asker, "go")).completion()).error
    assert len(provider.requests) == 1


async def test_key_that_a_provider_quotes_is_not_stored(open_app, framework, provider, store):
    headers = {"set-cookie": "session=crumbs"}
    provider.replies = [Refusal(401, f"Wrong key: {KEY}", "authentication_error", headers)]

    @agent
    async def careful(ctx) -> str:
        with pytest.raises(framework.error) as caught:
            await framework.run(ctx, "go")
        wire = caught.value.__cause__ or caught.value
        return f"{caught.value} {wire.response.text}"

    async with open_app(careful) as app:
        assert (await app.run(careful)).count("Wrong key: [the key]") == 2
    stored = b"".join(file.read_bytes() for file in store.parent.iterdir())
    assert KEY.encode() not in stored and b"crumbs" not in stored


async def test_half_a_character_wedges_no_conversation(open_app, chat, provider):
    def read() -> str:
        """Read."""
        return "tool \ud83d"

    provider.replies = [[Use("read", {})], "cut \ud83d"]
    async with open_app(chat(tools=[read])) as app:
        assert await route_of(app).ask("first") == "cut \ufffd"
        assert await route_of(app).ask("second") == "fine"
    assert results_in(provider.requests[-1]) == ["tool \ufffd"]


@pytest.mark.parametrize("cut", ["failure", "stop", "interrupt"])
async def test_next_turn_knows_what_an_unfinished_one_did(
    open_app, chat, provider, pay, paid, look, checkpoints, cut
):
    ending = Refusal(400) if cut == "failure" else [Use("look", {"where": "far"})]
    provider.replies = [[Use("pay", {"amount": 5})], ending]
    payer = chat(tools=[pay, look])
    async with open_app(payer) as app, app.surface(screen := Screen()):
        await route_of(app).send("pay it")
        if cut == "failure":
            assert "was handled only in part" in (await screen.said()).text
        else:
            await checkpoints.reached("far")
        if cut == "stop":
            await route_of(app).stop()
        elif cut == "interrupt":
            await route_of(app).send("well?", busy="interrupt")
            await screen.said()
    async with open_app(payer) as app:
        for text in ["well?"] * (cut != "interrupt") + ["thanks"]:
            await route_of(app).ask(text)
    for request in provider.requests[-2:]:  # It is told once, and then has it in the history.
        earlier, question, *_ = said_in(request)
        assert 'pay({"amount":5}) returned: receipt-5' in earlier and question == "well?"
        assert ("may or may not" in earlier) == (cut != "failure")
        assert str(request).count("receipt-5") == 1
    assert paid == [5]


async def test_redelivered_turn_repeats_no_gate_or_tool_and_tells_of_each_once(
    retinue_app, chat, provider, pay, paid
):
    provider.replies = [[Use("pay", {"amount": 5})], Refusal(400), Refusal(400)]
    app = await retinue_app([chat(tools=[pay], approve=["pay"])])
    await route_of(app).send("pay it")
    await app.answer((await app.next_prompt()).id, True)
    await app.settle()
    await app.redeliver((await app.dead_letters())[0].id)
    await app.settle()
    assert await route_of(app).ask("well?") == "fine"
    assert [str(each).count("receipt-5") for each in provider.requests] == [0, 1, 1, 1]
    assert paid == [5] and "was handled only in part" in app.said[-1].text


async def test_retried_run_goes_on_from_the_request_that_failed(
    retinue_app, lead, provider, pay, paid
):
    provider.replies = [[Use("pay", {"amount": 5})], *[Refusal(503)] * 4]
    app = await retinue_app([payer := lead(tools=[pay], retry=QUICK)])
    run = await app.start(payer, "go")
    assert (await run.completion()).status == "failed"
    await run.retry()
    completion = await run.completion()
    assert (completion.result, completion.usage.tokens, paid) == ("fine", 220, [5])
    assert len(provider.requests) == 6


async def test_failure_before_any_tool_is_told_as_that(open_app, chat, provider):
    provider.replies = [Refusal(400)]
    async with open_app(chat()) as app, app.surface(screen := Screen()):
        await route_of(app).send("hello")
        assert "could not be handled" in (await screen.said()).text
        await route_of(app).ask("again")
    assert said_in(provider.requests[-1]) == ["again"]


async def test_runs_side_by_side_replay_in_their_order(retinue_app, framework, provider, pay, paid):
    numbers = itertools.count()

    def respond(request):
        if results_in(request):
            return f"{said_in(request)[-1]}:{results_in(request)[0]}"
        return [Use("pay", {"amount": next(numbers)})]

    @agent
    async def many(ctx) -> list[str]:
        answers = await asyncio.gather(*(framework.run(ctx, x, tools=[pay]) for x in "abc"))
        await ctx.step(len, answers)
        await ctx.sleep(3600)
        return answers

    provider.respond = respond
    answers = await (await retinue_app([many])).run(many)
    assert [each[0] for each in answers] == list("abc") and sorted(paid) == [0, 1, 2]
    assert len(provider.requests) == 6

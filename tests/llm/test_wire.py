"""Faults on the wire, with the real OpenAI and Anthropic clients."""

import asyncio
import contextlib

import pytest
from pydantic_ai import Agent
from pydantic_ai.capabilities import ModelFallback, RetryOnModelErrors
from pydantic_ai.models.fallback import FallbackModel

from retinue import Limiter, Limits, Policy, Retry, agent
from retinue.llm import llm_agent, llm_conversation
from tests.llm.providers import CUT, ENDED_EARLY, HANG, KEY, RESET, Refusal

QUICK = Retry(attempts=3, initial=0.001)


@pytest.fixture(params=["openai", "anthropic"])
def model(request, provider):
    return provider.model(request.param)


@pytest.fixture
def ask(open_app, model):
    async def ask(plain=None, **options):
        lead = llm_agent(plain or Agent(model), name="lead", retry=QUICK, **options)
        async with open_app(lead) as app:
            return await (await app.start(lead, "go")).completion()

    return ask


@pytest.mark.parametrize("stream", [False, True])
async def test_answer_is_charged_in_tokens_and_dollars(ask, stream):
    completion = await ask(stream=stream)
    assert (completion.result, completion.usage.tokens) == ("fine", 110)
    assert completion.usage.usd > 0


@pytest.mark.parametrize(
    "fault",
    [Refusal(500), Refusal(529, kind="overloaded_error"), RESET, CUT, ENDED_EARLY],
    ids=["500", "529", "reset", "cut", "ended early"],
)
async def test_passing_fault_is_retried(ask, provider, fault):
    provider.replies = [fault, fault]
    assert (await ask(stream=True)).result == "fine"
    assert len(provider.requests) == 3


async def test_listeners_are_told_to_discard_the_text_of_a_cut_stream(open_app, provider, model):
    provider.replies = [CUT]
    async with open_app(llm_conversation(Agent(model), name="chat", retry=QUICK)) as app:
        route = app.route("web:ann", principal="ann")
        async with contextlib.aclosing(route.stream()) as deltas:
            first = asyncio.ensure_future(anext(deltas))
            await route.session_id()
            assert await route.ask("go") == "fine"
            heard = [await first, await anext(deltas), await anext(deltas)]
    assert [delta.payload for delta in heard] == ["half", {"discard": 4}, "fine"]


async def test_fallback_capability_moves_on_when_the_retries_are_spent(ask, provider, model):
    provider.replies = [Refusal(503)] * QUICK.attempts
    plain = Agent(model, capabilities=[ModelFallback(provider.model("openai"))])
    completion = await ask(plain)
    assert (completion.error, completion.result) == (None, "fine")
    assert provider.requests[-1]["model"] == "gpt-4o"


async def test_request_that_times_out_is_retried(ask, provider, model):
    provider.replies = [HANG]
    assert (await ask(Agent(model, model_settings={"timeout": 1}))).result == "fine"
    assert len(provider.requests) == 2


async def test_only_one_layer_retries(ask, provider):
    provider.respond = lambda request: Refusal(503, "we are down")
    assert "we are down" in (await ask()).error
    assert len(provider.requests) == QUICK.attempts


async def test_agent_with_a_retry_of_its_own_keeps_that_one_alone(ask, provider, model):
    provider.respond = lambda request: Refusal(503)
    own = RetryOnModelErrors(max_attempts=2, initial_delay=0.001)
    assert (await ask(Agent(model, capabilities=[own]))).status == "failed"
    assert len(provider.requests) == 2


async def test_fallback_model_is_tried_before_any_retry(ask, provider, model):
    provider.replies = [Refusal(503), Refusal(503), Refusal(503)]
    assert (await ask(Agent(FallbackModel(model, provider.model("openai"))))).result == "fine"
    assert [each["model"] for each in provider.requests] == [model.model_name, "gpt-4o"] * 2


@pytest.mark.parametrize(
    ("refusal", "reason"),
    [
        (Refusal(400, "temperature is too high", "invalid_request_error"), "temperature is too"),
        (Refusal(401, f"Wrong key: {KEY}", "authentication_error"), "Wrong key: [the key]"),
    ],
)
async def test_refusal_fails_at_once_with_the_providers_reason_and_not_the_key(
    ask, provider, store, logs, refusal, reason
):
    provider.replies = [refusal]
    completion = await ask()
    assert reason in completion.error
    assert (len(provider.requests), provider.keys) == (1, {KEY})
    assert not any(KEY.encode() in file.read_bytes() for file in store.parent.iterdir())
    assert KEY not in str(logs)


@pytest.mark.parametrize("model", ["openai"], indirect=True)
async def test_spent_quota_is_not_waited_for(ask, provider):
    provider.replies = [Refusal(429, "Add credit.", "insufficient_quota")]
    assert "Add credit." in (await ask()).error
    assert len(provider.requests) == 1


async def test_rate_limits_use_no_attempt(ask, provider):
    provider.replies = [Refusal(429, kind="rate_limit_error")] * (QUICK.attempts + 1)
    assert (await ask()).result == "fine"


@pytest.mark.parametrize("model", ["openai"], indirect=True)
async def test_rate_limit_that_never_lifts_ends_in_its_error(open_app, provider, model):
    provider.respond = lambda request: Refusal(429, "Slow down.", "rate_limit_error")
    lead = llm_agent(Agent(model), name="lead", retry=Retry(initial=0))
    async with open_app(lead) as app:
        assert "Slow down." in (await (await app.start(lead, "go")).completion()).error


async def test_one_429_pauses_fifty_children_for_as_long_as_the_provider_asks(
    open_app, provider, model
):
    provider.replies = [Refusal(429, kind="rate_limit_error", headers={"retry-after": "1"})]
    child = llm_agent(Agent(model), name="child")

    @agent
    async def parent(ctx) -> list[str]:
        return await asyncio.gather(*(ctx.spawn(child, str(n)) for n in range(50)))

    policy = Policy(limits=Limits(limiters={"llm": Limiter(slots=1)}))
    async with open_app(parent, child, policy=policy) as app:
        assert await app.run(parent) == ["fine"] * 50
    assert len(provider.requests) == 51
    assert provider.times[1] - provider.times[0] >= 1


async def test_overflow_is_compacted_and_asked_again(open_app, provider, model):
    too_long = {
        "openai": Refusal(400, "maximum context length is 8 tokens", "context_length_exceeded"),
        "anthropic": Refusal(400, "prompt is too long: 9 tokens > 8", "invalid_request_error"),
    }
    provider.replies = ["one", too_long[model.system], "Ann likes otters.", "two"]
    async with open_app(llm_conversation(Agent(model), name="chat")) as app:
        route = app.route("web:ann", principal="ann")
        assert [await route.ask("my first words"), await route.ask("again")] == ["one", "two"]
        assert (await route.info()).usage.tokens == 330
    last = str(provider.requests[-1]["messages"])
    assert "Ann likes otters." in last and "my first words" not in last


async def test_model_that_is_only_named_is_made_from_the_environment(
    open_app, provider, monkeypatch
):
    lead = llm_agent(Agent("openai-chat:gpt-4o", defer_model_check=True), name="lead")
    monkeypatch.setenv("OPENAI_BASE_URL", f"{provider.url}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for _ in range(2):
        async with open_app(lead) as app:
            assert await app.run(lead, "go") == "fine"
    assert len(provider.requests) == 2

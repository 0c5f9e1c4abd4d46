"""A pydantic-ai agent as a conversation: its history, its stream and its compaction."""

import asyncio
import contextlib

import pytest
from pydantic_ai import (
    Agent,
    ImageUrl,
    ModelHTTPError,
    ModelMessagesTypeAdapter,
    ModelResponse,
    SystemPromptPart,
    TextPart,
)
from pydantic_ai.exceptions import ModelContextWindowExceededError
from pydantic_ai.messages import CompactionPart
from pydantic_ai.models.function import FunctionModel

from retinue import agent
from retinue.llm import llm_conversation
from tests.llm.scripts import (
    Script,
    assert_each_call_has_one_result,
    call,
    child_ids,
    parts,
    prompts,
)
from tests.support import Screen, reach


def route_of(app):
    return app.route("web:ann", principal="ann")


async def test_history_outlives_the_app_and_each_message_is_stored_once(open_app):
    script = Script("Hello, Ann.", "Ann.")
    chat = llm_conversation(script.agent(system_prompt="Be kind."))
    async with open_app(chat) as app:
        assert await route_of(app).ask("I am Ann.") == "Hello, Ann."
    async with open_app(chat) as app:
        assert await route_of(app).ask("Who am I?") == "Ann."
        history = await route_of(app).history()
    assert prompts(script.requests[1]) == ["I am Ann.", "Who am I?"]
    assert len(parts(script.requests[1], SystemPromptPart)) == 1
    assert [item["kind"] for item in history] == ["request", "response"] * 2


async def test_structured_replies_are_json_and_leave_a_valid_history(open_app):
    script = Script(*(call("final_result", response=[n]) for n in range(3)))
    async with open_app(llm_conversation(script.agent(output_type=list[int]))) as app:
        assert [await route_of(app).ask(text) for text in "abc"] == ["[0]", "[1]", "[2]"]
        history = await route_of(app).history()
    assert_each_call_has_one_result(history)
    assert prompts(ModelMessagesTypeAdapter.validate_python(history)) == ["a", "b", "c"]


async def test_attachments_reach_the_model(open_app):
    script = Script("A cat.")
    files = [{"kind": "image-url", "url": "https://example.com/cat.png"}, {"name": "a.txt"}]
    async with open_app(llm_conversation(script.agent())) as app, app.surface(screen := Screen()):
        await route_of(app).send("What is it?", attachments=files)
        await screen.said()
    assert prompts(script.requests[0]) == [
        ["What is it?", ImageUrl("https://example.com/cat.png"), 'Attachment: {"name":"a.txt"}']
    ]


async def test_text_streams_to_the_route_before_the_reply_is_whole(open_app):
    heard = asyncio.Event()

    async def stream(messages, info):
        yield "Once "
        await heard.wait()
        yield "upon"

    chat = llm_conversation(Agent(FunctionModel(stream_function=stream), name="chat"))
    async with open_app(chat) as app, contextlib.aclosing(route_of(app).stream()) as deltas:
        first = asyncio.ensure_future(anext(deltas))
        await route_of(app).session_id()
        reply = asyncio.ensure_future(route_of(app).ask("A story."))
        assert (await first).payload == "Once "
        heard.set()
        assert (await anext(deltas)).payload == "upon"
        assert await reply == "Once upon"


async def test_background_result_comes_in_a_later_turn_as_a_marked_excerpt(open_app, checkpoints):
    @agent
    async def dig(ctx, topic: str) -> str:
        await checkpoints.step(ctx, "dig")
        return "X" * 5_000_000 + "the end"

    script = Script(
        call("delegate", agent="dig", input="otters", background=True),
        "I am on it.",
        lambda messages: call("read_result", id=child_ids(messages)[0], offset=5_000_000),
        "Here it is.",
    )
    chat = llm_conversation(script.agent(), [dig], result_chars=2_000)
    async with open_app(chat) as app, app.surface(screen := Screen()):
        assert await route_of(app).ask("Otters?") == "I am on it."
        checkpoints.open("dig")
        assert (await screen.said()).text == "Here it is."
    meaning, excerpt = prompts(script.requests[2])[-1]
    assert "the person did not write it" in meaning
    assert excerpt.startswith("<child_output") and excerpt.count("X") == 2_000
    assert "the end" in script.results()[0]


@pytest.mark.parametrize("cut", ["stop", "steer", "interrupt", "restart"])
async def test_history_stays_valid_when_a_tool_call_is_cut(open_app, checkpoints, cut):
    def look(where: str) -> str:
        return reach(checkpoints.address, where)

    def answer(messages):
        assert_each_call_has_one_result(messages)
        return "fine"

    checkpoints.open("near", "seen")
    both = [call("look", where="near"), call("look", where="far")]
    script = Script(call("look", where="near"), "ok", both, answer, answer)
    chat = llm_conversation(script.agent(tools=[look]))
    async with open_app(chat) as app, app.surface(Screen()):
        route = route_of(app)
        await route.ask("first")
        await route.send("second")
        visit = await checkpoints.reached("far")
        if cut == "stop":
            await route.stop()
        elif cut != "restart":
            await route.send("third", busy=cut)
        if cut != "restart":
            visit.release("seen")
            assert await route.ask("last") == "fine"
    async with open_app(chat) as app:
        if cut == "restart":
            assert await route_of(app).ask("last") == "fine"
        assert_each_call_has_one_result(await route_of(app).history())
    assert ("third" in prompts(script.requests[-1])) == (cut in ("steer", "interrupt"))


class Forgetful:
    """A model with a window of so many characters. It summarises by listing the codes it sees."""

    def __init__(self, window):
        self.window = window
        self.summaries = self.overflows = 0

    async def respond(self, messages, info):
        text = " ".join(str(getattr(p, "content", "")) for m in messages for p in m.parts)
        if len(text) > self.window:
            self.overflows += 1
            raise ModelHTTPError.for_category(
                ModelContextWindowExceededError, status_code=400, model_name="m", body="too long"
            )
        self.summaries += text.startswith("Summarise")
        codes = sorted({word for word in text.split() if word.startswith("code-")})
        return ModelResponse([TextPart(" " + " ".join(codes) + " ")])


@pytest.mark.parametrize(("window", "compact_at"), [(10**9, 600), (3_000, None)])
async def test_history_is_compacted_by_threshold_and_on_overflow(open_app, window, compact_at):
    model, hooks = Forgetful(window), []

    async def watch(event):
        if "compact" in event.kind:
            hooks.append(event.kind)

    plain = Agent(FunctionModel(model.respond), name="chat", system_prompt="Be kind.")
    async with open_app(llm_conversation(plain, compact_at=compact_at), hooks=[watch]) as app:
        for n in range(10):
            reply = await route_of(app).ask(f"code-{n} " + "word " * 200)
        history = ModelMessagesTypeAdapter.validate_python(await route_of(app).history())
    assert reply.split() == [f"code-{n}" for n in range(10)]
    assert len(history) < 10
    assert [type(part) for part in history[0].parts[:2]] == [SystemPromptPart, CompactionPart]
    assert hooks and hooks == ["before_compact", "after_compact"] * (len(hooks) // 2)
    assert (model.overflows > 0) == (compact_at is None)


async def test_compaction_in_a_run_keeps_a_call_with_its_result_and_is_not_repeated(
    open_app, checkpoints, hold
):
    def read(size: int) -> str:
        return "word " * size

    script = Script(call("read", size=1), call("read", size=2_000), "Summary.", hold("cut"), "done")
    chat = llm_conversation(script.agent(tools=[read]), compact_at=1_000)
    async with open_app(chat) as app:
        await route_of(app).send("Read.")
        await checkpoints.reached("cut")
    async with open_app(chat) as app, app.surface(screen := Screen()):
        assert (await screen.said()).text == "done"
        history = await route_of(app).history()
    assert_each_call_has_one_result(history)
    assert [item["parts"][0]["part_kind"] for item in history] == [
        "compaction",
        "tool-call",
        "tool-return",
        "text",
    ]


async def test_message_that_can_never_fit_fails_its_turn_and_no_other(open_app):
    chat = llm_conversation(Agent(FunctionModel(Forgetful(3_000).respond), name="chat"))
    async with open_app(chat) as app, app.surface(screen := Screen()):
        await route_of(app).ask("code-1")
        await route_of(app).send("word " * 5_000)
        await screen.said()
        assert (await route_of(app).ask("code-2")).split() == ["code-1", "code-2"]

"""I/O in agent code: the error that refuses it, and finding that under a library's own errors."""

import asyncio
import traceback
from collections.abc import Iterable
from types import FrameType

from retinue.actors.errors.lines import calling_line
from retinue.actors.errors.tracebacks import built_in, relatives_of
from retinue.model.errors import InvalidCall
from retinue.model.text import message_of
from retinue.model.warnings import warn_once
from retinue.patches.on_asyncio import running_loop

_OPENING = "Agent code tried to do I/O or use a thread"
# By the module of an integration's frame, and else of the library's own.
_ADVICE = {
    "retinue.llm._running": (
        "If it is the instructions, a system prompt or an output validator of a pydantic-ai agent, "
        "put @retinue.llm.as_step below the library's decorator."
    ),
    "retinue.integrations": "",
    "pydantic_ai": (
        "Run a pydantic-ai agent with `await retinue.llm.run(ctx, agent, prompt)`, or make it an "
        "agent with retinue.llm.llm_agent."
    ),
    "agents.run": (
        "Run an agent of the OpenAI Agents SDK with `await "
        "retinue.integrations.openai_agents.run(ctx, agent, input)`."
    ),
    "langchain.agents": (
        "A LangChain agent needs retinue.integrations.langchain.Durable(ctx) as its last "
        "middleware, and any other middleware is agent code."
    ),
}


def refusal(what: str) -> InvalidCall:
    """It warns as well: an `except Exception` around the I/O would hide the error."""
    loop = running_loop()
    line = calling_line(None if loop is None else asyncio.current_task(loop))
    where = "" if line is None else f" at {line}"
    warn_once(
        ("refusal", line, what),
        f"Agent code was refused I/O or a thread ({what}){where}, so that work was not done. "
        "Move it into a step.",
    )
    return InvalidCall(
        f"{_OPENING} ({what}), which a replay would repeat. Put that code in a function, and run "
        "it with `await ctx.step(function, ...)`."
    )


def explained(error: BaseException, sentence: str, waiting: Iterable[FrameType] = ()) -> str:
    """The sentence of a turn's exception, with the refusal behind it if there is one."""
    relatives = relatives_of(error)
    refusals = [message_of(each) for each in relatives if type(each) is InvalidCall]
    if (refused := next((each for each in refusals if each.startswith(_OPENING)), None)) is None:
        return sentence
    if _OPENING not in sentence:
        sentence = f"{sentence} It was caused by InvalidCall: {refused}"
    traces = (traceback.walk_tb(built_in(each, "__traceback__")) for each in relatives)
    frames = [*waiting, *(frame for trace in traces for frame, _ in trace)]
    modules = {str(frame.f_globals.get("__name__")) for frame in frames}
    for package, advice in _ADVICE.items():
        if any(f"{each}.".startswith(f"{package}.") for each in modules):
            return f"{sentence} {advice}".rstrip()
    return sentence

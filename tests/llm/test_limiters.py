import asyncio

from retinue import Limiter, Limits, Policy
from retinue.llm import llm_agent
from tests.llm.scripts import Script


async def test_a_models_request_holds_a_slot_of_the_limiter_that_its_agent_names(open_app):
    is_asked, may_answer = asyncio.Event(), asyncio.Event()

    async def answer(messages):
        is_asked.set()
        await may_answer.wait()
        return "done"

    lead = llm_agent(Script(answer).agent(), limiter="gpu")
    async with open_app(lead, policy=Policy(limits=Limits(limiters={"gpu": Limiter(1)}))) as app:
        run = await app.start(lead, "go")
        await is_asked.wait()
        assert (await app.health()).slots == 1
        may_answer.set()
        assert await run == "done"

"""Programs of the shapes that pydantic-ai's own manual teaches.

Each is run on the library alone, and then on Retinue with a replay, and must give the same.
"""

import asyncio
from dataclasses import dataclass, field
from typing import Literal

import pytest
from pydantic import BaseModel
from pydantic_ai import (
    Agent,
    ModelResponse,
    ModelRetry,
    RequestUsage,
    RunContext,
    RunUsage,
    TextPart,
    UsageLimits,
)
from pydantic_ai.models.function import FunctionModel

from retinue import Budget, agent, llm
from tests.llm.scripts import call, prompts, results

REQUESTS = []


def model(reply):
    """It answers with `reply(messages, instructions)`, for 100 tokens."""

    async def respond(messages, info):
        REQUESTS.append(messages)
        part = reply(messages, info.instructions)
        parts = [TextPart(part) if isinstance(part, str) else part]
        return ModelResponse(parts, usage=RequestUsage(input_tokens=100))

    return FunctionModel(respond)


@pytest.fixture
def compare(retinue_app):
    """`program(run)` is given `Agent.run`, and then ours. Gives the completion."""

    async def compare(program):
        REQUESTS.clear()
        expected, count = await program(Agent.run), len(REQUESTS)
        answers = []

        @agent
        async def main(ctx):
            answers.append(await program(lambda *args, **options: llm.run(ctx, *args, **options)))
            await ctx.sleep(3600)  # It is parked, and replays.

        completion = await (await (await retinue_app([main])).start(main)).completion()
        assert (completion.error, answers) == (None, [expected] * 2)
        assert len(REQUESTS) == 2 * count and completion.usage.tokens == 100 * count
        return expected

    return compare


# A bank's support desk: deps with a database, instructions that await it, and a typed answer.


class Accounts:
    async def name_of(self, customer: int) -> str:
        return await asyncio.to_thread({7: "Ann"}.get, customer)

    async def balance_of(self, customer: int, pending: bool) -> float:
        return await asyncio.to_thread(lambda: 12.5 if pending else 10.0)


@dataclass
class Customer:
    id: int
    accounts: Accounts


class Advice(BaseModel):
    text: str
    block_card: bool


def advise(messages, instructions):
    if not results(messages):
        return call("balance", pending=True)
    return call("final_result", text=f"{instructions} {results(messages)[0]}", block_card=False)


def support_desk(decorate):
    desk = Agent(model(advise), deps_type=Customer, output_type=Advice)

    @desk.instructions
    @decorate
    async def name(run: RunContext[Customer]) -> str:
        return f"This is {await run.deps.accounts.name_of(run.deps.id)}."

    @desk.tool
    async def balance(run: RunContext[Customer], pending: bool) -> float:
        return await run.deps.accounts.balance_of(run.deps.id, pending)

    return desk


async def test_bank_support(compare):
    desk = support_desk(llm.as_step)

    async def program(run):
        return (await run(desk, "My balance?", deps=Customer(7, Accounts()))).output

    assert await compare(program) == Advice(text="This is Ann. 12.5", block_card=False)


async def test_instructions_that_do_io_get_an_error_that_names_the_way(retinue_app):
    desk = llm.llm_agent(support_desk(lambda f: f), name="desk", deps=Customer(7, Accounts()))
    completion = await (await (await retinue_app([desk])).start(desk, "Hi")).completion()
    assert "@retinue.llm.as_step" in completion.error


# Booking a flight: one agent after another, a tool that runs a third, one usage for them all, a
# validator that sends the model back, and a history that is carried on.


class Flight(BaseModel):
    number: str
    price: int


class NoFlight(BaseModel):
    pass


class Seat(BaseModel):
    row: int
    letter: Literal["A", "F"]


@dataclass
class Search:
    page: str
    most: int
    seen: list[Flight] = field(default_factory=list)


FLIGHTS = [{"number": "AK1", "price": 900}, {"number": "AK2", "price": 250}]


def search(messages, instructions):
    if not results(messages):
        return call("extract")
    was_sent_back = "too dear" in str(messages)
    return call("final_result_Flight", **FLIGHTS[was_sent_back])


extractor = Agent(
    model(lambda *_: call("final_result", response=FLIGHTS)), output_type=list[Flight]
)
searcher = Agent(model(search), deps_type=Search, output_type=Flight | NoFlight, retries=4)
seater = Agent(
    model(lambda messages, _: call("final_result", row=len(prompts(messages)), letter="A")),
    output_type=Seat,
)


@searcher.tool
async def extract(run: RunContext[Search]) -> list[Flight]:
    run.deps.seen += (await extractor.run(run.deps.page, usage=run.usage)).output
    return run.deps.seen


@searcher.output_validator
async def check_price(run: RunContext[Search], found: Flight | NoFlight) -> Flight | NoFlight:
    if isinstance(found, Flight) and found.price > run.deps.most:
        raise ModelRetry("That is too dear.")
    return found


async def test_flight_booking(compare):
    async def program(run):
        usage, deps = RunUsage(), Search("a page of flights", most=300)
        shared = {"usage": usage, "usage_limits": UsageLimits(request_limit=15)}
        found = await run(searcher, "To Anchorage", deps=deps, **shared)
        first = await run(seater, "By a window", **shared)
        seat = await run(seater, "Further back", message_history=first.all_messages(), **shared)
        return found.output, seat.output, deps.seen, usage.requests, usage.input_tokens

    flight, seat, seen, *usage = await compare(program)
    assert (flight.number, seat.row, len(seen), usage) == ("AK2", 2, 2, [6, 600])


# Medical triage: tools that run specialists, and do not pass the run's usage on.


class Report(BaseModel):
    diagnosis: str


@dataclass
class Patient:
    id: str
    consulted: list[str] = field(default_factory=list)


def triage(messages, instructions):
    if not results(messages):
        return call("consult", specialty="heart", question="Chest pain?")
    return f"Treat: {results(messages)[0]}"


specialists = {
    name: Agent(
        model(lambda *_, name=name: call("final_result", diagnosis=name)), output_type=Report
    )
    for name in ("heart", "brain")
}
nurse = Agent(model(triage), deps_type=Patient)


@nurse.tool
async def consult(run: RunContext[Patient], specialty: str, question: str) -> Report:
    run.deps.consulted.append(specialty)
    return (await specialists[specialty].run(question, deps=run.deps)).output


async def test_medical_delegation(compare):
    async def program(run):
        patient = Patient("p1")
        return (await run(nurse, "Chest pain", deps=patient)).output, patient.consulted

    assert await compare(program) == ('Treat: {"diagnosis":"heart"}', ["heart"])


async def test_budget_stops_an_agent_that_a_tool_runs_while_it_is_still_running(open_app):
    def nothing() -> None: ...

    endless = Agent(model(lambda *_: call("nothing")), tools=[nothing])

    async def dig() -> str:
        return (await endless.run("go")).output

    lead = llm.llm_agent(Agent(model(lambda *_: call("dig")), tools=[dig]), name="lead")
    async with open_app(lead) as app:
        completion = await (await app.start(lead, "go", budget=Budget(tokens=250))).completion()
    assert completion.reason == "budget_exceeded" and completion.usage.tokens < 5_000

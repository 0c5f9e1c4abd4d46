"""A pipeline with two bugs, as a user would write it: `classify.py STORE CHECKPOINTS`."""

import json
import os
import sys

from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

import retinue
from retinue import Context, agent, llm
from tests.support import reach

STORE, CHECKPOINTS = sys.argv[1:]
IS_FIXED, FAILING = "FIXED" in os.environ, int(os.environ["FAILING"])
provider = OpenAIProvider(base_url=f"{os.environ['MODEL_URL']}/v1", api_key="none")
classifier = Agent(OpenAIChatModel("gpt-4o", provider=provider))


def file_away(number: int, label: str) -> str:
    if number == FAILING // 2:
        reach(CHECKPOINTS, "half way")
    return label


@agent
async def classify(ctx: Context, number: int) -> str:
    label = (await llm.run(ctx, classifier, f"document {number}")).output
    if number < FAILING and not IS_FIXED:
        raise KeyError(label)
    return await ctx.step(file_away, number, label)


@agent
async def pipeline(ctx: Context, count: int) -> list[str | None]:
    labels = {each.index: each.result async for each in ctx.map(classify, range(count))}
    return [labels[number] for number in range(count if IS_FIXED else count + 1)]


if __name__ == "__main__":
    count = int(os.environ["DOCUMENTS"])
    print(json.dumps(retinue.run(pipeline, count, id="job", store=STORE, retry=True)))

"""The tools that Retinue offers a model, as a model is shown them. Users' prompts name them."""

import asyncio
import inspect
import tempfile

from pydantic_ai import Agent, ModelResponse, TextPart
from pydantic_ai.models.function import FunctionModel

from retinue import Retinue, agent, llm


@agent
async def helper(ctx) -> None:
    """A model is offered the tools of delegation only if there is an agent to delegate to."""


async def _offered(folder):
    tools = []

    async def respond(messages, info):
        tools.extend(info.function_tools)
        return ModelResponse([TextPart("Done.")])

    makers = [getattr(llm, name) for name in llm.__all__ if name.endswith("_tools")]
    toolsets = [
        make(folder=folder) if "folder" in inspect.signature(make).parameters else make()
        for make in makers
    ]
    model = Agent(FunctionModel(respond), name="chat", toolsets=toolsets)
    chat = llm.llm_conversation(model, delegates=[helper], stream=False)
    async with Retinue([chat], store=":memory:", runtime="inline") as app:
        await app.route("chat", principal="ann").ask("Hello.")
    return tools


def facts():
    with tempfile.TemporaryDirectory() as folder:
        tools = asyncio.run(_offered(folder))
    for tool in tools:
        schema = tool.parameters_json_schema
        yield f"tool {tool.name} needs: {' '.join(schema.get('required', ())) or 'nothing'}"
        yield from (f"tool {tool.name} takes {name}" for name in schema["properties"])

"""Each framework, with its real client, behind one call. The shared suite is written against it."""

import functools
import os

import agents
import openai
import pydantic_ai
from langchain.agents import create_agent
from langchain.agents.structured_output import ToolStrategy
from langchain_core.messages import messages_from_dict, messages_to_dict
from langchain_openai import ChatOpenAI
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

import retinue.llm
from retinue.integrations import openai_agents
from retinue.integrations.langchain import Durable
from tests.llm.providers import KEY, Use

# No test may upload a trace, in this process or in a worker.
os.environ.update(OPENAI_AGENTS_DISABLE_TRACING="1", LANGSMITH_TRACING="false")
agents.set_tracing_disabled(True)


class Framework:
    """`run` gives the agent's output, and keeps its messages in `ctx.history`."""

    def __init__(self, url, model_name="gpt-4o"):
        self.url, self.model_name = f"{url}/v1", model_name

    def __reduce__(self):
        return type(self), (self.url.removesuffix("/v1"), self.model_name)


class PydanticAI(Framework):
    error = pydantic_ai.ModelHTTPError

    @functools.cached_property
    def model(self):
        provider = OpenAIProvider(base_url=self.url, api_key=KEY)
        return OpenAIChatModel(self.model_name, provider=provider)

    def answer(self, **fields):
        return [Use("final_result", fields)]

    async def run(self, ctx, prompt, tools=(), approve=(), repeatable=(), output=str, **options):
        tools = [
            pydantic_ai.Tool(
                each,
                requires_approval=each.__name__ in approve,
                annotations=pydantic_ai.tools.ToolAnnotations(
                    idempotent=each.__name__ in repeatable
                ),
            )
            for each in tools
        ]
        agent = pydantic_ai.Agent(self.model, tools=tools, output_type=output)
        adapter = pydantic_ai.ModelMessagesTypeAdapter
        past = adapter.validate_python(ctx.history)
        result = await retinue.llm.run(ctx, agent, prompt, message_history=past, **options)
        ctx.history.extend(adapter.dump_python(result.new_messages(), mode="json"))
        return result.output


class OpenAIAgents(Framework):
    error = openai.APIStatusError
    kind = agents.OpenAIChatCompletionsModel

    @functools.cached_property
    def model(self):
        return self.kind(self.model_name, openai.AsyncOpenAI(base_url=self.url, api_key=KEY))

    def answer(self, **fields):
        return str(fields).replace("'", '"')

    async def run(self, ctx, prompt, tools=(), approve=(), output=None, **options):
        tools = [
            agents.function_tool(
                each, needs_approval=each.__name__ in approve, failure_error_function=None
            )
            for each in tools
        ]
        agent = agents.Agent("lead", model=self.model, tools=tools, output_type=output)
        input = [*ctx.history, {"role": "user", "content": prompt}]
        result = await openai_agents.run(ctx, agent, input, **options)
        ctx.history.extend(result.to_input_list()[len(ctx.history) :])
        return result.final_output


class OpenAIAgentsOnResponses(OpenAIAgents):
    kind = agents.OpenAIResponsesModel


class LangChain(Framework):
    error = openai.APIStatusError

    @functools.cached_property
    def model(self):
        return ChatOpenAI(model=self.model_name, base_url=self.url, api_key=KEY, max_retries=0)

    def answer(self, **fields):
        return [Use("Verdict", fields)]

    async def run(self, ctx, prompt, tools=(), output=None, **options):
        agent = create_agent(
            self.model,
            tools,
            response_format=output and ToolStrategy(output),
            middleware=[Durable(ctx, **options)],
        )
        messages = [*messages_from_dict(ctx.history), {"role": "user", "content": prompt}]
        result = await agent.ainvoke({"messages": messages})
        ctx.history.extend(messages_to_dict(result["messages"][len(ctx.history) :]))
        return result["structured_response"] if output else str(result["messages"][-1].text)


ALL = (PydanticAI, OpenAIAgents, OpenAIAgentsOnResponses, LangChain)


def messages_of(request):
    return request.get("messages") or request["input"]


def results_in(request):
    """What tools returned, as this request told it to the provider."""
    return [
        each.get("output", each.get("content"))
        for each in messages_of(request)
        if each.get("role") == "tool" or each.get("type") == "function_call_output"
    ]


def said_in(request):
    return [str(each["content"]) for each in messages_of(request) if each.get("role") == "user"]

"""examples/team.py as it is served: on Ray, in Matrix on real Synapse, with a small real model."""

import asyncio
import contextlib
import json
import os
import re
import sys
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web

from retinue import Retinue
from retinue.channels._markdown import parse
from tests.channels.pigeon import PigeonServer
from tests.channels.synapse import Person, Synapse, text_of
from tests.cluster.test_llm_real_model import llama  # noqa: F401
from tests.processes import descendants, survivors
from tests.programs.drivers import only_loopback

pytestmark = [pytest.mark.slow, only_loopback, pytest.mark.xdist_group("ray")]

EXAMPLE = Path(__file__).parents[2] / "examples/team.py"
COMMAND = "echo started >> log; sleep 600"
OPERATOR_TOKEN = "the-operators-token-for-this-test"


class Guide(PigeonServer):
    """Stands before the model, which is too small to choose among tools.

    It narrows each request to the one call that is due, so that the server's grammar makes the
    model write it. All other words are the model's own.
    """

    def __init__(self, model_url):
        super().__init__(None)
        self.model_url = model_url
        self.is_holding = False  # The second researcher's request, until everything is killed.
        self.may_answer = False

    def call_due(self, messages):
        said = [each["content"] for each in messages if each["role"] == "user"]
        calls = sum(each["role"] == "tool" for each in messages)
        if said == ["Count the otters."] and not calls:
            return "shell", {"command": COMMAND}
        if said[0].startswith("Have two") and calls < 2:
            task = ("Count the otters.", "Name a river.")[calls]
            return "delegate", {"agent": "researcher", "input": task, "background": True}
        return None

    async def answer(self, request):
        body = await request.json()
        if body["messages"][-1]["content"] == "Name a river." and not self.may_answer:
            self.is_holding = True
            self.notify()
            await asyncio.Event().wait()
        offered = {each["function"]["name"] for each in body.pop("tools")}
        body |= {"temperature": 0, "max_tokens": 24, "tool_choice": "none"}
        for each in body["messages"]:  # This server takes no lists of parts.
            if isinstance(each["content"], list):
                each["content"] = "\n".join(part["text"] for part in each["content"])
        if due := self.call_due(body["messages"]):
            assert due[0] in offered
            fields = {name: {"const": value} for name, value in due[1].items()}
            schema = {"type": "object", "properties": fields, "required": [*fields]}
            tool = {"type": "function", "function": {"name": due[0], "parameters": schema}}
            body |= {"tools": [tool], "tool_choice": "required", "parallel_tool_calls": False}
            body["max_tokens"] = 200
            body["messages"] = [{"role": "user", "content": "What is the news in Oslo?"}]
        async with aiohttp.request("POST", self.model_url + request.path, json=body) as got:
            response = web.StreamResponse(
                status=got.status, headers={"Content-Type": got.content_type}
            )
            await response.prepare(request)
            async for chunk in got.content.iter_any():
                await response.write(chunk)
            return response


@contextlib.asynccontextmanager
async def serve(folder, **variables):
    """It ends with `kill -9`, and waits until nothing of it is left."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("RAY_", "RETINUE_"))}
    command = ("-m", "retinue", "serve", EXAMPLE, "--port", "0", "--workers", "1")
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *command,
        env=environment | variables,
        cwd=folder,
        stderr=asyncio.subprocess.PIPE,
    )

    async def pass_on_its_log():
        async for line in process.stderr:
            print(line.decode(), end="", file=sys.stderr)

    try:
        printed = ""
        while not (found := re.search(r"Serving on (\S+),", printed)):
            line = await process.stderr.readline()
            assert line, printed
            printed += line.decode()
        async with asyncio.TaskGroup() as tasks:
            logging = tasks.create_task(pass_on_its_log())
            yield found[1]
            logging.cancel()
    finally:
        started = descendants(process.pid)
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        assert await survivors(started) == []


async def once(condition):
    """Neither a file nor the state of a whole deployment has an event to wait on."""
    while not await condition():
        await asyncio.sleep(0.1)


def chat_of(events):
    """The bot's messages as they now read, after its edits and deletions."""
    messages = {}
    for each in events:
        relation = each["content"].get("m.relates_to", {})
        if each["type"] == "m.room.redaction":
            messages.pop(each.get("redacts") or each["content"]["redacts"], None)
        elif relation.get("rel_type") == "m.replace" and relation["event_id"] in messages:
            messages[relation["event_id"]] = text_of(each)
        elif each["type"] == "m.room.message" and text_of(each) and not relation:
            messages[each["event_id"]] = text_of(each)
    return [*messages.values()]


@pytest.mark.timeout(400)
async def test_team_reports_each_researcher_once_after_everything_is_killed(tmp_path, llama):  # noqa: F811
    (tmp_path / "synapse").mkdir()
    log = tmp_path / "workspace/log"
    async with contextlib.AsyncExitStack() as stack:
        synapse = stack.enter_context(Synapse(tmp_path / "synapse"))
        guide = await stack.enter_async_context(Guide(await llama.started()))
        ann = await stack.enter_async_context(Person(synapse, "ann", await synapse.register("ann")))
        variables = {
            "MODEL": "openai-chat:smollm2",
            "OPENAI_BASE_URL": f"{guide.url}/v1",
            "OPENAI_API_KEY": "none",
            "RETINUE_TOKEN": OPERATOR_TOKEN,
            "RETINUE_MATRIX_TOKEN": await synapse.register("team"),
            "RETINUE_MATRIX_API_URL": synapse.url,
            "RETINUE_MATRIX_ALLOW": ann.user_id,
        }

        async def is_at_rest(app, children):
            info, health = await route.info(), await app.health()
            statuses = sorted(each.status for each in info.children)
            return info.status == "idle" and statuses == children and not health.owed

        async with (
            serve(tmp_path, **variables) as url,
            Retinue.connect(url=url, token=OPERATOR_TOKEN) as app,
        ):
            room = await ann.open_room("@team:localhost")
            route = app.route(f"matrix:room:{room}", principal="test")
            await ann.write(room, "Have two researchers look into otters and rivers.")
            prompt = await ann.hear("asks for approval")
            assert COMMAND in text_of(prompt)
            await ann.react(room, prompt["event_id"], "\u2705")
            await ann.hear("Approved by")
            await once(lambda: asyncio.to_thread(log.exists))
            await once(lambda: is_at_rest(app, ["running", "running"]))
            await guide.until(lambda: guide.is_holding)
            conversation = await route.session_id()
        synapse.kill()
        await asyncio.to_thread(synapse.start)
        guide.may_answer = True

        async with (
            serve(tmp_path, **variables) as url,
            Retinue.connect(url=url, token=OPERATOR_TOKEN) as app,
        ):
            route = app.route(f"matrix:room:{room}", principal="test")
            await once(lambda: is_at_rest(app, ["completed", "completed"]))
            info, history = await route.info(), json.dumps(await route.history())
            said = [each.text for each in await route.transcript() if each.role == "assistant"]
            assert await app.dead_letters() == []
        await ann.catch_up()

    assert info.id == conversation and log.read_text() == "started\n"
    assert [history.count(f'<child_output id=\\"{each.id}') for each in info.children] == [1, 1]
    replies = [each for each in chat_of(ann.heard) if "asks for approval" not in each]
    assert replies == [parse(each.rstrip()).plain for each in said] and len(said) >= 2

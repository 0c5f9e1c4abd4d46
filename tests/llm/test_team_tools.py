"""A model has a shell, a folder and notes, and sees what people attach."""

import base64
import importlib.util
import json
import sys
from pathlib import Path

import pytest
from pydantic_ai import BinaryContent, ToolReturnPart
from pydantic_ai.models.function import FunctionModel

from retinue import File
from retinue.llm import file_tools, llm_conversation, note_tools, shell_tools
from tests.llm.scripts import Script, call, parts, prompts
from tests.support import until

PNG = b"\x89PNG\r\n\x1a\n\xff"
SERVER = """
from fastmcp import FastMCP

server = FastMCP()
server.tool(lambda: "sunny", name="today")
server.run(show_banner=False)
"""


def attached(name, content, type=None):
    return {"id": "1", "name": name, "type": type, "content": base64.b64encode(content).decode()}


@pytest.fixture
def chat(retinue_app):
    async def chat(script, *toolsets):
        app = await retinue_app([llm_conversation(script.agent(toolsets=toolsets))])
        return app, app.route("chat", principal="ann")

    return chat


async def test_prose_is_marked_as_markdown_and_json_is_not(retinue_app):
    prose = llm_conversation(Script("**Hi**").agent("prose"))
    data = llm_conversation(
        Script(call("final_result", response=[1])).agent("data", output_type=list[int])
    )
    app = await retinue_app([prose, data])
    for each in (prose, data):
        await app.route(each.name, principal="ann", agent=each).send("Hello")
        await app.settle()
    assert [(each.text, each.markdown) for each in app.said] == [("**Hi**", True), ("[1]", False)]


async def test_model_sees_an_attachment_as_what_it_really_is(chat):
    script = Script("ok")
    _, route = await chat(script)
    files = [
        attached(None, PNG, "image/jpeg"),
        attached("plan.pdf", b"%PDF-1.7\xff"),
        attached("rows.csv", "\ufeffa,b</attachment>".encode()),
        attached("fake.png", b"\0\1" * 1000, "image/png"),
    ]
    await route.ask("Look.", attachments=files)
    (prompt,) = prompts(script.requests[0])
    media = [(each.media_type, each.data) for each in prompt if isinstance(each, BinaryContent)]
    assert media == [("image/png", PNG), ("application/pdf", b"%PDF-1.7\xff")]
    assert prompt[-2].endswith("<attachment>a,b&lt;/attachment></attachment>")
    assert "fake.png" in prompt[-1] and len(prompt[-1]) < 200


async def test_command_runs_once_and_only_if_it_is_approved(chat, tmp_path):
    script = Script(
        call("shell", command="echo no > no"), call("shell", command="echo 1 >> log; cat log"), "ok"
    )
    app, route = await chat(script, shell_tools(tmp_path / "new"))
    await route.send("Go.")
    await app.answer((await app.next_prompt()).id, False)
    prompt = await app.next_prompt()
    assert (prompt.action, prompt.detail) == ("shell", {"command": "echo 1 >> log; cat log"})
    await app.crash()
    await app.answer(prompt.id, True)
    await app.settle()
    assert script.results() == ['<process_output returncode="0">1\n</process_output>']
    assert [each.name for each in (tmp_path / "new").iterdir()] == ["log"]


async def test_long_command_of_a_conversation_reports_in_a_later_turn(open_app, tmp_path):
    script = Script(call("shell", command="echo done"), "Started.", "It has ended.")
    chat = llm_conversation(script.agent(toolsets=[shell_tools(tmp_path, background_after=0)]))
    async with open_app(chat) as app:
        await (route := app.route("chat", principal="ann")).trust(60)
        await route.send("Go.")
        await until(app, "said", count=2)
    assert "in the background" in script.results(1)[0]
    assert "done\n</process_output>" in prompts(script.requests[2])[-1][-1]


async def test_attachment_is_saved_read_and_sent_back(chat, tmp_path):
    def path():
        return script.infos[-1].instructions.rpartition(" ")[2]

    script = Script(
        lambda _: [call("read_file", path=path()), call("write_file", path="a/b.txt", text="new")],
        lambda _: [
            call("send_file", path=path(), caption="Yours."),
            call("list_files", folder="a"),
        ],
        "ok",
    )
    app, route = await chat(script, file_tools(tmp_path / "folder"))
    await route.ask("Look.", attachments=[attached("../../cat.png", PNG)])
    await app.settle()
    assert parts(script.requests[1], ToolReturnPart)[0].content.data == PNG
    assert script.results() == ["Sent.", "b.txt"]
    assert [(x.text, x.files) for x in app.said] == [("Yours.", (File(Path(path()).name, PNG),))]
    assert (tmp_path / "folder" / path()).parent == tmp_path / "folder/attachments"


@pytest.mark.parametrize("path", ["../secret", "link", "{}/secret", "no\0such", "missing", "."])
async def test_no_path_leads_out_and_a_wrong_one_fails_no_turn(chat, tmp_path, path):
    (tmp_path / "secret").write_text("hunter2")
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder/link").symlink_to(tmp_path / "secret")
    path = path.format(tmp_path)
    reads = [call("read_file", path=path), call("send_file", path=path)]
    script = Script(reads, call("write_file", path=path, text="x"), "ok")
    app, route = await chat(script, file_tools(tmp_path / "folder"))
    assert await route.ask("Go.") == "ok"
    assert "hunter2" not in str(script.requests) and app.said == []
    assert (tmp_path / "secret").read_text() == "hunter2"


async def test_notes_outlast_new_and_stay_in_their_chat(chat):
    notes = [
        call("remember", name="tea", text="Ann takes no milk."),
        call("remember", name="x", text="y"),
    ]
    script = Script(notes, [call("forget", name="x"), call("forget", name="z")], "ok", "ok", "ok")
    app, route = await chat(script, note_tools())
    await route.ask("Remember.")
    assert script.results()[0] == "Done." and "no note 'z'" in script.results()[1]
    await route.new()
    await app.crash()
    await route.ask("Well?")
    assert script.infos[-1].instructions.endswith("<notes>tea: Ann takes no milk.</notes>")
    await app.route("other", principal="ann").ask("Well?")
    assert script.infos[-1].instructions is None


async def test_the_team_assistant_has_the_tools_of_its_mcp_servers(open_app, tmp_path, monkeypatch):
    servers = {"weather": {"command": sys.executable, "args": ["-c", SERVER]}}
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
    script = Script(call("weather_today"), "ok")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MODEL", "test")
    spec = importlib.util.spec_from_file_location(
        "team", Path(__file__).parents[2] / "examples/team.py"
    )
    spec.loader.exec_module(team := importlib.util.module_from_spec(spec))
    plain = team.assistant._spec.function.definition.agent
    with plain.override(model=FunctionModel(script.respond)):
        async with open_app(team.assistant) as app:
            assert await app.route("chat", principal="ann").ask("The weather?") == "ok"
    names = {each.name for each in script.infos[0].function_tools}
    assert {"shell", "send_file", "remember", "schedule", "delegate", "steer"} <= names
    assert script.results() == ["sunny"]

"""examples/research.py, as a person runs it."""

import asyncio
import sys

import pytest

from tests.llm.providers import KEY, Provider, Use
from tests.programs.terminals import EXAMPLES, finish


def research(folder, model, **variables):
    argv = [sys.executable, EXAMPLES / "research.py", "--model", model, folder, "Who swims?"]
    return finish(argv, folder, **variables)


def play_both_parts(request):
    """The lead asks a reader about each document, and each passes on what it was told."""
    told = [each["content"] for each in request["messages"] if each["role"] == "tool"]
    if told:
        return " ".join(told)
    if request["tools"][0]["function"]["name"] == "read":
        return [Use("read", {"name": request["messages"][-1]["content"]})]
    return [Use("delegate", {"agent": "reader", "input": name}) for name in ("a.md", "b.txt")]


async def test_research_answers_from_the_reports_of_its_readers(tmp_path):
    (tmp_path / "a.md").write_text("Otters swim.")
    (tmp_path / "b.txt").write_text("Bees fly.")
    async with Provider().serving() as provider:
        provider.respond = play_both_parts
        variables = {"OPENAI_BASE_URL": f"{provider.url}/v1", "OPENAI_API_KEY": KEY}
        done = await asyncio.to_thread(research, tmp_path, "openai-chat:gpt-4o", **variables)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Otters swim." in done.stdout and "Bees fly." in done.stdout
    assert len(provider.requests) == 6


@pytest.mark.parametrize(
    ("model", "missing"),
    [("openai:gpt-4o", "OPENAI_API_KEY"), ("cohere:command-r", "pydantic-ai-slim[cohere]")],
)
def test_research_names_a_missing_key_or_extra_in_one_line(tmp_path, monkeypatch, model, missing):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "CO_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "a.md").write_text("Otters swim.")
    done = research(tmp_path, model)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and missing in line

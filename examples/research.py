"""A lead and parallel readers answer a question about a folder of documents.

python examples/research.py --model anthropic:claude-haiku-4-5 docs "What survives a crash?"

The model is any that pydantic-ai knows. It needs that provider's extra, and its key.
"""

import argparse
import sys
from pathlib import Path

import retinue
from retinue import Budget, Limiter, Limits, Policy, SessionFailed

try:
    from retinue.llm import llm_agent  # isort: skip
    from pydantic_ai import Agent, Tool, ToolFailed, UserError
    from pydantic_ai.tools import ToolAnnotations
except ImportError as error:
    sys.exit(str(error))

SUFFIXES = {".md", ".rst", ".txt"}
PAGE_CHARS = 20_000
LEAD = """Answer the question from the documents. Delegate to one reader for each document that may
matter, all in one response, and give each the document's name and the question. Then answer from
their reports, and name the document behind each claim."""
READER = """Read the document that you are given, and report briefly what it says about the
question. If it says nothing about it, say so."""


def team(model: str, folder: Path, names: list[str], budget: Budget) -> retinue.Agent[str, str]:
    def read(name: str, offset: int = 0) -> str:
        """Read a page of a document, from the character at `offset`."""
        if name not in names:
            raise ToolFailed(f"There is no document named {name!r}.")
        text, end = (folder / name).read_text(errors="replace"), offset + PAGE_CHARS
        return text[offset:end] + (f"\n(It goes on at offset {end}.)" if end < len(text) else "")

    # A tool that only reads may run again after a crash.
    reading = Tool(read, annotations=ToolAnnotations(read_only=True))
    reader = llm_agent(
        Agent(model, name="reader", instructions=READER, tools=[reading]),
        description="Reads one document, and reports what it says about a question.",
    )
    lead = Agent(model, name="lead", instructions=[LEAD, "The documents:", *names])
    return llm_agent(lead, delegates=[reader], budget=budget)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", required=True, metavar="NAME", help="such as openai:gpt-5-mini")
    parser.add_argument("--tokens", type=int, default=500_000, help="the budget of the whole run")
    parser.add_argument("folder", type=Path)
    parser.add_argument("question")
    return parser.parse_args()


def main() -> None:
    given = parse()
    folder = given.folder.resolve()
    paths = (path for path in folder.rglob("*") if path.suffix in SUFFIXES and path.is_file())
    names = sorted(str(path.relative_to(folder)) for path in paths)
    if not names:
        sys.exit(f"{given.folder} has no documents. They end in {', '.join(sorted(SUFFIXES))}.")
    try:
        lead = team(given.model, folder, names, Budget(tokens=given.tokens))
    except (UserError, ImportError, ValueError) as error:  # No key, no extra, or no such model.
        sys.exit(" ".join(str(error).split()))
    policy = Policy(limits=Limits(limiters={"llm": Limiter(slots=4)}))
    try:
        print(retinue.run(lead, given.question, policy=policy))
    except SessionFailed as failure:
        sys.exit(" ".join(str(failure).split()))


if __name__ == "__main__":
    main()

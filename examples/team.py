"""An assistant for a team's chat: a shell behind approval, files, specialists, reminders and notes.

    pip install '.[all]' 'pydantic-ai-slim[anthropic,mcp]'   # In a clone.
    export MODEL=anthropic:claude-haiku-4-5 ANTHROPIC_API_KEY=...
    retinue chat examples/team.py

    export RETINUE_TELEGRAM_TOKEN=... RETINUE_TELEGRAM_ALLOW=...   # Or any other channel's.
    retinue serve examples/team.py

It works in ./workspace, and has the tools of the MCP servers in ./mcp.json, if there is one.
Whoever it serves can approve a command on this machine, so list only people who may have a shell.
"""

import os
import sys
from pathlib import Path

from pydantic_ai import Agent
from pydantic_ai.mcp import load_mcp_toolsets

from retinue import Budget, Policy, llm

MODEL = os.environ.get("MODEL") or sys.exit("Set MODEL, as in MODEL=anthropic:claude-haiku-4-5")
FOLDER, SERVERS = Path("workspace").absolute(), Path("mcp.json").absolute()

policy = Policy(busy="steer")  # A message that comes during a turn guides that turn.


def specialist(name: str, purpose: str):
    instructions = f"{purpose} Work in the working folder, and end with a short report."
    agent = Agent(MODEL, name=name, instructions=instructions, toolsets=working_tools())
    return llm.llm_agent(agent, description=purpose, budget=Budget(tokens=2_000_000))


def working_tools():
    servers = load_mcp_toolsets(SERVERS) if SERVERS.exists() else []
    return [llm.shell_tools(FOLDER), llm.file_tools(FOLDER), *servers]


researcher = specialist("researcher", "Look into a question, and say what you found and where.")
engineer = specialist("engineer", "Write, run and fix code.")

assistant = llm.llm_conversation(
    Agent(
        MODEL,
        name="assistant",
        instructions=(
            "You are a team's assistant, in their chat. Be brief. Give long tasks to specialists "
            "in the background, and pass on their results when they come. Keep a note of what "
            "will matter in later conversations."
        ),
        toolsets=[
            *working_tools(),
            llm.note_tools(),
            llm.question_tools(),
            llm.schedule_tools(zone=os.environ.get("ZONE", "UTC")),
        ],
    ),
    delegates=[researcher, engineer],
)

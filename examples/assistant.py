"""An assistant that delegates in the background, and reports back while you go on talking.

    retinue chat examples/assistant.py

It needs no key: where a model would decide what to do, it looks at your first word.
"""

import asyncio
import os
import re
import shlex
from pathlib import Path

from pydantic import BaseModel

from retinue import Completion, Context, Turn, agent, conversation

HELP = """I can do two things, both in the background:
search DIRECTORY for TEXT (steer it with: /steer skip FOLDER, or /steer for OTHER TEXT)
run COMMAND (I will ask you first)"""


class Search(BaseModel):
    directory: str
    text: str


def look_in(folder: str, text: str) -> tuple[list[str], list[str]]:
    """The files of one folder that hold the text, and the folders inside it."""
    entries = [each for each in sorted(Path(folder).iterdir()) if not each.name.startswith(".")]
    entries = [each for each in entries if os.access(each, os.R_OK) and not each.is_symlink()]
    small = [each for each in entries if each.is_file() and each.stat().st_size < 10_000_000]
    found = [str(each) for each in small if text.encode() in each.read_bytes()]
    return found, [str(each) for each in entries if each.is_dir()]


@agent
async def searcher(ctx: Context, search: Search) -> str:
    text, folders, skipped, found = search.text, [search.directory], set(), []
    while folders:
        for steer in await ctx.take_steers():
            verb, _, rest = steer.partition(" ")
            if verb == "skip":
                skipped.add(rest)
            else:
                text, folders, found = steer.removeprefix("for "), [search.directory], []
        folder = folders.pop()
        if skipped.isdisjoint(Path(folder).parts):
            files, below = await ctx.step(look_in, folder, text)
            found += files
            folders += below
    found = sorted(each for each in found if skipped.isdisjoint(Path(each).parts))
    return "\n".join([f"Files that hold {text!r}: {len(found)}", *found[:10]])


@agent
async def runner(ctx: Context, command: str) -> str:
    argv = shlex.split(command)
    decision = await ctx.approve("run", detail=argv)
    if not decision:
        return f"I did not run {command} ({decision.reason})."
    process = await ctx.exec(argv, timeout=600)
    output = (process.stdout + process.stderr)[-2000:]
    return f"{command} exited with {process.returncode}.\n{output}".strip()


def act(ctx: Context, text: str) -> str:
    if match := re.fullmatch(r"search (.+?) for (.+)", text):
        search = Search(directory=os.path.expanduser(match[1]), text=match[2])
        ctx.spawn(searcher, search, label=search.text, background=True)
        return f"I am searching {search.directory}, and will tell you what I find."
    if match := re.fullmatch(r"run (.+)", text):
        ctx.spawn(runner, match[1], background=True)
        return "I will run that once you approve."
    return HELP


def tell_of(completion: Completion) -> str:
    if completion.status != "completed":
        return completion.summary
    late = [f"Your steer {steer!r} came too late for this." for steer in completion.pending_steer]
    return "\n".join([completion.result, *late])


@conversation
async def assistant(ctx: Context, turn: Turn) -> str:
    parts = [tell_of(completion) for completion in turn.completions]
    if turn.text:
        ctx.history.append({"role": "user", "text": turn.text})
        parts.append(act(ctx, turn.text.strip()))
    reply = "\n".join(parts)
    for word in re.findall(r"\s*\S+", reply)[:100]:  # As a model's tokens would come.
        ctx.emit(word)
        await asyncio.sleep(0.01)
    ctx.history.append({"role": "assistant", "text": reply})
    return reply

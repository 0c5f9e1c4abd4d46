"""What a user's type checker makes of their code."""

import re
import subprocess
import sys
from importlib import resources
from pathlib import Path

import retinue

PROGRAM = """
from typing import assert_type

from retinue import Completion, Context, Handle, Retinue, agent

def count_lines(path: str) -> int:
    return 1

async def fetch(url: str) -> bytes:
    return b""

@agent
async def count(ctx: Context, path: str) -> int:
    return await ctx.step(count_lines, path)

@agent(timeout=5)
async def greet(ctx: Context) -> str:
    return "hello"

@agent
async def survey(ctx: Context, path: str) -> None:
    assert_type(ctx.spawn(count, path), Handle[int])
    assert_type(await ctx.spawn(count, path), int)
    assert_type(await ctx.spawn(greet, label="first"), str)
    assert_type(await ctx.step(fetch, path), bytes)
    async for completion in ctx.map(count, [path]):
        assert_type(completion, Completion[int])
    async with ctx.group() as group:
        assert_type(await group.spawn(count, path), int)

    ctx.spawn(count, 3)  # wrong
    ctx.spawn(count)  # wrong
    ctx.spawn(greet, path)  # wrong
    ctx.spawn(count, path, timout=3)  # wrong
    ctx.map(count, [3])  # wrong
    group.spawn(count, 3)  # wrong
    await ctx.step(count_lines, 3)  # wrong
    await count(ctx, path)  # wrong

async def main(app: Retinue) -> None:
    assert_type(await app.run(count, "a"), int)
    assert_type(await app.start(greet), Handle[str])
    await app.run(count, 3)  # wrong

@agent  # wrong
def plain(ctx: Context) -> int:
    return 1
"""


def test_mypy_infers_results_and_rejects_exactly_the_wrong_calls(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    (tmp_path / "mypy.ini").write_text(
        "[mypy]\nstrict = True\nfollow_imports = silent\n"
        f"mypy_path = {Path(retinue.__file__).parents[1]}\n"
        "[mypy-ray.*]\nfollow_imports = skip\n"
    )
    command = [sys.executable, "-m", "mypy", "program.py"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    rejected = {int(line) for line in re.findall(r"program\.py:(\d+): error", report.stdout)}
    wrong = {n for n, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# wrong")}
    assert rejected == wrong, report.stdout + report.stderr


def test_the_package_says_that_it_is_typed():
    assert resources.files("retinue").joinpath("py.typed").is_file()

import json
import os
import re
import sys

import pytest

from tests.programs.terminals import RETINUE, Terminal, finish

FLOW = """
import asyncio, contextlib, os, sys
from loguru import logger
from pydantic import BaseModel
import retinue
from retinue import Context, Limits, Policy, Restart, Turn, agent, conversation

policy = Policy(limits=Limits(max_depth=2))

@contextlib.asynccontextmanager
async def lifespan():
    yield "from the lifespan"

class Point(BaseModel):
    x: int
    y: int

@agent
async def flip(ctx: Context, point: Point) -> Point:
    print("printed")
    logger.info("logged")
    for number in range(3):
        await ctx.say(f"said {number}")
    return Point(x=point.y, y=point.x)

@agent
async def settings(ctx: Context) -> list[str]:
    deps = await ctx.step(lambda: retinue.current().deps)
    return [deps, await ctx.spawn(descend)]

@agent
async def descend(ctx: Context) -> str:
    child = await ctx.spawn(descend).completion()
    return child.result or f"{child.status} below {ctx.execution.depth}"

def divide(by):
    raise ValueError(f"[red]cannot\\x1b[2J divide by {by}")

@agent
async def divider(ctx: Context, by: int) -> float:
    return await ctx.step(divide, by)

@agent
async def fails(ctx: Context) -> float:
    return await ctx.spawn(divider, 0)

@agent
async def quick(ctx: Context, number: int) -> int:
    return number

@agent(restart=Restart(when="failure"))
async def flaky(ctx: Context) -> None:
    assert ctx.execution.attempt > 1
    await ctx.receive()

async def hold():
    reader = os.open("pipe", os.O_RDWR)
    ready = asyncio.Event()
    asyncio.get_running_loop().add_reader(reader, ready.set)
    await ready.wait()
    asyncio.get_running_loop().remove_reader(reader)
    os.read(reader, 1)

@agent
async def many(ctx: Context, count: int) -> int:
    total = sum([each.result async for each in ctx.map(quick, range(count))])
    child = ctx.spawn(flaky, label="[bold]\\x1b[2Jlabel")
    ctx.progress(3, 4)
    print("one")
    await ctx.step(hold)
    print("two")
    logger.warning("three")
    await ctx.step(hold)
    await child.stop()
    return total

@agent(gated=True)
async def guarded(ctx: Context) -> str:
    return "ran"

@agent
async def gates(ctx: Context) -> list[str]:
    first = await ctx.spawn(guarded).completion()
    second = await ctx.approve("wipe", detail="disk", unattended="refuse")
    return [first.result or first.reason, second.reason]

@conversation
async def talk(ctx: Context, turn: Turn) -> None: ...

def plain(): ...

if __name__ == "__main__":
    print(retinue.run(many, 10, runtime=sys.argv[1], id="mine"))
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "flow.py").write_text(FLOW)
    os.mkfifo(tmp_path / "pipe")
    return tmp_path


@pytest.fixture
def run(folder):
    def run(*arguments, **more):
        return finish(
            [*RETINUE, "run", *arguments], folder, **{"RETINUE_RUNTIME": "inline", **more}
        )

    return run


def release(folder):
    (folder / "pipe").write_text("x")


@pytest.mark.parametrize("runtime", ["inline", "local"])
def test_result_is_json_on_stdout_and_all_else_is_on_stderr(run, runtime):
    done = run("flow.py:flip", '{"x": 1, "y": 2}', "--runtime", runtime, "--log-level", "INFO")
    assert (done.returncode, json.loads(done.stdout)) == (0, {"x": 2, "y": 1})
    assert done.stderr.splitlines() == ["printed", "INFO: logged", "said 0", "said 1", "said 2"]


def test_policy_and_lifespan_of_the_file_are_used_whatever_its_name(run, folder):
    (folder / "flow.py").rename(folder / "json.v2.py")
    assert json.loads(run("json.v2.py:settings").stdout) == ["from the lifespan", "refused below 2"]


def test_flags_come_before_variables_and_an_id_names_one_run(run, folder):
    done = run("flow.py:quick", "-", "--store", "flag.db", input="7", RETINUE_STORE="variable.db")
    assert (done.stdout, (folder / "variable.db").exists()) == ("7\n", False)
    assert run("flow.py:quick", "1", "--id", "a", RETINUE_STORE="variable.db").stdout == "1\n"
    again = run("flow.py:quick", "2", "--id", "a", "--store", "variable.db")
    assert (again.returncode, again.stdout) == (2, "")


def test_failure_shows_only_the_users_own_traceback_as_text(run):
    done = run("flow.py:fails")
    assert (done.returncode, done.stdout) == (1, "")
    frames = re.findall(r'File ".*/(.+)", line \d+, in (\w+)', done.stderr)
    assert set(frames) == {("flow.py", "fails"), ("flow.py", "divider"), ("flow.py", "divide")}
    assert r"ValueError: [red]cannot\x1b[2J divide by 0" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "FILE:AGENT"),
        (["missing.py:flip"], "no file or module 'missing.py'"),
        (["flow.py"], "Say which"),
        (["flow.py:flop"], "no agent named 'flop'. It has: descend"),
        (["flow.py:plain"], "Put @agent above"),
        (["flow.py:talk"], "retinue chat flow.py:talk"),
        (["flow.py:quick"], "needs an input"),
        (["flow.py:quick", "seven"], "is not JSON"),
        (["flow.py:flip", '{"x": 1}'], "does not fit its type"),
        (["flow.py:fails", "1"], "takes no input"),
        (["flow.py:fails", "--workers", "0"], "workers"),
        (["flow.py:fails", "--log-level", "LOUD"], "'LOUD'"),
        (["flow.py:fails", "--store", "flow.py"], "flow.py"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(run, folder, arguments, cause):
    done = run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert not (folder / ".retinue").exists()


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1 / 0", "line 2, in <module>\n    1 / 0"),
        ("def (", "SyntaxError"),
        ("@retinue.agent\ndef a(ctx): ...", "bad.py:2: @agent needs `async def a`"),
        ("@retinue.agent\nasync def a(ctx): ...\nretinue.run(a)", '`if __name__ == "__main__":`'),
    ],
)
def test_file_that_cannot_be_imported_is_shown_without_our_frames(run, folder, code, cause):
    (folder / "bad.py").write_text(f"import retinue\n{code}\n")
    done = run("bad.py:a")
    assert done.returncode == 2
    assert cause in done.stderr
    assert set(re.findall(r'File ".*?([^/]+)"', done.stderr)) <= {"bad.py"}


MANY = [*RETINUE, "run", "flow.py:many", "2000", "--runtime", "inline"]


def test_live_tree_shows_statuses_progress_restarts_and_counts_below_what_is_printed(folder):
    with Terminal(MANY, folder) as terminal:
        screen = terminal.until("one\n● many  running", "3/4", "2,000 completed", "1 restart")
        assert r"flaky [bold]\x1b[2Jlabel" in screen
        assert len(screen.splitlines()) < 12
        release(folder)
        terminal.until("one\ntwo\nWARNING: three\n● many  running")
        release(folder)
        assert terminal.status() == 0
        assert terminal.text.startswith("one\ntwo\nWARNING: three\n✓ many  completed")
        assert terminal.text.endswith("\n1999000")


def test_ctrl_c_pauses_and_says_how_to_go_on(folder):
    with Terminal(MANY, folder) as terminal:
        terminal.until("1 restart")
        release(folder)
        terminal.until("three")
        terminal.press("\x03")
        assert terminal.status() == 130
        assert "Traceback" not in terminal.text
        id = re.search(r"Paused\..* with --id (\w+)\.", terminal.text)[1]
    with Terminal([*MANY, "--id", id], folder) as terminal:
        release(folder)
        assert terminal.status() == 0
        assert terminal.text.startswith("✓ many  completed")  # Nothing is printed again.
        assert terminal.text.endswith("\n1999000")


def test_script_on_ray_keeps_its_prints_on_stdout_and_pauses_without_a_traceback(folder):
    script = ["sh", "-c", f'exec "{sys.executable}" flow.py local >> out']
    with Terminal(script, folder) as terminal:
        terminal.until("1 restart")
        release(folder)
        terminal.until("three\n● many")
        terminal.press("\x03")
        assert terminal.status() == 130
        assert terminal.text.endswith("run it again just as before (id='mine').")
        assert terminal.text.count("● many") == 1
    assert (folder / "out").read_text() == "one\ntwo\n"


def test_prompts_are_asked_at_a_terminal_and_refused_without_one(run, folder):
    assert (
        json.loads(run("flow.py:gates", "--store", ":memory:").stdout)
        == ["no_approval_surface"] * 2
    )
    with Terminal([*RETINUE, "run", "flow.py:gates", "--runtime", "inline"], folder) as terminal:
        terminal.until("Approve? [y/N]")
        terminal.press("y\r")
        terminal.until('gates asks for approval: wipe "disk"\nApprove? [y/N]')
        terminal.press("\r")
        assert terminal.status() == 0
        assert terminal.text.endswith('[\n  "ran",\n  "declined"\n]')


def test_run_that_changed_code_has_blocked_ends_with_the_reason(run, folder):
    with Terminal([*MANY[:5], "3", *MANY[6:], "--id", "a"], folder) as terminal:
        terminal.until("1 restart")
        terminal.press("\x03")
        assert terminal.status() == 130
    (folder / "flow.py").write_text(FLOW.replace("range(count)", "range(1, count + 1)"))
    done = run("flow.py:many", "3", "--id", "a")
    assert done.returncode == 1
    assert "cannot go on, as many is blocked" in done.stderr


def test_questions_are_asked_at_a_terminal_until_the_answer_fits(folder):
    (folder / "clerk.py").write_text(
        "from retinue import agent\n@agent\nasync def clerk(ctx):\n"
        "    print('got', await ctx.ask('How many?', int))\n    await ctx.ask('Sure?', bool)\n"
    )
    with Terminal([*RETINUE, "run", "clerk.py:clerk", "--runtime", "inline"], folder) as terminal:
        terminal.until("clerk asks: How many?\nAnswer with a whole number.")
        terminal.press("y\r")
        terminal.until("'y' is not of type 'integer'")
        terminal.press("2\r")
        terminal.until("got 2", "one of: Yes, No")
        terminal.press("\x04")
        assert terminal.status() == 1
        assert "not answered (declined)" in terminal.text

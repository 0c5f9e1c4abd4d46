"""`ctx.exec` in the foreground."""

import asyncio
import os
import sys

import pytest

from retinue import InvalidArgument, OutcomeUnknown, agent
from tests.processes import alive, command_tree, pids_of_tree


async def test_a_command_gives_its_code_and_both_streams(in_agent, tmp_path):
    script = r'pwd; echo "$GREETING"; cat; printf "\377\0" >&2; exit 3'

    async def body(ctx):
        done = await ctx.exec(["sh", "-c", script], cwd=tmp_path, env={"GREETING": "hello"})
        killed = await ctx.exec(["sh", "-c", "kill -TERM $$"])
        return [done.running, done.returncode, done.stdout, done.stderr, killed.returncode]

    assert await in_agent(body) == [False, 3, f"{tmp_path.resolve()}\nhello\n", "\ufffd\0", -15]


async def test_a_flood_of_output_keeps_its_start_and_its_end(in_agent):
    script = "print('start', 'x' * 20_000_000, 'end')"

    async def body(ctx):
        return (await ctx.exec([sys.executable, "-c", script])).stdout

    output = await in_agent(body)
    assert (output[:5], output[-4:]) == ("start", "end\n")
    assert "bytes left out" in output
    assert len(output) < 2_000_000


async def test_a_command_that_cannot_start_raises_and_names_what_is_missing(in_agent, tmp_path):
    (tmp_path / "notes").touch()

    async def body(ctx):
        with pytest.raises(FileNotFoundError, match="no-such-program"):
            await ctx.exec(["no-such-program"])
        with pytest.raises(FileNotFoundError, match="no-such-folder"):
            await ctx.exec(["true"], cwd=tmp_path / "no-such-folder")
        with pytest.raises(PermissionError, match="notes"):
            await ctx.exec([tmp_path / "notes"])
        for argv in ("ls -l", [], [""], ["ls", 1], ["ls", "\0"]):
            with pytest.raises(InvalidArgument):
                await ctx.exec(argv)

    await in_agent(body)


async def test_a_command_past_its_timeout_is_killed(in_agent):
    async def body(ctx):
        with pytest.raises(TimeoutError, match=r"sleep took more than 0\.05 s"):
            await ctx.exec(["sleep", "3600"], timeout=0.05)

    await in_agent(body)


@pytest.mark.parametrize("ending", ["stop", "exit", "return", "pause"])
async def test_a_commands_whole_tree_is_gone_however_it_ends(open_app, checkpoints, ending):
    @agent
    async def runner(ctx):
        waits = [ctx.exec(command_tree(checkpoints.address)), ctx.receive()]
        await next(asyncio.as_completed(waits))

    async with open_app(runner) as app:
        run = await app.start(runner)
        pids = await pids_of_tree(checkpoints)
        assert alive(pids) == pids
        if ending == "stop":
            await run.stop()
        elif ending != "pause":
            await run.send("return") if ending == "return" else checkpoints.open("command")
            await run
        if ending != "pause":
            assert alive(pids) == []
    assert alive(pids) == []


async def test_a_replay_runs_no_command_again_and_env_is_neither_stored_nor_compared(
    open_app, checkpoints, tmp_path
):
    @agent
    async def runner(ctx):
        env = {"TOKEN": f"secret-{os.urandom(4).hex()}"}
        done = await ctx.exec(["sh", "-c", "echo ran >> log; cat log"], cwd=tmp_path, env=env)
        with pytest.raises(OutcomeUnknown):
            await ctx.exec(command_tree(checkpoints.address), env=env)
        return done.stdout

    async with open_app(runner) as app:
        await app.start(runner, id="run")
        await checkpoints.reached("command")
    async with open_app(runner) as app:
        assert await app.session("run") == "ran\n"
    assert ((tmp_path / "log").read_text(), checkpoints.count("command")) == ("ran\n", 1)
    assert [path for path in tmp_path.iterdir() if b"secret-" in path.read_bytes()] == []

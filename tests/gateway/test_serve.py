"""`retinue serve`, and the settings that every command takes."""

import asyncio
import contextlib
import json
import re
import signal
import socket

import httpx
import pytest

from retinue import Forbidden, InvalidArgument, Retinue
from retinue.cli.base import settings
from tests.gateway.served import bearer
from tests.programs.terminals import RETINUE, environment, finish

AGENTS = """
import os
from retinue import agent

@agent
async def waiter(ctx):
    return (await ctx.receive()).payload

@agent
async def secrets(ctx) -> list[str]:
    return await ctx.step(lambda: [name for name in os.environ if "TOKEN" in name.split("_")[1:2]])
"""
SECRET, ACME_SECRET = "the-operators-long-secret", "the-long-secret-of-acme"
CLEAN = 'runtime = "inline"\nlog_level = "INFO"\n\n[tokens.acme]\nroutes = ["né:*"]\n'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "flow.py").write_text(AGENTS)
    return tmp_path


@contextlib.asynccontextmanager
async def server(folder, *arguments, **variables):
    process = await asyncio.create_subprocess_exec(
        *(*RETINUE, "serve", *arguments, "--port", "0"),
        cwd=folder,
        env=environment(**variables),
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        line = (await process.stderr.readline()).decode()
        assert line.startswith("Serving on http://127.0.0.1:"), line
        yield process, re.search(r"http://[\d.:]+", line)[0]
    finally:
        if process.returncode is None:
            process.terminate()
            await process.wait()


async def test_sigterm_drains_and_the_next_server_goes_on(folder):
    async with server(folder, "flow.py", "--runtime", "inline") as (process, url):
        token = (await process.stderr.readline()).decode().split()[-1]
        async with httpx.AsyncClient(base_url=url, headers=bearer(token), trust_env=False) as http:
            await http.post("/v1/runs", json={"agent": "waiter", "id": "w"})
            async with http.stream("GET", "/v1/events") as events:
                process.send_signal(signal.SIGTERM)
                await events.aread()  # It ends, and does not break.
        assert await process.wait() == 0
        assert (await process.stderr.read()).decode().endswith("Unfinished work is paused.\n")

    (folder / "retinue.toml").write_text(
        'runtime = "inline"\n[tokens.acme-eu]\nroutes = "acme:*"\nagents = ["secrets"]'
    )
    variables = {"RETINUE_TOKEN": f"{SECRET}\n", "RETINUE_TOKEN_ACME_EU": ACME_SECRET}
    async with (
        server(folder, "flow.py", **variables) as (process, url),
        Retinue.connect(url=url, token=SECRET) as app,
        Retinue.connect(url=url, token=ACME_SECRET) as acme,
    ):
        await app.session("w").send("back")
        assert await app.session("w") == "back"
        assert await acme.run("secrets", reply_to="acme:1") == []
        with pytest.raises(Forbidden):
            await acme.session("w")
    written = await process.stderr.read() + (folder / ".retinue/retinue.db").read_bytes()
    assert not any(each.encode() in written for each in (token, SECRET, ACME_SECRET))


def test_a_port_in_use_or_a_token_with_no_secret_starts_nothing(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        argv = [*RETINUE, "serve", "flow.py", "--port", taken.getsockname()[1]]
        done = finish(argv, folder)
        assert done.returncode == 1 and "Another program is using that port" in done.stderr
        (folder / "retinue.toml").write_text(CLEAN)
        done = finish(argv, folder)
        assert done.returncode == 2 and "RETINUE_TOKEN_ACME" in done.stderr
    assert not (folder / ".retinue").exists()


def test_a_flag_wins_over_its_variable_and_that_over_the_file(folder):
    (folder / "etc").mkdir()
    (folder / "etc/my.toml").write_text('runtime = "inline"\nstore = "file.db"\nport = 1')
    run = [*RETINUE, "--settings", "etc/my.toml", "run", "flow.py:secrets"]
    for flags, variables, made in [
        (["--store", "flag.db"], {"RETINUE_STORE": "variable.db"}, "flag.db"),
        ([], {"RETINUE_STORE": "variable.db"}, "variable.db"),
        ([], {}, "etc/file.db"),
    ]:
        assert not (folder / made).exists()
        assert json.loads(finish(run + flags, folder, **variables).stdout) == []
        assert (folder / made).exists()


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n\r\n").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("log_level", "Log-Level").replace("tokens", "TOKENS").encode(),
    ],
    ids=["BOM", "CRLF", "PowerShell", "UTF-16 with no BOM", "letter case"],
)
def test_the_file_as_people_save_it_reads_like_a_clean_one(tmp_path, monkeypatch, saved):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "retinue.toml").write_bytes(saved)
    options, tokens = {"runtime": "inline", "log_level": "INFO"}, {"acme": {"routes": ["né:*"]}}
    assert settings.load(None) == settings.SettingsFile(options, tokens)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"stor = 'a'", r"no setting 'stor'\. Did you mean store\?"),
        (b"[tokens.a]\nrootes = []", r"\[tokens\.a\] has no setting 'rootes'. Did you mean routes"),
        (b"[tokens.a]\nport = 1", "above the first table"),
        (b"token = 'hunter2'", "RETINUE_TOKEN"),
        (b"tokens.a = 'hunter2'", "must be a table"),
        (b"store = ['hunter2']", "store must be text"),
        (b"port = true", "port must be a whole number"),
        (b"port = 1\nPORT = 2", "sets port twice"),
        (b"\nruntime = inline", "line 2.*needs quotes"),
        (b'store = "C:\\data"', "single quotes"),
        ("name = \u201ca\u201d".encode(), "straight quotes"),
        ('name = "né"'.encode("cp1252"), "Save it as UTF-8"),
        (b"a = " + b"[" * 5_000, "nested too deeply"),
        (b"#" * 2_000_000, "which is the limit"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_file_is_an_error_that_names_the_cause(tmp_path, saved, cause):
    (tmp_path / "retinue.toml").write_bytes(saved)
    with pytest.raises(InvalidArgument, match=cause) as refusal:
        settings.load(str(tmp_path / "retinue.toml"))
    assert "retinue.toml" in str(refusal.value) and "hunter2" not in str(refusal.value)

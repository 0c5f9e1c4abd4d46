import asyncio
import importlib.metadata
import json
import re
import sqlite3

import pytest

from retinue import Policy, Retention, Retinue, Undeliverable, agent
from retinue.client.direct import build
from tests.channels.telegram import TelegramServer
from tests.cli.agents import asker, echo, lead
from tests.cli.terminal import SecondTerminal, has
from tests.gateway.served import OPERATOR_TOKEN, serving
from tests.support import Screen, until


async def at_the_gate(app, id="nightly"):
    after = max((each.seq for each in await app.events()), default=0)
    handle = await app.start(lead, "disk", id=id)
    gate = await until(app, "gate_opened", after=after)
    return handle, gate.session_id, gate.data["id"]


async def test_second_terminal_sees_steers_and_approves_a_live_run(open_app, cli):
    async with open_app(lead, asker) as app:
        handle, child, prompt = await at_the_gate(app)
        assert has(
            await cli.out("tree"),
            "lead  nightly  running",
            rf"└─ ● asker [bold]\x1b[2J  {child}  running  1 restart",
            f"waits for an answer to {prompt}",
        )
        steer = re.search(r"st_\w+", await cli.out("steer", child, "gently"))[0]
        assert has(
            await cli.out("explain", steer), "from the operator", "'gently'", "next boundary"
        )
        assert has(await cli.out("prompts"), prompt, "wipe", '"disk"')
        assert await cli.out("approve", prompt, "--note", "go") == f"Approved {prompt}.\n"
        assert await handle == ["approved", "go", "gently"]
        assert "already decided" in await cli.error(1, "deny", prompt)
        assert "has ended" in await cli.error(1, "steer", child, "late")
    assert has(await cli.out("explain", steer), "The agent saw it")
    assert has(await cli.out("explain", prompt), "approved by the operator", "closed")


async def test_explain_tells_cause_attempts_present_and_remedy_alike_everywhere(
    open_app, cli, tmp_path
):
    def timeless(story):
        return story["cause"], story["history"]

    async with open_app(lead, asker) as app, serving(app) as served:
        remote = SecondTerminal(tmp_path, "--url", served.url, RETINUE_TOKEN=OPERATOR_TOKEN)
        _, child, prompt = await at_the_gate(app)
        assert has(
            await cli.out("explain", child),
            "is a delegate that lead (nightly) spawned",
            'Its input is "disk"',
            "Attempt 1 started",
            "ValueError: not yet",
            "Attempt 2 started",
            "The step upper returned",
            f"It waits for an answer to {prompt}",
            f"`retinue approve {prompt}`",
        )
        over_http = await remote.json("explain", "nightly")
        assert has(" ".join(over_http["next"]), f"retinue approve {prompt}")
        assert has(await remote.out("explain", prompt), "no approving surface has shown it")
        tree = await remote.json("tree")
    stopped = await cli.json("explain", "nightly")
    assert timeless(stopped) == timeless(over_http)
    assert "Nothing is running" in stopped["next"][0]
    assert await cli.json("tree") == tree


async def test_a_command_of_another_release_reads_the_store_and_is_refused_the_rest(
    open_app, cli, monkeypatch
):
    monkeypatch.setattr(build, "digest", lambda: "another build")  # The command has its own.
    async with open_app(lead, asker) as app:
        _, _, prompt = await at_the_gate(app)
        for command in (["approve", prompt], ["status"]):
            assert "another release of Retinue" in await cli.error(1, *command)
        assert has(await cli.out("tree"), f"waits for an answer to {prompt}")
        assert [each.id for each in await app.prompts()] == [prompt]


async def test_stopped_store_is_read_and_left_as_it_was(open_app, cli, store):
    async with open_app(lead, asker) as app:
        _, _, prompt = await at_the_gate(app)
    before = store.read_bytes() if not isinstance(store, str) else None
    status = await cli.json("status")
    assert (status["supervisor"], status["live"], status["gates"]) == (None, 2, 1)
    assert await cli.json("check") == []
    assert "Nothing is running" in await cli.error(1, "approve", prompt)
    assert "Retention" in await cli.error(1, "prune")
    assert before is None or store.read_bytes() == before


async def test_gateway_takes_every_act_and_gives_the_latest_events(open_app, tmp_path):
    async with open_app(lead, asker) as app, serving(app) as served:
        remote = SecondTerminal(tmp_path, RETINUE_URL=served.url, RETINUE_TOKEN=OPERATOR_TOKEN)
        handle, _, prompt = await at_the_gate(app)
        await remote.out("deny", prompt, "--note", "no")
        assert await handle == ["declined", "no"]
        lines = (await remote.out("events", "--last", "3", "--json")).splitlines()
        assert [json.loads(x)["seq"] for x in lines] == [x.seq for x in await app.events()][-3:]
        tokenless = SecondTerminal(tmp_path, "--url", served.url)
        assert "RETINUE_TOKEN" in await tokenless.error(2, "tree")


async def test_dead_letter_is_listed_explained_and_redelivered(open_app, cli):
    async def refuse(item):
        raise Undeliverable("chat \x1b[2J deleted")

    async with open_app(echo) as app:
        route = app.route("dm:1", principal="ann")
        async with app.surface(refuse):
            await route.send("hello", id="first")
            dead = (await until(app, "dead_letter")).data
        assert has(await cli.out("dead-letters"), dead["id"], "undeliverable", "dm:1", '"hello"')
        assert has(
            await cli.out("explain", dead["item"]),
            "can never be shown",
            r"chat \x1b[2J deleted",
            f"`retinue redeliver {dead['id']}`",
        )
        async with app.surface(screen := Screen()):
            await cli.out("redeliver", dead["id"])
            assert (await screen.said()).text == "hello"
            await until(app, "delivered")
        assert has(await cli.out("explain", dead["id"]), "on its way again", "It was delivered.")
        assert has(await cli.out("explain", "first"), "from ann", "It was handled", dead["item"])
        await route.send("break", id="second")
        await until(app, "turn_ended", count=2)
        assert has(await cli.out("explain", "second"), "it broke", "retinue redeliver")


async def test_followed_events_go_on_across_openings_with_none_missed(open_app, cli):
    async with open_app(lead, asker) as app:
        await at_the_gate(app)
    async with cli.started("events", "--follow", "--json") as following:
        seen = [json.loads(await following.stdout.readline())["seq"]]
        async with open_app(lead, asker, policy=Policy(retention=Retention(finished=None))) as app:
            assert has(await cli.out("stop", "nightly"), "Stopped lead")
            expected = [each.seq for each in await app.events()]
        while seen[-1] < expected[-1]:
            seen.append(json.loads(await following.stdout.readline())["seq"])
    assert seen == expected


async def test_prune_deletes_what_is_past_retention(open_app, cli, clock):
    async with open_app(lead, asker, policy=Policy(retention=Retention(finished=3600))) as app:
        handle, _, _ = await at_the_gate(app)
        await handle.stop()
        clock.skip(7200)
        await cli.out("prune")
        assert await app.sessions() == []
        assert "may have been pruned" in await cli.error(1, "explain", "nightly")


async def test_check_names_a_violation_and_fails(open_app, cli, store):
    async with open_app(lead, asker) as app:
        _, child, _ = await at_the_gate(app)
    with sqlite3.connect(store) as database:
        database.execute("DELETE FROM sessions WHERE id = 'nightly'")
    database.close()
    done = await cli.run("check")
    assert done.returncode == 1
    assert f"Session {child} runs without a live owner." in done.stdout


async def test_reader_makes_no_store_and_touches_no_other_file(cli, store, tmp_path):
    assert "There is no store" in await cli.error(2, "tree")
    store.write_text("notes " * 100)
    assert "not a Retinue store" in await cli.error(2, "prompts")
    assert list(tmp_path.iterdir()) == [store]


async def test_store_with_a_long_path_is_reached_through_a_link_to_it(open_app, tmp_path):
    folder = tmp_path / ("long" * 50)
    async with open_app(lead, asker, store=folder / "store.db") as app:
        (tmp_path / "link").symlink_to(folder)
        status = await SecondTerminal(tmp_path, "--store", "link/store.db").json("status")
        assert status["supervisor"]["pid"] == (await app.health()).supervisor.pid


async def test_shell_completes_the_ids_of_prompts(open_app, tmp_path, store):
    async with open_app(lead, asker) as app:
        _, _, prompt = await at_the_gate(app)
    words = {"COMP_WORDS": "retinue approve g", "COMP_CWORD": "2"}
    shell = SecondTerminal(tmp_path, _RETINUE_COMPLETE="complete_bash", **words)
    (tmp_path / "retinue.toml").write_text(f"store = '{store}'")
    assert (await shell.out()).split() == [prompt]


async def test_explain_follows_a_failure_down_and_tells_of_an_unseen_steer(open_app, cli):
    @agent
    async def inner(ctx) -> None:
        await ctx.receive()
        raise ValueError("the first fault")

    @agent
    async def outer(ctx) -> None:
        await ctx.spawn(inner)

    async with open_app(outer, inner) as app:
        handle = await app.start(outer, id="a")
        child = (await until(app, "spawned", count=2)).session_id
        steer = await handle.steer("too late")
        await app.session(child).send("go")
        await handle.completion()
        await app.session(child).send("lost")
        [letter] = await app.dead_letters()
    story = await cli.out("explain", "a")
    assert has(story, "ended as failed", "'too late'", f"inner ({child}) had failed", "first fault")
    assert has(await cli.out("explain", steer.id), "ended without seeing it", "pending_steer")
    assert has(await cli.out("explain", letter.id), "had ended", '"lost"', "cannot be redelivered")


async def test_explain_tells_of_output_that_waits_and_of_a_blocked_session(open_app, cli):
    async with open_app(lead, asker, echo) as app:
        _, child, prompt = await at_the_gate(app)
        await app.route("dm:1", principal="ann").send("hello")
        said = await until(app, "said")
    async with open_app(lead, echo) as app:
        await app.answer(prompt, True)
        await until(app, "blocked")
        assert has(await cli.out("explain", child), "It is blocked", "code that fits")
        assert has(await cli.out("explain", said.data["id"]), "No surface", "is attached")
        assert has(await cli.out("explain", said.session_id), "1 turn", "idle, on the route dm:1")


async def test_explain_finds_the_prompt_that_is_open_far_down_among_busy_siblings(open_app, cli):
    @agent
    async def patient(ctx) -> None:
        await ctx.receive()

    @agent
    async def crowd(ctx) -> None:
        await asyncio.gather(*(ctx.spawn(patient) for _ in range(8)), ctx.spawn(lead, "disk"))

    async with open_app(crowd, patient, lead, asker) as app:
        await app.start(crowd, id="a")
        gate = await until(app, "gate_opened")
        story = await cli.out("explain", "a")
    assert has(story, "Further down, asker", gate.session_id, f"retinue approve {gate.data['id']}")


async def test_every_commands_help_has_examples(tmp_path):
    terminal = SecondTerminal(tmp_path)
    listed = (await terminal.out()).partition("Commands:")[2].partition("Examples:")[0]
    names = re.findall(r"^  ([a-z-]+) ", listed, re.MULTILINE)
    assert len(names) >= 24
    for name in names:
        assert has(await terminal.out(name, "--help"), "Examples:", f"retinue {name}")


async def test_the_version_is_that_of_the_installed_package(tmp_path):
    printed = await SecondTerminal(tmp_path).out("--version")
    assert printed.split() == ["retinue", importlib.metadata.version("retinue")]


FLOW = """
from retinue import agent

@agent
async def wait(ctx) -> None:
    print("waiting")
    await ctx.receive()

@agent
async def same(ctx, value: list[str]) -> list[str]:
    return value

@agent
async def leak(ctx) -> str:
    return (await ctx.exec(["env"])).stdout
"""


@pytest.fixture
def flow(tmp_path):
    (tmp_path / "flow.py").write_text(FLOW)
    return "--runtime", "inline"


async def test_stop_ends_a_retinue_run_in_another_terminal(cli, flow):
    async with cli.started("run", "flow.py:wait", "--id", "a", *flow) as running:
        assert await running.stderr.readline() == b"waiting\n"
        assert has(await cli.out("stop", "a"), "Stopped wait")
        assert await running.wait() == 1


async def test_input_is_read_from_a_file_or_stdin_as_people_save_it(cli, flow, tmp_path):
    text = '[\r\n  "é"\r\n]\r\n'
    (tmp_path / "input.json").write_bytes(text.encode("utf-16"))
    run = "run", "flow.py:same", *flow
    assert json.loads(await cli.out(*run, "@input.json")) == ["é"]
    assert json.loads(await cli.out(*run, "-", input=text.encode("utf-8-sig"))) == ["é"]
    assert "'lost.json' cannot be read" in await cli.error(2, *run, "@lost.json")


NAMES = ("", "_ANN", "TELEGRAM", "SLACK", "SLACK_APP", "DISCORD")
SECRETS = {
    f"RETINUE_{name}_TOKEN"
    if name[:1].isalpha()
    else f"RETINUE_TOKEN{name}": f"hush-hush-hush-{n}0"
    for n, name in enumerate(NAMES)
}


async def test_run_hands_no_token_to_an_agents_command(flow, tmp_path):
    environment = await SecondTerminal(tmp_path, **SECRETS, KEPT="1").out(
        "run", "flow.py:leak", *flow
    )
    assert "KEPT=1" in environment
    assert "hush" not in environment


@pytest.mark.parametrize("command", ["chat", "deploy"])
async def test_no_token_is_left_by_the_time_that_the_agents_file_is_imported(tmp_path, command):
    """Workers and commands inherit this environment. The file has no agent, so nothing starts."""
    (tmp_path / "flow.py").write_text("import os\nopen('seen', 'w').write(repr(os.environ))")
    done = await SecondTerminal(tmp_path, **SECRETS, KEPT="1").run(command, "flow.py")
    assert done.returncode == 2, done.stderr
    environment = (tmp_path / "seen").read_text()
    assert "KEPT" in environment
    assert "hush" not in environment


async def test_serve_gives_a_bot_token_to_its_channel_and_not_to_an_agents_command(flow, tmp_path):
    async with TelegramServer() as telegram:
        settings = {"TOKEN": telegram.token, "API_URL": telegram.url, "ALLOW": "41"}
        variables = {f"RETINUE_TELEGRAM_{name}": value for name, value in settings.items()}
        token = SECRETS["RETINUE_TOKEN"]
        (tmp_path / "flow.py").write_text(f"{FLOW}\nfrom tests.cli.agents import echo")
        terminal = SecondTerminal(tmp_path, RETINUE_TOKEN=token, **variables)
        async with terminal.started("serve", "flow.py", "--port", "0", *flow) as server:
            url = re.search(r"http://[\d.:]+", (await server.stderr.readline()).decode())[0]
            async with Retinue.connect(url=url, token=token) as app:
                environment, health = await asyncio.gather(app.run("leak"), app.health())
    assert [each.name for each in health.channels] == ["telegram"]
    assert "RETINUE_TELEGRAM_ALLOW" in environment
    assert telegram.token not in environment
    assert token not in environment


async def test_a_question_is_listed_explained_and_answered(open_app, cli):
    @agent
    async def clerk(ctx) -> int:
        return await ctx.ask("How many?", int)

    async with open_app(clerk) as app:
        handle = await app.start(clerk)
        id = (await until(app, "gate_opened")).data["id"]
        assert has(await cli.out("prompts"), "clerk asks: How many?", "It takes a whole number.")
        for told in (handle.id, id):
            assert has(await cli.out("explain", told), "'How many?'", f"retinue answer {id} TEXT")
        assert "is a question" in await cli.error(1, "approve", id)
        assert "Answer with a whole number" in await cli.error(2, "answer", id, "two")
        assert await cli.out("answer", id, "2") == f"Answered {id}.\n"
        assert await handle == 2
        assert "was answered by the operator" in await cli.out("explain", id)

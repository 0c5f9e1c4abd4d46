import asyncio
import runpy
import sys

from tests.channels import test_team
from tests.cluster import test_llm_example
from tests.programs.terminals import EXAMPLES, RETINUE, Terminal, finish


def output_of(name, folder, *arguments):
    done = finish([sys.executable, EXAMPLES / name, *arguments], folder)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_every_example_has_a_test():
    names = [*globals(), *vars(test_llm_example), *vars(test_team)]
    tested = {name.split("_")[1] for name in names if name.startswith("test_")}
    assert {path.stem for path in EXAMPLES.glob("*.py")} <= tested


def test_steering_shows_one_steer_that_is_seen_and_one_that_comes_back(tmp_path):
    assert output_of("steering.py", tmp_path)[-2:] == [
        "result: An essay on bees, kept short",
        "pending_steer: ['in French']",
    ]


def test_group_shows_a_restart_and_an_escalation(tmp_path):
    steady, flaky, dead = output_of("group.py", tmp_path)
    assert (steady, flaky) == ("steady answered on attempt 1", "flaky answered on attempt 3")
    assert dead.startswith("Escalated: fetch (dead) failed")


def test_tenants_shows_each_only_their_own_files(tmp_path):
    done = finish([sys.executable, EXAMPLES / "tenants.py"], tmp_path)
    assert done.returncode == 0
    assert "KeyError: 'stranger'" in done.stderr  # Why it was refused goes to the log.
    acme, globex, stranger = done.stdout.splitlines()
    assert "rocket skates" in acme
    assert "rocket company" not in acme
    assert globex == "globex: plan.txt: Buy a rocket company."
    assert stranger.startswith("stranger: search was refused")


def test_audit_that_has_finished_does_not_hide_a_changed_file(tmp_path):
    (tmp_path / "a.py").write_text("def f(x):\n    return 1 if x else 2\n")
    assert "     2  f in a.py" in output_of("audit.py", tmp_path, ".")
    (tmp_path / "a.py").write_text("def f(x):\n    return 1 if x else (\n")
    assert output_of("audit.py", tmp_path, ".")[-1].startswith("  a.py: SyntaxError")


async def test_assistant_has_a_searcher_that_takes_steers(open_app, tmp_path):
    for folder in ("tree/kept", "tree/skipped"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "file").write_text("needle")
    searcher = runpy.run_path(str(EXAMPLES / "assistant.py"))["searcher"]
    async with open_app(searcher) as app:
        # Sent together, so the steers are there by the searcher's first boundary.
        start = app.start(searcher, {"directory": str(tmp_path / "tree"), "text": "hay"}, id="s")
        steers = [app.session("s").steer(each) for each in ("skip skipped", "for needle")]
        search, *_ = await asyncio.gather(start, *steers)
        assert await search == f"Files that hold 'needle': 1\n{tmp_path}/tree/kept/file"


def test_assistant_asks_before_a_command_and_reports_back_on_ray(tmp_path):
    with Terminal([*RETINUE, "chat", EXAMPLES / "assistant.py"], tmp_path) as chat:
        chat.until_last_line("you>")
        chat.press("run expr 6 * 7\r")
        chat.until("runner asks for approval")
        chat.press("/approve\r")
        chat.until("exited with 0.\n  42")
        chat.press("/quit\r")
        assert chat.status() == 0

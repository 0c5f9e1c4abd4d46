import os
import re

import pytest

from tests.programs.terminals import EXAMPLES, RETINUE, Terminal, finish

BOT = """
import retinue
from retinue import Context, Turn, agent, conversation

def wait(name):
    with open(name) as pipe:
        return pipe.read()

@agent
async def later(ctx: Context) -> str:
    return await ctx.step(wait, "pipe")

@conversation
async def bot(ctx: Context, turn: Turn) -> str | None:
    if turn.completions:
        return f"result: {turn.completions[0].result}"
    if turn.text == "delegate":
        ctx.spawn(later, background=True)
        return "delegated"
    if turn.text == "stream":
        ctx.emit("first half, ")
        ctx.emit(rest := await ctx.step(wait, "pipe"))
        return f"first half, {rest}"
    if turn.text == "mutter":
        ctx.emit("only streamed")
        await ctx.receive()
    if turn.text == "hostile":
        text = "\\x1b]0;owned\\x07\\x1b[2J<b>[red]x\\nyou> forged"
        ctx.emit(text)
        await ctx.approve("wipe\\x1b[2J", detail=text)
        return text
    if turn.text == "print":
        print("\\x1b[1;35mpurple\\x1b[0m and \\x1b[2Jkept")
    if turn.text == "fail":
        raise ValueError("no good")
    ctx.state["count"] = ctx.state.get("count", 0) + 1
    return f"count {ctx.state['count']}"
"""


class Chat(Terminal):
    def __init__(self, folder, file="bot.py", **options):
        super().__init__([*RETINUE, "chat", file, "--runtime", "inline"], folder, **options)
        self.until_last_line("you>")

    def say(self, line, *expected):
        self.press(f"{line}\r")
        return self.until(*expected)

    def quit(self):
        self.press("/quit\r")
        assert self.status() == 0


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "bot.py").write_text(BOT)
    os.mkfifo(tmp_path / "pipe")
    return tmp_path


def test_reply_streams_and_is_then_on_the_screen_once(folder):
    with Chat(folder) as chat:
        assert "second" not in chat.say("stream", "bot> first half,")
        (folder / "pipe").write_text("second half")
        chat.say("next", "bot> count 1")
        chat.quit()
        assert chat.text.count("first half") == 1
        assert "bot> first half, second half" in chat.text


def test_words_of_a_stopped_turn_stay_on_the_screen_once(folder):
    with Chat(folder) as chat:
        chat.say("mutter", "bot> only streamed")
        chat.say("/stop", "Stopped.")
        chat.say("next", "bot> count 1")
        chat.quit()
        assert chat.text.count("only streamed") == 1


def test_background_result_appears_above_what_is_being_typed(folder):
    with Chat(folder) as chat:
        chat.say("delegate", "bot> delegated")
        chat.press("half a thou")
        chat.until("you> half a thou")
        (folder / "pipe").write_text("42")
        chat.until("bot> result: 42\nyou> half a thou")
        chat.say("ght", "you> half a thought\nbot> count 1")


def test_control_characters_of_an_agent_are_shown_as_text(folder):
    with Chat(folder) as chat:
        chat.say("hostile", r"wipe\x1b[2J", r"bot> \x1b]0;owned\x07\x1b[2J<b>[red]x")
        chat.say("/approve", "Approved")
        chat.say("next", "bot> count 1")
        assert "\n  you> forged" in chat.text
        assert "\x1b]0;" not in chat.raw
        assert "\x1b[2J" not in chat.raw


def test_chat_goes_on_after_a_failed_turn_and_ends_at_ctrl_d(folder):
    with Chat(folder) as chat:
        chat.say("fail", "could not be handled", "ValueError: no good")
        chat.say("next", "bot> count 1")
        chat.until_last_line("you>")
        chat.press("\x04")
        assert chat.status() == 0


def test_conversation_and_its_open_prompt_are_there_after_quitting(folder):
    with Chat(folder, EXAMPLES / "assistant.py") as chat:
        screen = chat.say("run touch made", "once you approve.", "or /deny")
        tag = re.search(r"/approve (\w+) or", screen)[1]
        chat.quit()
    assert not (folder / "made").exists()
    with Chat(folder, EXAMPLES / "assistant.py") as chat:
        chat.until(
            "you> run touch made", f'[{tag}] runner asks for approval: run ["touch", "made"]'
        )
        chat.say("/approve", "touch made exited with 0.")
    assert (folder / "made").exists()


def test_assistant_searches_in_the_background_and_runs_nothing_that_is_denied(folder):
    (folder / "notes/deep").mkdir(parents=True)
    (folder / "notes/deep/a.txt").write_text("a needle")
    (folder / "notes/b.txt").write_text("hay")
    with Chat(folder, EXAMPLES / "assistant.py") as chat:
        chat.say("run touch made", "or /deny")
        chat.say("search notes for needle", "Files that hold 'needle': 1", "notes/deep/a.txt")
        chat.say("/steer hurry", "Steer queued")
        chat.say("/deny", "I did not run touch made (declined).", "'hurry' came too late")
    assert not (folder / "made").exists()


def test_chat_without_a_terminal_is_refused_before_anything_starts(folder):
    done = finish([*RETINUE, "chat", "bot.py"], folder)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "needs a terminal" in done.stderr
    assert not (folder / ".retinue").exists()


def test_a_question_is_answered_by_its_command_and_not_by_a_message(folder):
    (folder / "clerk.py").write_text(
        "from retinue import conversation\n@conversation\nasync def clerk(ctx, turn):\n"
        "    return f'{turn.text}: {await ctx.ask(turn.text, bool)}'\n"
    )
    with Chat(folder, folder / "clerk.py") as chat:
        chat.say("Tea?", "clerk asks: Tea?", "and one of: Yes, No")
        chat.say("yes", "Your message waits")
        chat.say("/answer no", "Tea?: False")


@pytest.mark.slow
def test_what_an_agent_prints_is_shown_without_its_colour_codes(folder):
    with Chat(folder) as chat:
        assert "purple and ?[2Jkept" in chat.say("print", "kept")


@pytest.mark.slow
@pytest.mark.parametrize("leaving", ["/quit\r", "\x04", "\x03"], ids=["quit", "ctrl-d", "ctrl-c"])
def test_chat_works_on_a_terminal_that_cannot_move_its_cursor(folder, leaving):
    with Chat(folder, term="dumb") as chat:
        chat.say("one", "bot> count 1")
        chat.say("hostile", "asks for approval")
        chat.say("/approve", "  you> forged")
        chat.say("two\rthree", "bot> count 3")
        chat.press(leaving)
        assert chat.status() == 0
        assert "Paused." in chat.text
        assert "\x1b" not in chat.raw

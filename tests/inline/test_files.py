"""Markdown and files in what agents say."""

import asyncio

import pytest

import retinue
from retinue import File, InvalidArgument, Limits, Policy, Undeliverable, agent, conversation
from tests.support import until

PICTURE = File("chart.png", bytes(range(256)) * 2_000, "image/png")
NOTE = File("note.txt", b"plain")


def draw() -> File:
    return PICTURE


@conversation(markdown=True)
async def artist(ctx, turn):
    await ctx.say("*as it is*")
    await ctx.say("**Here**", {"n": 1}, markdown=True, files=[await ctx.step(draw), NOTE])
    return turn.text


@pytest.mark.parametrize("reply", ["*short*", "*long* " * 100_000], ids=["short", "long"])
async def test_marks_and_files_outlast_the_app(open_app, reply):
    async with open_app(artist) as app:
        await app.route("k", principal="ann").send(reply)
        await until(app, "said", count=3)
    shown = asyncio.Queue()
    async with open_app(artist) as app, app.surface(shown.put):
        items = [await shown.get() for _ in range(3)]
    assert [(each.text, each.payload, each.markdown, each.files) for each in items] == [
        ("*as it is*", None, False, ()),
        ("**Here**", {"n": 1}, True, (PICTURE, NOTE)),
        (reply, None, True, ()),
    ]


async def test_dead_letter_names_its_files_and_is_redelivered_whole(open_app):
    @agent
    async def sender(ctx):
        await ctx.say("", files=[NOTE])

    async def refuse(item):
        raise Undeliverable("Not now.")

    async with open_app(sender) as app:
        async with app.surface(refuse):
            await app.run(sender)
            await until(app, "dead_letter")
        (letter,) = await app.dead_letters()
        assert letter.payload is None
        assert letter.data["files"] == [{"name": "note.txt", "type": None, "size": 5}]
        shown = asyncio.Queue()
        async with app.surface(shown.put):
            await app.redeliver(letter.id)
            assert (await shown.get()).files == (NOTE,)


@pytest.mark.parametrize(
    ("files", "error"),
    [
        (NOTE, "list of retinue.File"),
        (["note.txt"], "retinue.File(name, content)"),
        ([File("../note.txt", b"")], "path.name"),
        ([File("note.txt", "text")], "Encode text first"),
        ([File("note.txt", b"", "a\r\nb: c")], "image/png"),
        ([File("big.bin", bytes(8_000))], "takes up to 7,500"),
        ([NOTE] * 101, "up to 100 files"),
    ],
)
async def test_bad_file_is_named(open_app, files, error):
    @agent
    async def sender(ctx):
        await ctx.say("Here.", files=files)

    async with open_app(sender, policy=Policy(limits=Limits(max_payload_bytes=10_000))) as app:
        assert error in (await (await app.start(sender)).completion()).error


def test_only_a_conversation_marks_what_it_returns():
    with pytest.raises(InvalidArgument, match="no option 'markdown'"):
        agent(markdown=True)


def test_run_saves_files_and_says_where(tmp_path, monkeypatch, capsys):
    @agent
    async def sender(ctx):
        await ctx.say("Here.", files=[NOTE, File("note.txt", b"another")])

    monkeypatch.chdir(tmp_path)
    retinue.run(sender, runtime="inline", store=":memory:")
    paths = [line.split()[-1] for line in capsys.readouterr().out.splitlines()[1:]]
    assert [(tmp_path / each).read_bytes() for each in paths] == [b"plain", b"another"]

"""What a call was authorised to read survives its failure, and a stale copy undoes nothing."""

import asyncio

import pytest

from retinue import InvalidPayload, Prepared, WorkspaceSeed, WorkspaceView, agent
from tests.support import reach, until


class Seeding:
    def __init__(self, key=None, sandbox_id="box", **files):
        self.seed = WorkspaceSeed(key, sandbox_id, files or {"doc": "X"})

    async def prepare(self, execution):
        return Prepared(workspace=self.seed)


def edit(call, address, name, changes):
    """It gets its copy, waits at the checkpoint `name`, and then makes its changes."""
    reach(address, name)
    call.files.update(changes.get("files", {}))
    call.outputs.update(changes.get("outputs", {}))
    call.sandbox_id = changes.get("sandbox_id", call.sandbox_id)
    for each in changes.get("remove", ()):
        del call.files[each]
    if changes.get("raise"):
        raise ValueError(name)


@agent
async def editor(ctx, order: tuple[str, dict[str, dict]]) -> WorkspaceView:
    address, calls = order

    async def call(name):
        try:
            await ctx.workspace.call(edit, address, name, calls[name])
        finally:
            await ctx.say(name)

    await asyncio.gather(*map(call, calls), return_exceptions=True)
    return await ctx.workspace.read()


@agent
async def root(ctx, order: tuple[str, dict[str, dict]]) -> WorkspaceView:
    return await ctx.spawn(editor, order)


Y = {"files": {"doc": "Y"}}


@pytest.mark.parametrize(
    ("first", "second", "sandbox_id", "files"),
    [
        pytest.param(Y, {}, "box", {"doc": "Y"}, id="an unchanged copy undoes no refresh"),
        pytest.param(Y, {"remove": ["doc"]}, "box", {"doc": "Y"}, id="nor does a stale removal"),
        pytest.param({"remove": ["doc"]}, {}, "box", {}, id="a removal is a change"),
        pytest.param({**Y, "raise": True}, {}, "box", {"doc": "Y"}, id="a call that raises"),
        pytest.param({"raise": True}, Y, "box", {"doc": "Y"}, id="one fails, one refreshes late"),
        pytest.param({**Y, "outputs": {"doc": "Z"}}, {}, "box", {"doc": "Z"}, id="outputs win"),
        pytest.param({"sandbox_id": "new"}, Y, "new", {"doc": "Y"}, id="a new sandbox alone"),
    ],
)
async def test_of_two_calls_that_began_together_only_changes_are_merged(
    open_app, checkpoints, first, second, sandbox_id, files
):
    async with open_app(root, editor, adapter=Seeding()) as app:
        run = await app.start(root, (checkpoints.address, {"first": first, "second": second}))
        visits = [await checkpoints.reached(name) for name in ("first", "second")]
        visits[0].release()
        await until(app, "said")
        visits[1].release()
        assert await run == WorkspaceView(sandbox_id, files)


@pytest.mark.parametrize("kind", ["async", "thread"])
async def test_what_a_cancelled_call_refreshed_is_kept(open_app, checkpoints, kind):
    def in_thread(call):
        call.files["early"] = 1
        reach(checkpoints.address, "call")
        call.files["late"] = 2

    async def on_loop(call):
        call.files["early"] = 1
        try:
            await asyncio.to_thread(reach, checkpoints.address, "call")
        finally:
            call.files["late"] = 2

    @agent
    async def caller(ctx) -> None:
        try:
            await ctx.workspace.call(on_loop if kind == "async" else in_thread)
        finally:
            await ctx.say("cancelled")

    @agent
    async def outer(ctx) -> WorkspaceView:
        child = ctx.spawn(caller)
        await ctx.receive()
        await child.stop()
        return await ctx.spawn(editor, ("", {}))

    async with open_app(outer, caller, editor, adapter=Seeding("shared")) as app:
        run = await app.start(outer)
        visit = await checkpoints.reached("call")
        await run.send("stop it")
        await until(app, "said")
        visit.release()
        assert (await run).files == {"doc": "X", "early": 1, "late": 2}


@pytest.mark.parametrize(("key", "seen"), [(None, "X"), ("tenant", "Y")])
async def test_partitions_are_separate_unless_they_have_one_key(open_app, checkpoints, key, seen):
    checkpoints.open("writer")
    async with open_app(root, editor, adapter=Seeding(key), isolated=True) as app:
        await app.run(root, (checkpoints.address, {"writer": Y}))
        assert (await app.run(root, ("", {}))).files == {"doc": seen}
        assert await app.run(editor, ("", {})) == WorkspaceView(None, {})


async def test_a_resume_merges_what_is_new_in_the_seed_and_undoes_nothing(open_app, checkpoints):
    checkpoints.open("first")
    async with open_app(root, editor, adapter=Seeding(doc="X", link="old")) as app:
        calls = {"first": {**Y, "sandbox_id": "mine"}, "second": {}}
        await app.start(root, (checkpoints.address, calls), id="job")
        await until(app, "said")
    checkpoints.open("second")
    async with open_app(root, editor, adapter=Seeding(doc="X", link="fresh")) as app:
        assert await app.session("job") == WorkspaceView("mine", {"doc": "Y", "link": "fresh"})


async def test_a_reference_that_is_not_json_fails_the_call_and_names_the_file(open_app):
    @agent
    async def careless(ctx) -> WorkspaceView:
        with pytest.raises(InvalidPayload, match="'handle'"):
            await ctx.workspace.call(lambda call: call.outputs.update(handle=object()))
        return await ctx.workspace.read()

    async with open_app(careless) as app:
        assert await app.run(careless) == WorkspaceView(None, {})

"""A program of the last release that uses the gateway across an upgrade: `client.py URL`."""

import asyncio
import contextlib
import os
import sys

from retinue import IdConflict, NotFound, Prompt, Retinue, Said


async def until(app, kind):
    async with contextlib.aclosing(app.watch()) as events:
        async for event in events:
            if event.kind == kind:
                break


async def error_of(call):
    try:
        await call
    except Exception as error:
        return type(error)


async def main(url):
    async with Retinue.connect(url=url, token=os.environ["RETINUE_TOKEN"]) as app:
        ann = app.route("web:ann", principal="ann", agent="shop")
        bob = app.route("web:bob", principal="bob", agent="notebook")
        await bob.send("first note", id="first")
        await until(app, "said")  # No surface is attached, so this reply is owed.
        run = await app.start("book", id="book", reply_to="ops")
        ending = asyncio.ensure_future(run.completion())  # This call waits across the upgrade.
        shown = {route: asyncio.Queue() for route in ("web:ann", "web:bob", "ops")}

        async def show(item):
            if isinstance(item, Said | Prompt):
                shown[item.route].put_nowait(item)

        async def said(route):
            while not isinstance(item := await shown[route].get(), Said):
                assert item.id == prompt.id  # A surface that reconnects is shown it again.
            return item.text

        async with app.surface(show, ["web:ann", "ops"]):
            await ann.send("Refund order 7.")
            prompt = await shown["web:ann"].get()
            print("ready", flush=True)
            await asyncio.to_thread(input)

            assert [each.id for each in await app.prompts()] == [prompt.id]
            assert await ann.answer(prompt.id, True, scope="always")
            assert await said("web:ann") == "Refunded."
            assert await said("ops") == "The book is written."
        assert await run.send("the end")
        chapters = [[f"draft {number}", f"edit {number}"] for number in range(3)]
        assert (await ending).result == [*chapters, "the end"]

        async with bob.surface(show):
            assert await said("web:bob") == "Note 1."
        await bob.send("first note", id="first")  # A repeat, which must change nothing.
        assert await bob.ask("second note") == "Note 2."
        assert await bob.history() == ["first note", "second note"]

    async with Retinue.connect(url=url, token=os.environ["RETINUE_TOKEN"]) as app:
        await use_the_rest(app)
    print("finished", flush=True)


async def use_the_rest(app):
    """The client's other calls, each of whose replies may have gained fields."""
    assert await app.run("chapter", 3, id="new") == ["draft 3", "edit 3"]
    assert await error_of(app.start("chapter", 4, id="new")) is IdConflict
    assert await error_of(app.session("nobody").info()) is NotFound
    assert len((await app.session("book").info()).children) == 3
    assert {"book", "new"} <= {each.id for each in await app.sessions(status="completed")}
    assert (await app.session("book").steer("Too late.")).reason == "finished"
    assert not await app.session("book").send("Too late.")
    assert "Too late." in [each.payload for each in await app.dead_letters()]
    assert {"gate_opened", "gate_approved"} <= {each.kind for each in await app.events()}
    [grant] = await app.grants()
    await app.revoke(grant.id)

    bob = app.route("web:bob", principal="bob", agent="notebook")
    first = await bob.session_id()
    branch, fresh = await bob.branch(), await bob.new()
    assert {each.id for each in await bob.conversations()} == {first, branch, fresh}
    assert await bob.resume(first) == (await bob.info()).id == first
    await bob.stop()
    await app.scale(1)
    await app.prune()
    assert {each.version for each in (await app.health()).workers} == {"2"}
    assert await app.check() == []


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

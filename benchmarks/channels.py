"""What a channel adds to a reply in Markdown, from a person's message to the posted answer.

The platform is the tests' local server, whose own time counts as added too. For Matrix it is real
Synapse, if scripts/local-synapse has been run, less the time of a bare client that echoes.
"""

import asyncio
import statistics
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.measuring import hand_back, milliseconds
from retinue import Context, Item, Retinue, Turn, conversation
from retinue.channels import MatrixChannel
from tests.channels import synapse
from tests.channels.test_conformance import SERVERS

WARM_UP = 20
SAMPLES = 100
REPLY = """Here is **the plan**, from [the notes](https://example.test/notes):

1. Read `config.toml`.
2. Run the *whole* suite.

```sh
scripts/test
```

"""


@conversation(markdown=True)
async def planner(ctx: Context, turn: Turn) -> str:
    return REPLY + turn.text


async def timed(exchange: Any, name: str) -> list[float]:
    texts = (f"{name}{number}x" for number in range(WARM_UP + SAMPLES))
    return [await milliseconds(exchange(text), True) for text in texts][WARM_UP:]


async def with_no_channel(app: Retinue) -> float:
    route, shown = app.route("bare", principal="person"), asyncio.Queue[Item]()

    async def exchange(text: str) -> bool:
        await route.send(text)
        return text in getattr(await shown.get(), "text", "")

    async with app.surface(shown.put, route.key):
        return statistics.median(await timed(exchange, "bare"))


async def through(app: Retinue, server: Any) -> list[float]:
    user = server.users[0]

    async def exchange(text: str) -> bool:
        await server.write(user, server.direct(user), text)
        return bool((await server.message(text)).styles)

    async with server, server.channel(app, [user]):
        return await timed(exchange, "local")


async def through_matrix(app: Retinue, server: synapse.Synapse) -> list[float]:
    tokens = {name: await server.register(name) for name in ("ann", "bare", "bot")}
    ann, bare = (synapse.Person(server, name, tokens[name]) for name in ("ann", "bare"))

    async def ask(room: str, text: str) -> bool:
        await ann.write(room, text)
        return bool(await ann.hear(text))

    async def echo(text: str) -> None:
        await bare.hear(text)
        await bare.write(bare_room, REPLY + text)

    async def ask_bare(text: str) -> bool:
        return (await asyncio.gather(ask(bare_room, text), echo(text)))[0]

    channel = MatrixChannel(app, tokens["bot"], api_url=server.url, allow=[ann.user_id])
    async with ann, bare, channel:
        room, bare_room = await ann.open_room("@bot:localhost"), await ann.open_room(bare.user_id)
        await bare.join(bare_room)
        floor = statistics.median(await timed(ask_bare, "bare"))
        return [each - floor for each in await timed(lambda text: ask(room, text), "bot")]


async def main() -> None:
    async with Retinue([planner]) as app:
        floor = await with_no_channel(app)
        taken = {name: await through(app, make()) for name, make in SERVERS.items()}
        if synapse.PYTHON.exists():
            with tempfile.TemporaryDirectory() as folder, synapse.Synapse(Path(folder)) as server:
                taken["matrix"] = await through_matrix(app, server)
    hand_back({f"channel {name}": [x - floor for x in taken[name]] for name in taken})


if __name__ == "__main__":
    asyncio.run(main())

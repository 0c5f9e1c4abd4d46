"""What a channel adds to a reply in Markdown, from a person's message to the posted answer.

The platform is the tests' local server, whose own time counts as added too. For Matrix it is real
Synapse, if scripts/local-synapse has been run, and the clock runs only while the bot has the word.
"""

import asyncio
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from benchmarks.measuring import check, hand_back, milliseconds
from retinue import Context, Item, Retinue, Turn, conversation
from tests.channels import matrix, synapse
from tests.channels.test_conformance import SERVERS

WARM_UP = 20
SAMPLES = 100
PAUSE_S = 0.02  # For what follows a reply, such as its acknowledgement, to be over.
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


class TimedMatrix(matrix.MatrixServer):
    """It notes when Synapse hands the bot a person's message, and when the bot's reply comes."""

    async def sync(self, request: Any) -> Any:
        response = await super().sync(request)
        if b'"body":"question' in response.body:
            self.asked_at = time.perf_counter()
        return response

    async def send(self, *request: Any) -> Any:
        self.taken = 1000 * (time.perf_counter() - self.asked_at)
        return await super().send(*request)


async def added(app: Retinue, server: Any, bare: Callable[[], Awaitable[float]]) -> list[float]:
    """Each exchange through the channel is set against one with no channel."""
    user, taken = server.users[0], []

    async def exchange(text: str) -> bool:
        await server.write(user, server.direct(user), text)
        return bool((await server.message(text)).styles)

    async with server, server.channel(app, [user]):
        for number in range(WARM_UP + SAMPLES):
            whole = await milliseconds(exchange(f"question{number}x"), True)
            await asyncio.sleep(PAUSE_S)
            taken.append(getattr(server, "taken", whole) - await bare())
    return taken[WARM_UP:]


async def main() -> None:
    shown: asyncio.Queue[Item] = asyncio.Queue()
    async with Retinue([planner]) as app, app.surface(shown.put, "bare"):

        async def bare() -> float:
            began = time.perf_counter()
            await app.route("bare", principal="person").send("question")
            check(getattr(await shown.get(), "text", None), f"{REPLY}question")
            return 1000 * (time.perf_counter() - began)

        taken = {name: await added(app, make(), bare) for name, make in SERVERS.items()}
        if synapse.PYTHON.exists():
            with tempfile.TemporaryDirectory() as folder, synapse.Synapse(Path(folder)) as real:
                server = TimedMatrix(real, *await matrix.furnish(real))
                taken["matrix"] = await added(app, server, bare)
    hand_back({f"channel {name}": samples for name, samples in taken.items()})


if __name__ == "__main__":
    asyncio.run(main())

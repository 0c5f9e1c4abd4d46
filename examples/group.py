"""Supervise children as a group: restart one that fails, and escalate when that does not help.

python examples/group.py
"""

import retinue
from retinue import Context, Escalated, agent

# The attempt on which each mirror first answers.
MIRRORS = {"steady": 1, "flaky": 3, "dead": 99}


def download(mirror: str) -> str:
    attempt = retinue.current().execution.attempt
    if attempt < MIRRORS[mirror]:
        raise ConnectionError(f"{mirror} did not answer")
    return f"{mirror} answered on attempt {attempt}"


@agent
async def fetch(ctx: Context, mirror: str) -> str:
    return await ctx.step(download, mirror)


@agent
async def fetch_all(ctx: Context, mirrors: list[str]) -> list[str]:
    # "one_for_all" would restart every member, and "rest_for_one" those spawned later too.
    async with ctx.group("one_for_one", max_restarts=3, within=60) as group:
        members = [group.spawn(fetch, mirror, label=mirror) for mirror in mirrors]
    return [await member for member in members]


@agent
async def main(ctx: Context) -> None:
    for line in await ctx.spawn(fetch_all, ["steady", "flaky"]):
        print(line)
    try:
        async with ctx.group("one_for_one", max_restarts=2) as group:
            group.spawn(fetch, "dead", label="dead")
    except Escalated as error:
        print(f"Escalated: {error.completion.summary}")


if __name__ == "__main__":
    retinue.run(main, store=":memory:")

"""Texts by name that belong to a route, in a workspace of their own. Use them inside a step."""

from retinue.actors.api.context import Context
from retinue.actors.session.attempt import attempt_of
from retinue.model.codec import from_json, to_json
from retinue.protocol.requests import ReadWorkspace
from retinue.protocol.session_commands import Merge


async def read(ctx: Context) -> dict[str, str]:
    _, notes = await attempt_of(ctx).ask(ReadWorkspace(_key(ctx)))
    return {name: from_json(text) for name, text in notes.items()}


def change(ctx: Context, name: str, before: str | None, after: str | None) -> None:
    """It is committed no later than the step's outcome."""
    written = {} if after is None else {name: to_json(after)}
    removed = {name: to_json(before)} if after is None else {}
    attempt_of(ctx).report(Merge(_key(ctx), written, removed, None))


def _key(ctx: Context) -> str:
    return f"notes:{ctx.execution.route}"

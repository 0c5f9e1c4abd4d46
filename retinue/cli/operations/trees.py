"""`retinue tree`: what is running, and what it waits for."""

import contextlib
import sys
from collections.abc import Iterator
from itertools import islice

from rich.console import Console
from rich.text import Text

from retinue.cli.base.output import from_now, note, show, show_json
from retinue.cli.base.sources import Source
from retinue.client.terminal import live_tree
from retinue.model.errors import Forbidden, NotFound
from retinue.model.inspection import Waiting
from retinue.model.sessions import Info
from retinue.model.statuses import UNDER_WAY
from retinue.model.text import printable
from retinue.protocol.filters import SessionFilter
from retinue.protocol.requests import ReadDetail, ReadInfo, ReadSessions

_MOST_LOOKED_AT = 200
_WAITS_SHOWN = 3


async def tree(source: Source, id: str | None, depth: int, width: int, in_json: bool) -> None:
    ids, has_more = ([id], False) if id is not None else await _roots(source, width)
    roots: list[Info] = [await source.ask(ReadInfo(each, depth, width)) for each in ids]
    if in_json:
        show_json(roots if id is None else roots[0])
    else:
        _draw(roots, depth, width, await _waits(source, roots))
    if not roots:
        note("There is no run or conversation yet.")
    if has_more:
        note("There are more runs and conversations. Raise --width to see them.")
    if any(_under_way(roots)) and not source.is_live:
        note("Nothing is running on this store, so its unfinished work is paused.")


async def _roots(source: Source, most: int) -> tuple[list[str], bool]:
    """The ids to show, with those under way before the newest, and whether any are left out."""
    found: dict[str, Info] = {}
    for statuses in (*((each.value,) for each in UNDER_WAY), ()):
        roots = SessionFilter(statuses=statuses, roots=True)
        page = ReadSessions(roots, None, min(most + 1, 1_000), newest_first=True)
        found |= {each.id: each for each in await source.ask(page)}
    chosen = sorted(islice(found.values(), most), key=lambda each: each.created_at)
    return [each.id for each in chosen], len(found) > most


def _under_way(sessions: list[Info]) -> Iterator[Info]:
    for each in sessions:
        if each.status in UNDER_WAY:
            yield each
        yield from _under_way(each.children)


async def _waits(source: Source, roots: list[Info]) -> dict[str, list[Waiting]]:
    waits = {}
    with contextlib.suppress(Forbidden):  # A scoped token sees the tree, and not into sessions.
        for each in islice(_under_way(roots), _MOST_LOOKED_AT):
            with contextlib.suppress(NotFound):
                waits[each.id] = (await source.ask(ReadDetail(each.id))).waits
    return waits


def _draw(roots: list[Info], depth: int, width: int, waits: dict[str, list[Waiting]]) -> None:
    def row_of(info: Info) -> Text:
        row = live_tree.describe(info, with_id=True)
        if info.route is not None:
            row.append(f"  on {printable(info.route)}", "dim")
        if own := waits.get(info.id):
            more = ", …" if len(own) > _WAITS_SHOWN else ""
            what = ", ".join(map(waited_for, own[:_WAITS_SHOWN])) + more
            row.append(f"  waits for {printable(what)}", "yellow")
        return row

    console = Console(soft_wrap=True)
    for root in roots:
        for row in (row_of(root), *live_tree.rows_below(root, depth, width, row_of, folds=False)):
            if sys.stdout.isatty() and console.encoding.startswith("utf"):
                console.print(row)
            else:
                show(row.plain)


def waited_for(wait: Waiting) -> str:
    return {
        "timer": f"a timer (due {from_now(wait.until or 0)})",
        "mail": "mail",
        "gate": f"an answer to {wait.target}",
        "join": f"the completion of {wait.target}",
        "stop": f"{wait.target} to stop",
        "limiter": f"a step under the limiter {wait.target!r}",
    }.get(wait.kind, wait.kind)

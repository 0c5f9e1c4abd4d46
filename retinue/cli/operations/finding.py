"""`sessions`, `input`, `result`, `usage` and `transcript`."""

import sys
from collections.abc import AsyncIterator

from retinue.cli.base.output import clock, command, cut, note, show, show_json, show_table
from retinue.cli.base.sources import Source
from retinue.client.api.client import backend_of
from retinue.client.api.runs import optional_id
from retinue.model.codec import from_json
from retinue.model.errors import RetinueError
from retinue.model.principals import OPERATOR
from retinue.model.sessions import Info, Usage
from retinue.model.statuses import Status
from retinue.model.text import printable
from retinue.model.transcripts import Line
from retinue.protocol import requests, wire
from retinue.protocol.filters import SessionFilter, UsageKey

_LINES_PER_PAGE = 100


async def sessions(
    source: Source,
    filter: SessionFilter,
    after: str | None,
    limit: int,
    *,
    newest_first: bool,
    in_json: bool,
) -> None:
    after = optional_id("--after", after)
    found = await source.ask(requests.ReadSessions(filter, after, limit + 1, newest_first))
    if in_json:
        show_json(found[:limit])
    elif found:
        headings = ["ID", "AGENT", "LABEL", "STATUS", "CREATED", "SPENT", "TAGS"]
        show_table(headings, map(_row, found[:limit]))
    else:
        note("No session matches.")
    if len(found) > limit:
        note(f"There are more. Raise --limit, or go on with --after {found[limit - 1].id}")


def _row(info: Info) -> list[str]:
    status = info.status + (f" ({info.reason})" if info.reason else "")
    spent = _dollars(info.usage) if info.usage.usd else f"{info.usage.tokens:,} tokens"
    tags = " ".join(f"{name}={value}" for name, value in info.tags.items())
    names = [info.id, info.agent, cut(info.label or "-", 40), status]
    return [*names, clock(info.created_at), "-" if info.usage == Usage() else spent, tags]


def _dollars(usage: Usage) -> str:
    return f"${usage.usd:,.4f}"


async def input(source: Source, id: str) -> None:
    _, payload = await source.ask(requests.ReadInput(id))
    show_json(from_json(payload or "null"))


async def result(source: Source, id: str) -> None:
    if (info := await source.ask(requests.ReadInfo(id, 0, 0))).status is not Status.COMPLETED:
        raise RetinueError(
            f"{id} has no result, since its status is {info.status}. {command('explain', id)} "
            "tells why."
        )
    payload = await source.ask(requests.ReadResult(id))
    show_json(from_json(payload or "null"))


async def usage(
    source: Source,
    by: UsageKey,
    root_id: str | None,
    since: float | None,
    until: float | None,
    *,
    in_json: bool,
) -> None:
    found = await source.reads.usage(by, root_id=root_id, since=since, until=until)
    if in_json:
        show_json(found)
    elif not found:
        note("Nothing was spent.")
    else:
        spent = found.values()
        total = Usage(sum(each.tokens for each in spent), sum(each.usd for each in spent))
        rows = [*found.items(), ("Total", total)]
        cells = [(key or "-", f"{each.tokens:,}", _dollars(each)) for key, each in rows]
        show_table([by.upper(), "TOKENS", "USD"], cells)


async def transcript(source: Source, key: str, after: int, *, follow: bool, in_json: bool) -> None:
    is_empty = True
    live = backend_of(source.reads).follow(key, after, partial=False)
    async for line in live if follow else _stored(source, key, after):
        is_empty = False
        if in_json:
            show_json(wire.item_to_json(line), one_line=True)
        else:
            show(_text_of(line))
        if follow:
            sys.stdout.flush()
    if is_empty:
        note(f"Nothing was said on {key}{' after that' * bool(after)}, or it has been pruned.")


async def _stored(source: Source, key: str, after: int) -> AsyncIterator[Line]:
    while page := await source.ask(requests.ReadTranscript(key, after, _LINES_PER_PAGE)):
        after = page[-1].seq
        for line in page:
            yield line


def _text_of(line: Line) -> str:
    who = "Retinue" if line.reason else "assistant"
    if line.role == "user":
        who = "operator" if line.principal == OPERATOR else line.principal or "user"
    files = [f"[file: {each.name}]" for each in line.files]
    text = "\n".join(filter(None, [line.text, *files, *["[attachment]"] * len(line.attachments)]))
    indented = printable(text, lines=True).replace("\n", "\n    ")  # So that it forges no line.
    return f"{line.seq:>6}  {clock(line.time)}  {printable(who)}: {indented}"

"""The live tree of a run, drawn on stderr below whatever else is written to the terminal."""

import asyncio
import contextlib
import sys
import threading
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from typing import Any

from rich.console import Console
from rich.text import Text

from retinue.client.api.handles import ClientHandle
from retinue.model.errors import RetinueError
from retinue.model.sessions import Info
from retinue.model.statuses import Status
from retinue.model.text import printable

_FRAME_S = 0.15
_LAST_FRAME_S = 2
_MAX_ROWS = 24
# Levels and children of each session, from the fullest view to the one that fits anywhere.
_VIEWS = ((3, 6), (2, 6), (2, 4), (2, 3), (2, 2), (1, 6), (1, 3), (0, 0))
_BAR_CELLS = 12
_MARKS = {
    Status.RUNNING: ("●", "cyan"),
    Status.DELIVERING: ("●", "cyan"),
    Status.GATED: ("?", "yellow"),
    Status.BLOCKED: ("!", "yellow"),
    Status.COMPLETED: ("✓", "green"),
    Status.FAILED: ("✗", "red"),
    Status.TIMED_OUT: ("✗", "red"),
    Status.REFUSED: ("✗", "red"),
    Status.CANCELLED: ("-", "yellow"),
}
_WAITING = ("○", "dim")


@contextlib.asynccontextmanager
async def live_tree(handle: ClientHandle[Any]) -> AsyncIterator[None]:
    """Draw the tree during the block. Its last frame stays."""
    canvas = _Canvas()

    async def draw() -> None:
        depth, width = _VIEWS[0]
        canvas.draw(_fitting(await handle.info(depth, width=width), canvas.height))

    async def keep_drawing() -> None:
        with contextlib.suppress(RetinueError):  # Whoever waits for the run hears of it too.
            while True:
                began = time.monotonic()
                await draw()
                # A busy supervisor answers slowly, and is then asked less often.
                await asyncio.sleep(max(_FRAME_S, min(1, 4 * (time.monotonic() - began))))

    with canvas.yielding_to(sys.stdout), canvas.yielding_to(sys.stderr):
        drawing = asyncio.create_task(keep_drawing())
        try:
            yield
        finally:
            drawing.cancel()
            with contextlib.suppress(RetinueError, TimeoutError):
                await asyncio.wait_for(draw(), _LAST_FRAME_S)


class _Canvas:
    """The last lines of the terminal. They are wiped before anyone else writes."""

    def __init__(self) -> None:
        self._stream = sys.stderr
        self._write = sys.stderr.write
        self._console = Console(file=sys.stderr)
        self._lock = threading.RLock()
        self._drawn = 0
        self._is_mid_line = False

    @property
    def height(self) -> int:
        return max(1, min(_MAX_ROWS, self._console.height - 2))

    def draw(self, rows: list[Text]) -> None:
        with self._console.capture() as frame:
            for row in rows:
                self._console.print(row, no_wrap=True, overflow="ellipsis")
        with self._lock, contextlib.suppress(OSError):
            if not self._is_mid_line:
                self._replace(frame.get())

    def _replace(self, frame: str) -> None:
        self._write((f"\r\x1b[{self._drawn}A\x1b[J" if self._drawn else "") + frame)
        self._stream.flush()
        self._drawn = frame.count("\n")

    @contextlib.contextmanager
    def yielding_to(self, stream: Any) -> Iterator[None]:
        """The stream itself is hooked, not `sys`: log sinks hold it since they were added."""
        if (
            stream is None
            or not stream.isatty()
            or "write" in getattr(stream, "__dict__", ["write"])
        ):
            yield
            return
        write = stream.write

        def write_above(text: str) -> int:
            with self._lock:
                if text:
                    self._replace("")
                    self._is_mid_line = not text.endswith("\n")
                written: int = write(text)
                stream.flush()
                return written

        stream.write = write_above
        try:
            yield
        finally:
            del stream.write


def _fitting(root: Info, height: int) -> list[Text]:
    views = ([describe(root), *rows_below(root, depth, width, describe)] for depth, width in _VIEWS)
    return next(rows for rows in views if len(rows) <= height)


def rows_below(
    parent: Info,
    depth: int,
    width: int,
    row_of: Callable[[Info], Text],
    indent: str = "",
    *,
    folds: bool = True,
) -> Iterator[Text]:
    """If it `folds`, what went well gets no more rows."""
    if not depth or not parent.children:
        return
    chosen = {child.id for child in sorted(parent.children, key=_dullness)[:width]}
    children = [child for child in parent.children if child.id in chosen]
    rest = _counts_below(parent)
    for child in children:
        rest -= Counter(child.counts)
    for child in children:
        is_last = child is children[-1] and not rest
        yield Text.assemble((indent + ("└─ " if is_last else "├─ "), "dim"), row_of(child))
        if not (folds and child.counts.keys() == {Status.COMPLETED}):
            deeper = indent + ("   " if is_last else "│  ")
            yield from rows_below(child, depth - 1, width, row_of, deeper, folds=folds)
    if rest:
        yield Text.assemble((f"{indent}└─ and ", "dim"), _tally(rest))


def _dullness(info: Info) -> tuple[bool, bool, bool]:
    return info.status is Status.COMPLETED, info.status is Status.QUEUED, info.status.is_final


def _counts_below(info: Info) -> Counter[str]:
    return Counter(info.counts) - Counter([info.status.value])


def describe(info: Info, *, with_id: bool = False) -> Text:
    mark, style = _MARKS.get(info.status, _WAITING)
    row = Text.assemble((f"{mark} ", style), (_one_line(info.agent), "bold"))
    if info.label:
        row.append(f" {_one_line(info.label)}")
    if with_id:
        row.append(f"  {printable(info.id)}", "dim")
    row.append(f"  {info.status}", style)
    if info.restarts:
        row.append(f"  {info.restarts:,} restart{'s' * (info.restarts > 1)}", "yellow")
    if info.progress is not None and not info.status.is_final:
        row.append(f"  {_progress(*info.progress)}")
    if below := _counts_below(info):
        row.append("  (", "dim").append(_tally(below)).append(")", "dim")
    if info.error:
        row.append(f"  {_one_line(info.error)}", "dim")
    return row


def _one_line(text: str) -> str:
    return printable(text[:200]).replace("\t", " ")


def _progress(done: float, total: float | None) -> str:
    if not total:
        return f"{done:,.10g}"
    full = int(_BAR_CELLS * max(0, min(1, done / total)))
    return f"{'█' * full}{'░' * (_BAR_CELLS - full)} {done:,.10g}/{total:,.10g}"


def _tally(counts: Mapping[str, int]) -> Text:
    present = [status for status in Status if counts.get(status)]
    parts = (Text(f"{counts[each]:,} {each}", _MARKS.get(each, _WAITING)[1]) for each in present)
    return Text(", ").join(parts)

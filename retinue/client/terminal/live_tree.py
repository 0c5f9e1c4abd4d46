"""The live tree of a run, drawn on stderr below whatever else is written to the terminal."""

import asyncio
import contextlib
import sys
import threading
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from types import SimpleNamespace
from typing import Any

from rich.console import Console, Group
from rich.live import Live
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
    Status.PAUSED: ("‖", "yellow"),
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

    with contextlib.closing(canvas), canvas.yielding_to(sys.stdout), canvas.yielding_to(sys.stderr):
        drawing = asyncio.create_task(keep_drawing())
        try:
            yield
        finally:
            drawing.cancel()
            with contextlib.suppress(RetinueError, TimeoutError):
                await asyncio.wait_for(draw(), _LAST_FRAME_S)


class _Canvas:
    """rich's `Live`, which is wiped before anyone else writes to the terminal."""

    def __init__(self) -> None:
        parts = ("write", "flush", "isatty", "encoding")  # As they are before `yielding_to`.
        stderr: Any = SimpleNamespace(**{name: getattr(sys.stderr, name) for name in parts})
        self._console = Console(file=stderr, force_jupyter=False)
        self._live: Live | None = None
        self._lock = threading.RLock()
        self._is_mid_line = False

    @property
    def height(self) -> int:
        return max(1, min(_MAX_ROWS, self._console.height - 2))

    def draw(self, rows: list[Text]) -> None:
        for row in rows:
            row.no_wrap, row.overflow = True, "ellipsis"
        with self._lock, contextlib.suppress(OSError):
            if self._is_mid_line:
                return
            if self._live is None:
                self._live = Live(
                    console=self._console,
                    auto_refresh=False,
                    redirect_stdout=False,
                    redirect_stderr=False,
                )
                self._live.start()
                self._console.show_cursor()  # Or it would stay hidden if we were killed.
            self._live.update(Group(*rows), refresh=True)

    def close(self, *, wipe: bool = False) -> None:
        with self._lock, contextlib.suppress(OSError):
            live, self._live = self._live, None
            if live is not None:
                live.transient = wipe
                live.stop()

    @contextlib.contextmanager
    def yielding_to(self, stream: Any) -> Iterator[None]:
        """Hook the stream itself. `Live` would replace it in `sys`, which log sinks never see."""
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
                    self.close(wipe=True)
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
    """The rows of a session's descendants. If it `folds`, what went well gets only one."""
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

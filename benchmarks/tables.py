"""Samples as Markdown tables, with their spread and a verdict."""

import statistics
from collections.abc import Iterable, Iterator

from benchmarks.measuring import WORKLOADS, Samples
from benchmarks.targets import FIGURES, LEADS, Figure


def compared(store: str, ours: Samples, peers: dict[str, Samples]) -> Iterator[list[str]]:
    heads = [head for peer in peers for head in (peer, "lead")]
    yield [f"On {store}", "Unit", "Retinue", *heads, "Must reach", "Goal"]
    for name, taken in ours.items():
        unit = WORKLOADS[name].unit
        row, leads = [name, unit, _summary(taken)], []
        for peer in peers.values():
            if name not in peer:
                row += ["", ""]
                continue
            ratio = statistics.median(taken) / statistics.median(peer[name])
            leads.append(1 / ratio if unit == "ms" else ratio)
            row += [_summary(peer[name]), f"{leads[-1]:.1f}x"]
        targets = LEADS[store][WORKLOADS[name].parent]
        yield row + [_verdict(f"{each}x", min(leads) >= each) if leads else "" for each in targets]


def judged(samples: Samples) -> Iterator[list[str]]:
    yield ["Figure", "Unit", "Retinue", "Target"]
    for name, figure in FIGURES.items():
        if name in samples:
            verdict = _against(figure, statistics.median(samples[name]))
            yield [figure.what, figure.unit, _summary(samples[name]), verdict]


def _against(figure: Figure, value: float) -> str:
    if figure.most is not None:
        return _verdict(f"<= {figure.most:,}", value <= figure.most)
    return "" if figure.least is None else _verdict(f">= {figure.least:,}", value >= figure.least)


def _summary(samples: list[float]) -> str:
    """The median, with the range of a few samples or the middle 90% of many."""
    middle = statistics.median(samples)
    form = ",.0f" if middle >= 100 else ".2f"
    if len(samples) == 1:
        return f"{middle:{form}}"
    spread = sorted(samples) if len(samples) < 100 else statistics.quantiles(samples, n=20)
    return f"{middle:{form}} ({spread[0]:{form}} to {spread[-1]:{form}})"


def _verdict(target: str, is_met: bool) -> str:
    return f"{target}: {'met' if is_met else 'MISSED'}"


def show(table: Iterable[list[str]]) -> None:
    rows = list(table)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print()
    for row in (rows[0], ["-" * width for width in widths], *rows[1:]):
        print(f"| {' | '.join(map(str.ljust, row, widths))} |", flush=True)

"""The rate of a map against its size."""

import statistics

from matplotlib.figure import Figure

from benchmarks.measuring import MAP_SIZES, Samples


def draw(samples: Samples, path: str) -> None:
    sizes, rates = list(MAP_SIZES), [samples[f"map {size}"] for size in MAP_SIZES]
    figure = Figure(figsize=(6, 2.6), layout="constrained")
    axes = figure.subplots()
    axes.fill_between(sizes, [*map(min, rates)], [*map(max, rates)], alpha=0.2, linewidth=0)
    axes.plot(sizes, [*map(statistics.median, rates)], marker="o")
    axes.set(xscale="log", xlabel="Children of one parent", ylabel="Children a second")
    axes.set_ylim(0, 1.15 * max(map(max, rates)))
    axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)

"""The garbage collector of a process that is Retinue's own."""

import gc


def tune_collector() -> None:
    gc.freeze()  # Or each full collection would go over all that has been imported.
    # A batch makes thousands of objects that die with it, and so does each step that computes in a
    # thread. By default they are scanned many times, which can cost half as much as the work.
    # Ten times this threshold saves only 3% more, and keeps some 10 MiB of garbage in each process.
    gc.set_threshold(10_000, 4, 4)

"""The garbage collector of a process that is Retinue's own."""

import gc


def tune_collector() -> None:
    gc.freeze()  # Or each full collection would go over all that has been imported.
    # A batch makes thousands of objects that die with it. By default it is scanned many times.
    gc.set_threshold(10_000, 4, 4)

"""Running steps, outside the turn: on the worker's loop, in threads and in subprocesses."""

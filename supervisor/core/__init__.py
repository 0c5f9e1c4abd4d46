"""The rules of Retinue, as pure functions: (state, command, now) -> changes and effects.

Nothing here reads a clock, draws a random number or does I/O. A handler checks first and changes
afterwards, so one that raises a `RetinueError` has changed nothing. It does only what its command
needs at once, and notes the rest on the state's agenda, which `decide.finish_batch` works off.
"""

"""What a worker tells the supervisor about itself. A report may be lost, and is never stored."""

from typing import NamedTuple


class ThreadTrouble(NamedTuple):
    """Sent each heartbeat while steps wait for a thread, or while the worker should be replaced."""

    worker_id: str
    waiting: int  # Steps that have no thread yet, if the first has waited for some seconds.
    abandoned: int  # Threads that still run a step that was cancelled or timed out.
    refused: bool  # The system would not start another thread.
    worn_out: bool  # Only a new process gets the abandoned threads back.

"""Trouble with workers that holds work up, in sentences for `health().problems`.

Time is counted in the supervisor's own heartbeats, so one that was frozen blames nobody.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from retinue.model.text import printable
from retinue.protocol.requests import Stalled, ThreadTrouble
from retinue.supervisor.core.state import State
from retinue.supervisor.core.workers import fleet

_SLOW_START_BEATS = 10
_SILENT_BEATS = 4  # A healthy worker polls in every beat or two.
_REPORT_LASTS_BEATS = 3
_LONG_PAUSE_BEATS = 3
_CAUSE_CHARS = 300


@dataclass(slots=True)
class _FailedStarts:
    """The starts in one group that have failed since the last that succeeded."""

    cause: str
    count: int
    last_tried: int


class WorkerProblems:
    def __init__(self) -> None:
        self._beat = 0
        self._starting: dict[str, tuple[str, int]] = {}  # By worker: its group, and since when.
        self._failed: dict[str, _FailedStarts] = {}  # By group.
        self._stalls: dict[str, Stalled] = {}
        self._threads: dict[str, tuple[ThreadTrouble, int]] = {}

    def beat(self, state: State) -> None:
        self._beat += 1
        self._forget_what_is_over(state)

    def launched(self, worker_id: str, worker_group: str) -> None:
        self._starting.setdefault(worker_id, (worker_group, self._beat))

    def failed_to_start(self, state: State, worker_id: str, cause: str) -> int:
        """Returns how many starts in a row have now failed in its group."""
        self._forget_what_is_over(state)
        if worker_id not in self._starting:
            return 0
        worker_group, _ = self._starting.pop(worker_id)
        count = self._failed[worker_group].count + 1 if worker_group in self._failed else 1
        last_line = printable(cause.strip().rpartition("\n")[2][:_CAUSE_CHARS])
        self._failed[worker_group] = _FailedStarts(last_line, count, self._beat)
        return count

    def stalled(self, stall: Stalled) -> None:
        self._stalls[stall.worker_id] = stall

    def heard_from(self, worker_id: str) -> None:
        self._stalls.pop(worker_id, None)

    def short_of_threads(self, trouble: ThreadTrouble) -> None:
        self._threads[trouble.worker_id] = trouble, self._beat

    def _forget_what_is_over(self, state: State) -> None:
        for id, (worker_group, _) in list(self._starting.items()):
            if id not in state.workers:
                del self._starting[id]
            elif state.workers[id].pid is not None:
                del self._starting[id]
                self._failed.pop(worker_group, None)
            elif worker_group in self._failed:
                self._failed[worker_group].last_tried = self._beat
        oldest = self._beat - _REPORT_LASTS_BEATS
        self._failed = {k: v for k, v in self._failed.items() if v.last_tried >= oldest}
        self._threads = {k: v for k, v in self._threads.items() if v[1] >= oldest}
        self._stalls = {k: v for k, v in self._stalls.items() if k in state.workers}

    def sentences(self, state: State, silence: Mapping[str, int], paused_beats: int) -> list[str]:
        self._forget_what_is_over(state)
        found = [*self._starts(state), *self._silent(state, silence), *self._thread_waits(state)]
        if state.paused and paused_beats >= _LONG_PAUSE_BEATS:
            found.append(
                "All work is paused for an upgrade or a shutdown. If that is abandoned, work "
                "goes on by itself within a minute."
            )
        return found

    def _starts(self, state: State) -> Iterator[str]:
        for name, failed in self._failed.items():
            yield (
                f"A worker of the group {name!r} could not start, and is being tried again. "
                f"The cause: {failed.cause}"
            )
        slow: dict[str, int] = {}
        for name, since in self._starting.values():
            slow.setdefault(name, self._beat - since)
        for name, beats in slow.items():
            is_explained = name in self._failed or fleet.room_for(state, name)[1] is not None
            if beats >= _SLOW_START_BEATS and not is_explained:
                yield (
                    f"A worker of the group {name!r} has not started after {beats} s. Its lifespan "
                    "may be slow, or Ray may be unable to start a process for it."
                )

    def _silent(self, state: State, silence: Mapping[str, int]) -> Iterator[str]:
        for id, worker in state.workers.items():
            beats = silence.get(id, 0)
            if (stall := self._stalls.get(id)) is not None:
                yield printable(
                    f"{stall.agent} ({stall.session_id}) is blocking the loop of worker {id}, at "
                    f"{stall.where}. Move blocking code into ctx.step()."
                )
            elif worker.pid is not None and beats >= _SILENT_BEATS:
                yield (
                    f"Worker {id} has been silent for {beats} s, and is replaced at "
                    f"{state.settings.lease_s:g} s."
                )

    def _thread_waits(self, state: State) -> Iterator[str]:
        for id, (trouble, _) in self._threads.items():
            if trouble.waiting and id in state.workers:
                why = (
                    "The system refuses to start more: raise its limit on processes."
                    if trouble.refused
                    else "All of its threads are in use: add workers, or give the steps a limiter."
                )
                held = (
                    f" Steps that timed out or were stopped still hold {trouble.abandoned:,}."
                    if trouble.abandoned
                    else ""
                )
                yield f"{trouble.waiting:,} steps wait for a thread on worker {id}. {why}{held}"

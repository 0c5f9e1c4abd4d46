"""The phases of a session, and the one table of how they may change.

A session's `Status` is what users see. Its phase is what the supervisor is doing with it: whether
it holds a slot, is on a worker, or is ending. `kernel/transitions.py` alone applies this table.
"""

from enum import StrEnum, auto


class Phase(StrEnum):
    PARKED = auto()  # It has nothing to do, no slot and no worker. Every attempt begins here.
    BACKING_OFF = auto()  # Parked until a retry's delay is over, whatever else comes.
    READY = auto()  # It has something to do, and waits for one of its parent's slots.
    PLACING = auto()  # It holds a slot, and waits for a worker.
    WORKING = auto()  # It holds a slot, and is on a worker.
    WAITING = auto()  # It is on a worker with nothing to do, and holds no slot.
    WOKEN = auto()  # It is on a worker, and waits for a slot again.
    # It was stopped, and its code has a limited time to clean up. It never waits for a slot.
    CLEANUP_PARKED = auto()
    CLEANUP_PLACING = auto()
    CLEANUP_WORKING = auto()
    CLEANUP_WAITING = auto()
    FENCED = auto()  # That time ran out, and its worker has yet to confirm that it was dropped.
    ENDING = auto()  # Its code is over. It waits for its children and processes to end.
    FINISHED = auto()


class Trigger(StrEnum):
    WAKE = auto()  # It has something to do.
    GRANT = auto()  # It gets a slot.
    RELEASE = auto()  # It gives up its slot, or its place in the queue for one.
    PLACE = auto()  # It is put on a worker.
    UNPLACE = auto()  # It is taken off its worker.
    BACK_OFF = auto()  # It must wait before a retry.
    STOP = auto()  # Its code is told to stop.
    END = auto()  # Its code is over.
    FENCE = auto()  # Its code was cut off.
    EXPIRE = auto()  # What the phase waited for has come.
    RENEW = auto()  # Another attempt, another turn or the delivery of its result may follow.
    FINISH = auto()  # Nothing follows.
    REVIVE = auto()  # A retry makes it go on after all.


P, T = Phase, Trigger
TRANSITIONS: dict[Phase, dict[Trigger, Phase]] = {
    P.PARKED: {
        T.WAKE: P.READY,
        T.BACK_OFF: P.BACKING_OFF,
        T.STOP: P.CLEANUP_PARKED,
        T.END: P.ENDING,
    },
    P.BACKING_OFF: {T.EXPIRE: P.PARKED, T.END: P.ENDING},
    P.READY: {T.GRANT: P.PLACING, T.RELEASE: P.PARKED},
    P.PLACING: {T.PLACE: P.WORKING, T.RELEASE: P.PARKED, T.STOP: P.CLEANUP_PLACING},
    P.WORKING: {T.RELEASE: P.WAITING, T.STOP: P.CLEANUP_WORKING},
    P.WAITING: {T.WAKE: P.WOKEN, T.UNPLACE: P.PARKED, T.STOP: P.CLEANUP_WAITING},
    P.WOKEN: {T.GRANT: P.WORKING, T.RELEASE: P.WAITING},
    P.CLEANUP_PARKED: {T.WAKE: P.CLEANUP_PLACING, T.END: P.ENDING},
    P.CLEANUP_PLACING: {T.PLACE: P.CLEANUP_WORKING, T.RELEASE: P.CLEANUP_PARKED},
    P.CLEANUP_WORKING: {T.RELEASE: P.CLEANUP_WAITING},
    P.CLEANUP_WAITING: {T.WAKE: P.CLEANUP_WORKING, T.UNPLACE: P.CLEANUP_PARKED},
    P.FENCED: {T.EXPIRE: P.ENDING},
    P.ENDING: {T.FENCE: P.FENCED, T.RENEW: P.PARKED, T.FINISH: P.FINISHED},
    P.FINISHED: {T.REVIVE: P.PARKED},
}

WANTS_SLOT = frozenset({P.READY, P.WOKEN})
HOLDS_SLOT = frozenset({P.PLACING, P.WORKING, P.CLEANUP_PLACING, P.CLEANUP_WORKING})
HAS_WORK = WANTS_SLOT | HOLDS_SLOT
CLEANUP = frozenset({P.CLEANUP_PARKED, P.CLEANUP_PLACING, P.CLEANUP_WORKING, P.CLEANUP_WAITING})
CODE_IS_OVER = frozenset({P.FENCED, P.ENDING, P.FINISHED})
# The phases that last only until `SessionRow.phase_until`, with the alarm that then rings.
ALARMS = {P.BACKING_OFF: "wake", P.FENCED: "quiet", **dict.fromkeys(CLEANUP, "fence")}

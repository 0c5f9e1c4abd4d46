"""After a cut: pairs each call of the turn with an equal one from before, and uses what that did.

The same call as before                              Gets
a spawn                                              the earlier child
a step with `once`, or one that `keep` names         the earlier outcome, if it succeeded
a `say`, mail, a steer, a charge, an answered gate   the earlier outcome
a read of mail or of steers                          what it was handed then
any other step                                       a new run, under the earlier key
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from retinue.actors.replay.past_mail import PastMail
from retinue.actors.replay.past_steps import PastSteps, Traits, has_succeeded, is_unknown
from retinue.model.errors import OutcomeUnknown
from retinue.model.statuses import Status
from retinue.protocol import cuts
from retinue.protocol.cuts import CutJournal, Pair, PastCall
from retinue.protocol.revivals import Revival
from retinue.protocol.session_commands import Receive, Record, Rejoin, SessionCommand, Spawn
from retinue.protocol.values import Entry, EntryKind

_NEVER_REPEATED = ("say(", "send ", "hand_off ", "restart ", "charge(", "schedule ", "unschedule ")
_UNKNOWN = OutcomeUnknown.code
_IN_THE_BACKGROUND = " in the background"
# A spawn that is refused for one of these makes no session.
_NO_SESSION = frozenset(
    {"budget_exceeded", "cannot_continue", "depth_limit", "escalated", "session_limit", "stopped"}
)


class Reuse:
    """Pairs a placement's calls with those that its journal had before a retry cut it."""

    def __init__(self, first_key: str, entries: Sequence[Entry]) -> None:
        self.journal = journal = CutJournal(first_key, entries)
        self._first_key = first_key
        self._cut_at, last = journal.cuts[-1]
        self._keep = last.keep
        self._revivals = journal.revivals_of_children()
        self._has_gone_on = entries[-1].position > self._cut_at

        # An operation that was paired and got no further is paired again, as the code may differ.
        recorded = {entry.operation for entry in journal.kept}
        self._stems = {number: stem for number, stem in journal.stems.items() if number in recorded}
        self._claimed = set(self._stems.values())
        self._new_pairs: set[int] = set()

        self.mail = PastMail(journal, self._revivals)
        self._steps = PastSteps(self._claimed)
        self._others: defaultdict[str, deque[PastCall]] = defaultdict(deque)
        for past in journal.calls.values():
            if past.call.startswith("step "):
                self._steps.add(past)
            elif past.stem not in self._claimed and (_has_child(past) or self._is_done(past)):
                self._others[past.call].append(past)

        self._paired_at = -1  # The position of the last `paired` entry that was fed.
        self._is_in_first_pass = True
        self._follows_new_step = False

    # Pairing, as the turn makes each call.

    def stem_of(self, number: int, call: str, *, is_new: bool = False) -> str:
        """The stem of an operation that is no step."""
        if number not in self._stems:
            # A charge is for the work just before it. If that ran anew, it has to be paid anew.
            is_new = is_new or (self._follows_new_step and call.startswith("charge("))
            equal = None if is_new else self._others.get(call)
            self._pair(number, equal.popleft().stem if equal else None)
        if call.endswith(_IN_THE_BACKGROUND):
            self.mail.asked_for.add(cuts.child_id(self._stems[number]))
        return self._stems[number]

    def step_for(self, number: int, call: str, traits: Traits, *, once: bool) -> tuple[str, str]:
        """The stem of a step, and the call under which it is journaled."""
        if number in self._stems:
            return self._stems[number], call
        past = self._steps.take(call, traits, wants_outcome=self._is_kept(call, once))
        self._pair(number, self._stem_before_any_entry(number) if past is None else past.stem)
        return self._stems[number], call if past is None else past.call

    def _stem_before_any_entry(self, number: int) -> str | None:
        """The stem that this step may have used before a crash that left it no journal entry."""
        stem = f"{self._first_key}_{number}"
        return stem if self._is_in_first_pass and stem not in self.journal.calls else None

    def _pair(self, number: int, stem: str | None) -> None:
        self._stems[number] = stem or f"{self.journal.key}_{number}"
        self._claimed.add(self._stems[number])
        if stem is not None or number in self.journal.stems:
            self._new_pairs.add(number)

    def has_run_anew(self, session_id: str) -> bool:
        """Whether a retry revived this child, or it was first spawned after the last cut."""
        return session_id in self._revivals or session_id.startswith(f"s_{self.journal.key}_")

    def note_fed(self, entry: Entry) -> None:
        self.mail.note_fed(entry, self._stems.get(entry.operation))
        if entry.kind == EntryKind.PAIRED:
            self._paired_at = entry.position
        elif entry.kind == EntryKind.CUT:
            self._is_in_first_pass = False
        elif entry.kind != EntryKind.OPENED and entry.call.startswith(("step ", "spawn ")):
            has_run = entry.position > self._cut_at and entry.position != self._paired_at
            is_refused = entry.kind == EntryKind.ERROR and entry.data.get("code") == _UNKNOWN
            self._follows_new_step = has_run and not is_refused and entry.call.startswith("step ")

    # Launching.

    def pair_to_record(self, number: int, call: str, *, once: bool) -> Pair | None:
        """What to journal of this operation. If that names an outcome, it need not run."""
        if call == "receive":
            message, comes_anew = self.mail.next_unread()
            if message is not None and not comes_anew:
                return number, self._stems[number], message.position
        past = self._past_of(number)
        if past is not None and past.outcome is not None:
            is_step = call.startswith("step ")
            is_reused = (
                self._is_kept(call, once) and has_succeeded(past)
                if is_step
                else self._is_done(past)
            )
            if is_reused:
                return number, past.stem, past.outcome.position
        return (number, self._stems[number], None) if number in self._new_pairs else None

    def command_for(self, number: int, command: SessionCommand) -> SessionCommand:
        """The command to send for a call. A spawn of a child that exists becomes a `Rejoin`."""
        if isinstance(command, Spawn) and (past := self._past_of(number)) and _has_child(past):
            return Rejoin(command.child_id, self._revival_of(command.child_id), command)
        if isinstance(command, Receive) and self.mail.next_unread()[1]:
            return Receive(only_new=True)
        return command

    def refusal_of_once(self, number: int) -> Record | None:
        """The outcome of a step with `once` that may have had its effect before the cut."""
        if (past := self._past_of(number)) is None or not is_unknown(past):
            return None
        name = cuts.name_of(past.call)
        message = (
            f"The step {name} may run only once, and was cut off before its outcome was stored. "
            f"Check whether it had its effect. If not, retry with again=[{name!r}]."
        )
        return Record(EntryKind.ERROR.value, {"code": _UNKNOWN, "message": message}, None)

    def background_rejoins(self, *, is_conversation: bool) -> Iterator[Rejoin]:
        """Once after a cut: ask for the background children that the replay has spawned."""
        if self._has_gone_on:
            return
        self._has_gone_on = True
        kept = self.journal.kept
        heard = self.mail.heard_of
        once_heard = set(map(cuts.ended_child, self.journal.entries))
        stopped = {entry.call.removeprefix("stop ") for entry in kept}
        for entry in kept:
            if entry.call.endswith(_IN_THE_BACKGROUND) and entry.data is None:
                id = cuts.child_id(self.journal.stems[entry.operation])
                revival = None if id in stopped else self._revival_of(id)
                # A conversation's children outlive the turn, and may have reported to a later one.
                if id not in heard and (revival or not is_conversation or id in once_heard):
                    yield Rejoin(id, revival, None)

    def _past_of(self, number: int) -> PastCall | None:
        return self.journal.calls.get(self._stems.get(number, ""))

    def _revival_of(self, child_id: str) -> Revival | None:
        found = self._revivals.get(child_id)
        return None if found is None else found[1]

    def _is_kept(self, call: str, once: bool) -> bool:
        return once or (bool(self._keep) and cuts.name_of(call) in self._keep)

    def _is_done(self, past: PastCall) -> bool:
        """Whether a call that is no step has an outcome that an equal call may be given."""
        outcome, call = past.outcome, past.call
        if outcome is None or outcome.kind != EntryKind.VALUE:
            return False
        if call.startswith("spawn "):
            if outcome.data is None or not _has_child(past):
                return False
            revived_at, _ = self._revivals.get(outcome.data["id"], (-1, None))
            return revived_at < outcome.position
        if call == "take_steers":
            return bool(outcome.data)
        if call.startswith("steer "):
            return outcome.data is None  # It was queued.
        if cuts.is_gate(call):
            return not cuts.is_unanswered_gate(outcome)
        return call.startswith(_NEVER_REPEATED)


def _has_child(past: PastCall) -> bool:
    if not past.call.startswith("spawn "):
        return False
    ending = past.outcome and past.outcome.data
    return not (ending and ending["status"] == Status.REFUSED and ending["reason"] in _NO_SESSION)

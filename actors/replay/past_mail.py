"""After a cut: hands the turn the messages that it had received, in the order it received them.

Mail comes from the journal. A child reports anew, and what had come after its report waits for
that. New mail may pass both, since a revived child may need an answer before it can report.
"""

from collections import OrderedDict
from collections.abc import Container

from retinue.model.ids import report_id
from retinue.protocol import cuts
from retinue.protocol.cuts import CutJournal
from retinue.protocol.values import Entry, EntryKind


class PastMail:
    def __init__(self, journal: CutJournal, revived: Container[str]) -> None:
        self.asked_for: set[str] = set()  # The children that this replay has spawned, by id.
        self.heard_of: set[str] = set()  # Those whose reports it has had, or has handed off.
        self._calls = journal.calls
        self._revived = revived
        self._confirmed: set[str] = set()  # Those whose spawn has had its outcome.
        self._unread: OrderedDict[str, Entry] = OrderedDict()  # By message.
        for entry in journal.entries:
            if entry.call == "receive" and entry.kind == EntryKind.VALUE:
                self._unread.setdefault(entry.data[0], entry)

    def note_fed(self, entry: Entry, stem: str | None) -> None:
        if entry.kind != EntryKind.VALUE:
            return
        if entry.call.startswith("spawn ") and stem is not None:
            self._confirmed.add(cuts.child_id(stem))
        elif entry.call.startswith("hand_off "):
            self._note_report(entry.call.removeprefix("hand_off "))
        elif not self.is_premature(entry):
            if (child_id := cuts.ended_child(entry)) is not None:
                self._note_report(child_id)
            if entry.call == "receive":
                self._unread.pop(entry.data[0], None)

    def is_premature(self, entry: Entry) -> bool:
        """Whether it is the report of a child that the code has yet to spawn again."""
        child_id = cuts.ended_child(entry) or ""
        return child_id[2:] in self._calls and child_id not in self._confirmed

    def next_unread(self) -> tuple[Entry | None, bool]:
        """The next message from before the cut, and whether it is a report that comes anew."""
        for entry in self._unread.values():
            child_id = cuts.ended_child(entry)
            if child_id is None or child_id[2:] not in self._calls:
                return entry, child_id is not None and child_id in self._revived
            if child_id in self.asked_for:
                return entry, True
        return None, False

    def _note_report(self, child_id: str) -> None:
        self.heard_of.add(child_id)
        self._unread.pop(report_id(child_id), None)

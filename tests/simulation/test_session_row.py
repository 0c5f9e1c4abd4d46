"""What the seeds show about the session's row: who assigns its fields, and which phases follow."""

import dataclasses
import sys
from collections import defaultdict
from pathlib import Path

from retinue.supervisor.core.state import rows
from retinue.supervisor.core.state.phases import TRANSITIONS, Phase
from tests.simulation.simulation import run_seed

PARTS = {rows.Attempt: "attempts", rows.Placement: "placement", rows.Accounts: "accounts"}
# These make rows, or move every pending time when the clock steps back.
EXEMPT = {"<string>", "rows", "tables", "clock_steps"}


def test_each_stored_field_of_a_session_is_assigned_by_one_module(monkeypatch):
    writers = defaultdict(set)

    def record(row, name, value):
        writers[type(row), name].add(Path(sys._getframe(1).f_code.co_filename).stem)
        object.__setattr__(row, name, value)

    for kind in (rows.SessionRow, *PARTS):
        monkeypatch.setattr(kind, "__setattr__", record)
    for seed in range(20):
        run_seed(seed)

    for kind, owner in PARTS.items():
        of_part = (writers[kind, field.name] for field in dataclasses.fields(kind))
        assert set().union(*of_part) - EXEMPT == {owner}
    for field in dataclasses.fields(rows.SessionRow):
        if field.metadata.get("stored", True):
            assert len(writers[rows.SessionRow, field.name] - EXEMPT) <= 1, field.name
    assert rows.Accounts() == rows.NO_ACCOUNTS


def test_every_phase_can_be_reached_and_can_reach_the_end():
    def reachable(phase):
        found = {phase}
        while more := {after for each in found for after in TRANSITIONS[each].values()} - found:
            found |= more
        return found

    assert reachable(Phase.PARKED) == set(Phase)
    assert all(Phase.FINISHED in reachable(phase) for phase in Phase)

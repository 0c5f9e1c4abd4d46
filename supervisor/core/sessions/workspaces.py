"""Merges changes into workspaces. Whole copies never arrive, so a stale one can undo nothing."""

from retinue.protocol.session_commands import Issued, Merge, Seed
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow, WorkspaceRow


def merge(state: State, session: SessionRow, issued: Issued, merge: Merge) -> None:
    workspace = _partition(state, merge.workspace)
    for name, reference in merge.removed.items():
        if workspace.files.get(name) == reference:  # Unless another call has since replaced it.
            del workspace.files[name]
    workspace.files.update(merge.files)
    if merge.sandbox is not None:
        (workspace.sandbox_id,) = merge.sandbox


def seed(state: State, session: SessionRow, issued: Issued, seed: Seed) -> None:
    """Merge what is new in the adapter's seed, which it repeats at each resume."""
    workspace = _partition(state, seed.workspace)
    fresh = {n: each for n, each in seed.files.items() if workspace.seeded_files.get(n) != each}
    workspace.files.update(fresh)
    workspace.seeded_files.update(fresh)
    if seed.sandbox_id is not None and seed.sandbox_id != workspace.seeded_sandbox_id:
        workspace.sandbox_id = workspace.seeded_sandbox_id = seed.sandbox_id


def _partition(state: State, key: str) -> WorkspaceRow:
    workspace = state.workspaces.setdefault(key, WorkspaceRow(key))
    state.put(workspace)
    return workspace

"""The surfaces that are attached, and those that left only a moment ago."""

from retinue.model import globs
from retinue.protocol.client_commands import Attach, Detach, KeepNote, ReportHealth, Requested
from retinue.protocol.effects import TurnChanged
from retinue.supervisor.core.output import bookmarks
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import ChannelNoteRow, SurfaceRow


def attach(state: State, request: Requested, attach: Attach) -> None:
    surface = state.surfaces.get(attach.surface_id)
    if surface is None:
        surface = SurfaceRow(
            attach.surface_id, state.next_seq(), request.client_id, attach.patterns, attach.approves
        )
        index(state, surface)
    surface.left_at, surface.name, surface.takes_output = None, attach.name, attach.takes_output
    state.alarms.clear(("surface", surface.id))
    state.put(surface)
    _review(state, surface)
    if surface.name is not None:
        for key, binding in state.bindings.items():
            if state.sessions[binding.session_id].tree_id is not None and _serves(surface, key):
                notify_turn_changed(state, key)


def index(state: State, surface: SurfaceRow) -> None:
    state.surfaces[surface.id] = surface
    for key in _keys(surface):
        state.surfaces_by_key.setdefault(key, {})[surface] = None


def detach(state: State, request: Requested, detach: Detach) -> None:
    if (surface := state.surfaces.get(detach.surface_id)) is not None:
        leave(state, surface)


def leave(state: State, surface: SurfaceRow) -> None:
    if surface.left_at is None:
        start_grace(state, surface)
        _review(state, surface)


def start_grace(state: State, surface: SurfaceRow) -> None:
    surface.left_at = state.now
    state.put(surface)
    policies = (state.policy, *state.policy.routes.values())
    grace = max(policy.approvals.reconnect_grace for policy in policies)
    state.alarms.set(("surface", surface.id), state.now + grace)


def forget(state: State, surface: SurfaceRow) -> None:
    del state.surfaces[surface.id]
    state.delete(surface)
    for key in _keys(surface):
        del state.surfaces_by_key[key][surface]
        if not state.surfaces_by_key[key]:
            del state.surfaces_by_key[key]


def matching(state: State, key: str) -> list[SurfaceRow]:
    """Those that serve this route, whether attached or recently left."""
    exact = state.surfaces_by_key.get(key, {})
    by_glob = state.surfaces_by_key.get(None, {})
    return [*exact, *(each for each in by_glob if each not in exact and _serves(each, key))]


def most_specific(state: State, key: str) -> SurfaceRow | None:
    def rank(surface: SurfaceRow) -> tuple[tuple[int, int], int]:
        fitting = (each for each in surface.patterns if globs.matches(each, key))
        return max(map(globs.specificity, fitting)), surface.seq

    attached = (each for each in matching(state, key) if each.left_at is None and each.takes_output)
    return max(attached, key=rank, default=None)


def named(state: State, name: str | None) -> SurfaceRow | None:
    """The attached surface that holds this name: the latest, as an earlier one may be dead."""
    attached = (each for each in state.surfaces.values() if each.left_at is None)
    holders = (each for each in attached if each.name == name)
    return max(holders, key=lambda each: each.seq, default=None)


def report_health(state: State, request: Requested, report: ReportHealth) -> None:
    if report.health is None:
        state.channels.pop(report.surface_id, None)
    else:
        state.channels[report.surface_id] = request.client_id, report.health


def keep_note(state: State, request: Requested, note: KeepNote) -> None:
    row = ChannelNoteRow(note.channel, note.key, note.value or "")
    if note.value is None:
        state.delete(row)
    else:
        state.put(row)


def channel_on(state: State, key: str | None) -> SurfaceRow | None:
    """The surface that takes this route's output, if it is a channel."""
    surface = most_specific(state, key) if state.channels and key else None
    return None if surface is None or surface.name is None else surface


def notify_turn_changed(state: State, key: str | None) -> None:
    if key and (surface := channel_on(state, key)) is not None:
        state.tell(surface.client_id, TurnChanged(surface.id, key))


def is_attached(state: State, surface_id: str) -> bool:
    surface = state.surfaces.get(surface_id)
    return surface is not None and surface.left_at is None


def _keys(surface: SurfaceRow) -> dict[str | None, None]:
    return dict.fromkeys(map(globs.literal, surface.patterns))


def _serves(surface: SurfaceRow, key: str) -> bool:
    return any(globs.matches(pattern, key) for pattern in surface.patterns)


def _review(state: State, surface: SurfaceRow) -> None:
    keys = _keys(surface)
    lanes = state.lanes if None in keys else [key for key in keys if key in state.lanes]
    state.agenda.lanes.update({key: None for key in lanes if key and _serves(surface, key)})
    if surface.approves:
        for gate in state.gates.values():
            if _serves(surface, gate.route) or surface.name in bookmarks.of(gate):
                state.agenda.gates[gate] = None

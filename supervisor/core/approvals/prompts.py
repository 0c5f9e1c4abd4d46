"""Sends a gate's prompt, and later its closing, to every surface that approves."""

from retinue.model.items import Decision, Item, Prompt, PromptClosed
from retinue.policies.retry import delay_of
from retinue.protocol.client_commands import Bookmark, Shown
from retinue.protocol.effects import Show
from retinue.supervisor.core.output import bookmarks, surfaces
from retinue.supervisor.core.output.delivery import REPORT_MARGIN_S
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import EMPTY, GateRow, Offer, SurfaceRow


def prompt_of(gate: GateRow) -> Prompt:
    """The prompt, with its detail left for the reader to decode from the gate's payload."""
    data = gate.data
    return Prompt(
        id=gate.id,
        route=gate.route,
        session_id=data["asker"],
        action=data["action"],
        detail=None,
        deadline=gate.deadline,
        agent=data["agent"],
        label=data.get("label"),
        principal=gate.principal,
        conversation_id=data.get("conversation"),
        suspended=gate.suspended,
        schema=data.get("schema"),
    )


def send_due(state: State, gate: GateRow) -> None:
    """Send the gate's present item wherever it is due."""
    attached = _audience(state, gate)
    offers = {each.id: gate.offers.get(each.id) or Offer(each.id) for each in attached}
    gate.offers = offers or EMPTY
    timeout = state.policy.for_route(gate.route).delivery.timeout
    for surface in attached:
        offer = gate.offers[surface.id]
        if offer.stage == "sent" and offer.due_at <= state.now:
            _fail(state, gate, offer)
        if offer.stage in ("due", "deferred") and offer.due_at <= state.now:
            offer.token, offer.stage = state.next_seq(), "sent"
            offer.due_at = state.now + timeout + REPORT_MARGIN_S
            show = Show(surface.id, offer.token, _item_of(gate), gate.payload, timeout)
            bookmark = bookmarks.of(gate).get(surface.name)
            state.tell(surface.client_id, show._replace(bookmark=bookmark))
        elif offer.stage in ("shown", "failed") and gate.decision is not None:
            bookmarks.drop(state, gate, surface.name)


def _audience(state: State, gate: GateRow) -> list[SurfaceRow]:
    """The surfaces to send to. A closing also goes to each that left a bookmark, on any route."""
    found = [
        each
        for each in surfaces.matching(state, gate.route)
        if each.approves and each.left_at is None
        if each.name is None or each is surfaces.named(state, each.name)
    ]
    if gate.decision is not None:
        marked = (surfaces.named(state, name) for name in bookmarks.of(gate))
        found += [each for each in marked if each is not None and each not in found]
    return found


def _item_of(gate: GateRow) -> Item:
    if gate.decision is None:
        return prompt_of(gate)
    return PromptClosed(gate.id, gate.route, Decision(*gate.decision))


def note_shown(state: State, gate: GateRow, shown: Shown) -> None:
    offer = gate.offers.get(shown.surface_id)
    if offer is None or offer.token != shown.token or offer.stage != "sent":
        return
    state.agenda.gates[gate] = None
    if shown.outcome == "shown":
        offer.stage = "shown"
        if gate.decision is None and not gate.shown:
            gate.shown = True
            state.put(gate)
            state.audit("prompt_shown", gate.session_id, id=gate.id, route=gate.route)
    elif shown.outcome == "retry_after":
        offer.stage, offer.due_at = "deferred", state.now + shown.seconds
    elif shown.outcome == "undeliverable":
        offer.stage = "failed"
    else:
        _fail(state, gate, offer)


def note_bookmark(state: State, gate: GateRow, bookmark: Bookmark) -> None:
    bookmarks.keep(state, gate, bookmark.name, bookmark.value)
    surface = surfaces.named(state, bookmark.name)
    offer = None if surface is None else gate.offers.get(surface.id)
    if offer is not None and offer.stage == "sent":
        timeout = state.policy.for_route(gate.route).delivery.timeout
        offer.due_at = state.now + timeout + REPORT_MARGIN_S


def _fail(state: State, gate: GateRow, offer: Offer) -> None:
    offer.failures += 1
    retry = state.policy.for_route(gate.route).delivery.to_surface
    offer.stage = "failed" if offer.failures >= retry.attempts else "due"
    offer.due_at = state.now + delay_of(retry, offer.failures, gate.id)


def next_due(gate: GateRow) -> list[float]:
    return [
        offer.due_at for offer in gate.offers.values() if offer.stage not in ("shown", "failed")
    ]


def awaited_until(state: State, gate: GateRow) -> float:
    """Until when some surface may yet take this prompt. One that has failed does not count."""
    policy = state.policy.for_route(gate.route)
    patience = gate.data["opened_at"] + policy.delivery.timeout
    times = [state.now]
    for offer in gate.offers.values():
        if offer.failures == 0 and offer.stage == "sent":
            times.append(offer.due_at)
        elif offer.failures == 0 and offer.stage == "deferred" and offer.due_at < patience:
            times.append(patience)
    for surface in surfaces.matching(state, gate.route):
        if surface.approves and surface.left_at is not None:
            times.append(surface.left_at + policy.approvals.reconnect_grace)
    return max(times)

"""Events in plain words."""

from collections import defaultdict

from retinue.cli.base.output import count, cut
from retinue.model.principals import OPERATOR
from retinue.model.records import Event

# As a session's own story tells them, by kind, or by kind and reason.
OF_A_SESSION = {
    "spawn_refused": "Its spawn of {agent} was refused ({reason}).",
    "restarted": "That attempt ended ({reason}), so it got a fresh one. {error}",
    "restarted crashed": "Its worker died, so it was resumed from its journal.",
    "restarted unblocked": "It was restarted, with a fresh attempt.",
    "retried": "It was retried, having been {reason}. {error}",
    "retried failed": "It was retried, having failed. {error}",
    "retried timed_out": "It was retried, having timed out.",
    "retried completed": "It was retried, having completed.",
    "retried running": "A retry took it back to an earlier point.",
    "paused": "It was paused by {by}.",
    "paused budget_exceeded": "It was paused, since its budget was spent.",
    "resumed": "Its pause ended.",
    "budget_set": "Its budget was changed by {by}.",
    "continued": "It continued as new, with an empty journal.",
    "blocked": "It was blocked ({reason}). {error}",
    "fenced": "It did not stop within the grace period, and was fenced off.",
    "stop_requested": "A stop was asked for by {by}.",
    "steer_queued": "The steer {id} came from {by}.",
    "steer_seen": "The steer {id} was recorded as seen.",
    "steer_returned": "It never saw the steer {id}, which came back.",
    "steer_returned next_turn": "No turn saw the steer {id}, so that became a message.",
    "gate_opened": "The prompt {id} asked for approval of {action!r}.",
    "gate_opened question": "The prompt {id} asked {action!r}.",
    "gate_approved": "The prompt {id} {decision}.",
    "gate_rejected": "The prompt {id} {decision}.",
    "said": "It said {id}, for {route}.",
    "delivered": "A surface showed {id}.",
    "delivery_retry": "A try at delivering {id} failed ({reason}). {error}",
    "dead_letter": "{item} became the dead letter {id} ({reason}).",
    "redelivered": "The dead letter {id} was sent on its way again.",
    "message": "The message {id} came from {by}.",
    "turn_began": "A turn began, for {principal}.",
    "turn_ended": "The turn ended as {status}. {error}",
    "route_bound": "It was bound to {route} ({reason}).",
    "route_refused": "It was refused {route}, which only a conversation can hold.",
    "compacted": "Its history was compacted to {length}.",
    "process_started": "It started the background process {id}.",
    "process_ended": "Its background process {id} ended.",
    "handed_off": "It handed {id} off to {to}.",
    "completed": "It completed.",
    "failed": "It failed ({reason}).",
    "cancelled": "It was cancelled ({reason}).",
    "timed_out": "It timed out.",
    "refused": "It was refused ({reason}).",
}
# As the story of a steer, a prompt, a message or an output does.
OF_AN_ITEM = {
    "steer_queued": "It was queued in the mailbox of {session}.",
    "steer_seen": "The attempt that took it ended, so it counts as seen.",
    "steer_returned": "{session} ended without seeing it.",
    "steer_returned next_turn": "No turn saw it, so it became a message of its own.",
    "gate_opened": "The gate opened, for {route}.",
    "prompt_shown": "A surface showed it, on {route}.",
    "answer_refused": "Someone who may not answer it tried to.",
    "gate_approved": "It {decision}.",
    "gate_rejected": "It {decision}.",
    "message": "It was stored in the mailbox of {session}.",
    "turn_began": "The turn {turn_id} began with it.",
    "turn_ended": "That turn ended as {status}. {error}",
    "said": "It was stored, for {route}.",
    "delivery_retry": "A surface failed to show it. {error}",
    "delivery_retry retry_after": "A surface asked for it to wait, which used no attempt.",
    "delivered": "A surface showed it on {route}, and acknowledged that.",
    "dead_letter": "It became the dead letter {id}, because {why}.",
    "redelivered": "It was sent on its way again.",
}
_DECISIONS = {
    "approved": "was approved by {by}",
    "answered": "was answered by {by}",
    "declined": "was declined by {by}",
    "approval_timeout": "was refused, as nobody answered before its deadline",
    "no_approval_surface": "was refused, as no approving surface took it",
    "withdrawn": "was withdrawn, as its session no longer waited for it",
}
_WHY_DEAD = {
    "finished": "its addressee had ended",
    "undeliverable": "a surface said that it can never be shown",
    "delivery_failed": "every attempt at delivering it failed",
    "conversation_left": "the person left that conversation for a new one",
    "expired": "it was held for a suspended conversation past retention",
    "exception": "the turn that handled it raised",
}


def tell(event: Event, sentences: dict[str, str]) -> str | None:
    variant = "question" if event.data.get("question") else event.reason
    form = sentences.get(f"{event.kind} {variant}") or sentences.get(event.kind)
    if form is None:
        return None
    data, reason = event.data, event.reason or ""
    words = defaultdict(str, {name: value for name, value in data.items() if value is not None})
    by, route = who(data.get("by")), data.get("route")
    words.update(
        session=event.session_id,
        reason=reason,
        by=by,
        id=data.get("id") or "its result",
        principal=who(data.get("principal")),
        route=f"the route {route}" if route else "a conversation that had no route",
        error=cut(words["error"], 300),
        length=count(data.get("length", 0), "item"),
        decision=_DECISIONS.get(reason, f"was approved with no question ({reason})").format(by=by),
        why=_WHY_DEAD.get(reason, f"the turn that handled it failed ({reason})"),
    )
    return form.format_map(words).strip()


def who(principal: str | None) -> str:
    return "the operator" if principal == OPERATOR else principal or "nobody"


def named(agent: str, label: str | None, id: str) -> str:
    return f"{agent} {label!r} ({id})" if label else f"{agent} ({id})"

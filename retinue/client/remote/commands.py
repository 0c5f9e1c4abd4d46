"""Each command as a POST to a gateway."""

from typing import Any

from retinue.client.remote.transport import Transport, path_of
from retinue.model.codec import from_json
from retinue.model.codec.json_text import sections_of
from retinue.model.errors import InvalidCall, InvalidPayload
from retinue.model.items import Answer
from retinue.model.principals import OPERATOR
from retinue.model.schedules import Schedule
from retinue.model.sessions import Receipt, RetryPlan
from retinue.protocol import client_commands as commands
from retinue.protocol import wire
from retinue.protocol.client_commands import Verb
from retinue.protocol.schedules import ChangeSchedule, ScheduleMessages, ScheduleRuns
from retinue.protocol.session_commands import RestartBlocked, Send, Steer, Stop
from retinue.protocol.values import Caller, StoredBudget


class _Resource:
    """A session or a route. Commands to it arrive in the order in which they were given."""

    def __init__(self, transport: Transport, *segments: str, **common: Any) -> None:
        self._transport = transport
        self._path = path_of(*segments)
        self._common = common

    async def post(self, verb: str, *, waits: bool = False, **body: Any) -> Any:
        send = self._transport.post_for_outcome if waits else self._transport.post
        return await send(f"{self._path}/{verb}", self._common | body, order=self._path)

    async def steer(self, steer: Steer, **body: Any) -> Receipt:
        try:
            return wire.read(Receipt, await self.post("steer", text=steer.text, **body))
        except InvalidPayload as error:  # A steer never raises for its text.
            return Receipt(steer.id, False, error.code)


async def perform(transport: Transport, command: Verb, caller: Caller) -> Any:
    if caller.route is None:
        return await _as_the_token(transport, command)
    speaker = {"principal": None if caller.principal is OPERATOR else caller.principal}
    if isinstance(command, commands.AnswerPrompt):
        return await _answer(transport, command, "routes", caller.route, **speaker)
    if isinstance(command, ChangeSchedule):
        return await _change_schedule(transport, command, "routes", caller.route, **speaker)
    return await _on_route(_Resource(transport, "routes", caller.route, **speaker), command)


async def _as_the_token(transport: Transport, command: Verb) -> Any:
    def session(id: str) -> _Resource:
        return _Resource(transport, "sessions", id)

    match command:
        case commands.StartRun():
            return (await transport.post(path_of("runs"), _run(command))).get("notice")
        case Steer(target_id=str(id)):
            return await session(id).steer(command)
        case Send(target_id=id, payload=payload):
            return wire.read(Receipt, await session(id).post("mail", payload=from_json(payload)))
        case Stop(id):
            return await session(id).post("stop", waits=True)
        case RestartBlocked(id):
            return await session(id).post("restart")
        case commands.Retry():
            return await _retry(transport, command)
        case commands.PauseSession(id):
            return await session(id).post("pause")
        case commands.ResumeSession(id):
            return await session(id).post("resume")
        case commands.SetBudget(id, budget):
            return await session(id).post("budget", budget=_budget(budget))
        case commands.AnswerPrompt():
            return await _answer(transport, command)
        case commands.Revoke(id):
            return await transport.post(path_of("grants", id, "revoke"))
        case commands.Redeliver(id):
            return await transport.post(path_of("dead-letters", id, "redeliver"))
        case ScheduleRuns():
            return wire.read(Schedule, await transport.post(path_of("schedules"), _runs(command)))
        case ChangeSchedule():
            return await _change_schedule(transport, command)
        case commands.Scale(group, count):
            return await transport.post(path_of("scale"), {"group": group, "count": count})
    raise InvalidCall(f"{type(command).__name__} cannot be sent over HTTP.")


async def _on_route(route: _Resource, command: Verb) -> Any:
    match command:
        case commands.Post(ask=True):
            return (await route.post("ask", waits=True, **_message(command)))["reply"]
        case commands.Post():
            return await route.post("messages", **_message(command))
        case commands.StartConversation(birth):
            return (await route.post("new", agent=birth.agent))["id"]
        case commands.Resume(id):
            return (await route.post("resume", session_id=id))["id"]
        case commands.Branch():
            return (await route.post("branch"))["id"]
        case commands.Move(key):
            return (await route.post("move", key=key))["id"]
        case commands.Trust(seconds):
            return (await route.post("trust", seconds=seconds))["id"]
        case ScheduleMessages(id, times, catch_up, text, agent):
            body: dict[str, Any] = {"id": id, "catch_up": catch_up, "text": text, "agent": agent}
            return wire.read(Schedule, await route.post("schedules", **body, **times._asdict()))
        case commands.StopRoute():
            return await route.post("stop", waits=True)
        case Steer():
            return await route.steer(command, session_id=command.target_id)
    raise InvalidCall(f"{type(command).__name__} cannot be sent to a route over HTTP.")


async def _answer(
    transport: Transport, answer: commands.AnswerPrompt, *under: str, **body: Any
) -> Answer:
    body |= {"approve": answer.approve, "scope": answer.scope, "note": answer.note}
    if answer.payload is not None:
        body["value"] = from_json(answer.payload)
    path = path_of(*under, "prompts", answer.prompt_id)
    return wire.read(Answer, await transport.post(path, body))


async def _change_schedule(
    transport: Transport, change: ChangeSchedule, *under: str, **body: Any
) -> Any:
    path = path_of(*under, "schedules", change.id, change.verb)
    return (await transport.post(path, body)).get("id")


def _runs(runs: ScheduleRuns) -> dict[str, Any]:
    names = ("id", "agent", "catch_up", "overlap", "jitter", "reply_to", "timeout")
    return {
        **{name: getattr(runs, name) for name in names},
        **runs.times._asdict(),
        **_input(runs.payload),
        "budget": _budget(runs.budget),
    }


def _input(payload: str) -> dict[str, Any]:
    body = {"input": from_json(payload)}
    if corrections := sections_of(payload).corrections:
        body["corrections"] = from_json(corrections)
    return body


async def _retry(transport: Transport, retry: commands.Retry) -> RetryPlan:
    first, *others = retry.target_ids
    body: dict[str, Any] = {
        "again": retry.again,
        "keep": retry.keep,
        "dry_run": retry.dry_run,
        "also": others,
    }
    session = _Resource(transport, "sessions", first)
    return wire.read(RetryPlan, await session.post("retry", budget=_budget(retry.budget), **body))


def _budget(budget: StoredBudget | None) -> dict[str, Any] | None:
    if budget is None:
        return None
    # A gateway from before pauses takes no `when_spent`.
    return {name: each for name, each in budget._asdict().items() if each != "fail"}


def _run(run: commands.StartRun) -> dict[str, Any]:
    return {
        "agent": run.agent,
        **_input(run.payload),
        "id": run.id,
        "reply_to": run.reply_to,
        "source": run.source,
        **({"tags": run.tags} if run.tags else {}),
        "timeout": run.options.timeout,
        "budget": _budget(run.options.budget),
    }


def _message(post: commands.Post) -> dict[str, Any]:
    return {
        "text": post.text,
        "id": post.id,
        "busy": post.busy,
        "attachments": from_json(post.payload or "[]"),
        "agent": post.birth.agent,
    }

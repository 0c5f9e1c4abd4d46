"""The commands that change something. Each needs a running supervisor, and is the operator's."""

import asyncio
import contextlib
from collections.abc import Iterator

from retinue.cli.base import output
from retinue.cli.base.output import command, show
from retinue.cli.base.sources import Source
from retinue.client.api.answers import Scope
from retinue.model.errors import InvalidArgument, InvalidPayload, RetinueError
from retinue.model.text import printable
from retinue.protocol.questions import read_typed
from retinue.protocol.requests import ReadInfo

_NOT_STEERED = {
    "unknown_session": "No session has the id {id}. `retinue tree` lists them.",
    "finished": "{id} has ended, so the steer was not queued.",
    "forbidden": "This token has no authority over {id}.",
    "mailbox_full": "The mailbox of {id} is full, so the steer was not queued. Try again later.",
    "payload_too_large": "The steer is over Limits.max_payload_bytes. Shorten it.",
}
_NOT_ANSWERED = {
    "unknown_prompt": "No prompt has the id {id}. `retinue prompts` lists the open ones.",
    "already_decided": "{id} was already decided, and that stands. {explain} says how.",
    "forbidden": "This token may not answer {id}, which stays open.",
    "invalid_value": "{id} is a question, which stays open. `retinue answer` answers one.",
}
_SLOW_S = 5
_SLOW = "Still waiting. The supervisor may be busy or restarting, or its process suspended."


@contextlib.contextmanager
def _telling_if_slow() -> Iterator[None]:
    timer = asyncio.get_running_loop().call_later(_SLOW_S, output.note, _SLOW)
    try:
        yield
    finally:
        timer.cancel()


async def steer(source: Source, id: str, text: str) -> None:
    if not text.strip():
        raise InvalidArgument("The steer is empty. Give its text after the session's id.")
    with _telling_if_slow():
        receipt = await source.app.session(id).steer(text)
    if not receipt:
        raise _refusal(_NOT_STEERED, receipt.reason, id)
    show(f"Queued {receipt.id}. {command('explain', receipt.id)} tells what becomes of it.")


async def stop(source: Source, id: str) -> None:
    before = await source.ask(ReadInfo(id, 0, 0))
    if before.status.is_final:
        show(printable(f"{id} had already ended: it is {before.status}."))
        return
    try:
        with _telling_if_slow():
            await source.app.session(id).stop()
    except RetinueError as error:
        # A program that waits for this one run may end before it has passed the news on.
        is_lost = error.code == "supervisor_lost" and source.store is not None
        if not (is_lost and (await source.ask(ReadInfo(id, 0, 0))).status.is_final):
            raise
    show(printable(f"Stopped {before.agent} ({id}), and all below it."))


async def answer(source: Source, id: str, approve: bool, scope: Scope, note: str | None) -> None:
    with _telling_if_slow():
        outcome = await source.app.answer(id, approve, scope, note)
    if not outcome:
        raise _refusal(_NOT_ANSWERED, outcome.reason, id)
    show(printable(f"{'Approved' if approve else 'Declined'} {id}."))


async def answer_question(source: Source, id: str, text: str) -> None:
    prompt = next((each for each in await source.reads.prompts() if each.id == id), None)
    if prompt is None or prompt.schema is None:
        message = f"No open question has the id {id}. `retinue prompts` lists the open prompts."
        raise RetinueError(message, "unknown_prompt")
    with _telling_if_slow():
        outcome = await source.app.answer(id, True, value=read_typed(prompt.schema, text))
    if outcome.error is not None:
        raise InvalidPayload(outcome.error, "invalid_value")
    if not outcome:
        raise _refusal(_NOT_ANSWERED, outcome.reason, id)
    show(printable(f"Answered {id}."))


async def redeliver(source: Source, id: str) -> None:
    with _telling_if_slow():
        await source.app.redeliver(id)
    show(printable(f"{id} is on its way again. {command('explain', id)} tells where it gets to."))


async def prune(source: Source) -> None:
    if not source.is_live:
        raise RetinueError(
            "Nothing is running on this store, so nothing was pruned: only the deployment knows "
            "its Retention. Open it, and it prunes by itself within seconds.",
            "not_running",
        )
    await source.app.prune()
    show("Pruned all that is past the deployment's retention.")


def _refusal(sentences: dict[str, str], reason: str | None, id: str) -> RetinueError:
    sentence = sentences.get(reason or "", f"{{id}} refused it ({reason}).")
    return RetinueError(sentence.format(id=id, explain=command("explain", id)), reason)

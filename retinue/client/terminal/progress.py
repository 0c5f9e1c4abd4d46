"""Following a run to its end for the person who started it: its tree, its words, its troubles."""

import asyncio
import contextlib
import os
import sys
from typing import Any

from retinue.client.api.client import backend_of
from retinue.client.api.handles import ClientHandle
from retinue.client.api.runs import start_run
from retinue.client.app import Retinue
from retinue.client.base.backend import AS_OPERATOR, Backend
from retinue.client.direct import output
from retinue.client.terminal import questions
from retinue.client.terminal.files import save_files
from retinue.model import globs
from retinue.model.advice import advice_for_block, advice_for_pause
from retinue.model.errors import InvalidCall, NotFound, RetinueError
from retinue.model.ids import run_route
from retinue.model.items import Item, Prompt, Said
from retinue.model.sessions import Completion, Info, RetryPlan
from retinue.model.statuses import Status
from retinue.model.text import printable
from retinue.protocol.client_commands import Retry, SetBudget, StartRun
from retinue.protocol.effects import Printed

_CHECK_S = 0.5
_LAST_WORDS_S = 1.0
_ANY_DEPTH = 100


async def follow(app: Retinue, start: StartRun, *, retries: bool) -> Completion[Any]:
    """Start a run and show it to its end. The surface comes first, or a gate could be refused."""
    handle = ClientHandle[Any](backend_of(app), start.id)
    asking, shown = questions.Questions(app), asyncio.Event()

    async def show(item: Item) -> None:
        if isinstance(item, Said):
            text = "\n".join(filter(None, [item.text, *save_files(item)]))
            stream = "stdout" if item.reason is None else "stderr"
            output.print_text(Printed(stream, printable(text, lines=True) + "\n"))
            shown.set()
        elif isinstance(item, Prompt):
            asking.open(item)
        else:
            asking.close(item.id)

    can_ask = questions.can_ask()
    async with app.surface(show, globs.escape(run_route(start.id)), approves=can_ask):
        if retries:
            await _start_or_go_on(backend_of(app), start)
        else:
            had_ended = await _has_ended(handle)
            await start_run(backend_of(app), start, AS_OPERATOR)
            if had_ended:  # Or it would seem that the code had run, and that an edit did nothing.
                text = f"The run {start.id!r} has already ended. This is its stored outcome."
                output.print_text(Printed("stderr", f"{printable(text)}\n"))
            await _tell_of_pause(handle)
        async with _tree_of(handle):
            try:
                completion = await _completion_unless_blocked(app, handle, can_ask, retries)
            finally:
                asking.close_all()
            await _hear_out(app, shown)
            return completion


async def _start_or_go_on(backend: Backend, start: StartRun) -> None:
    """Start the run, or else give it today's options, retry what had failed, and resume it."""
    handle = ClientHandle[Any](backend, start.id)
    has_other_budget = await backend.perform(start, AS_OPERATOR) is not None
    if has_other_budget and not (await handle.info(0)).status.is_final:
        await backend.perform(SetBudget(start.id, start.options.budget), AS_OPERATOR)
    await _retry(backend, Retry((start.id,), options=start.options))
    await handle.resume()


async def _retry(backend: Backend, command: Retry) -> None:
    try:
        plan: RetryPlan = await backend.perform(command, AS_OPERATOR)
    except InvalidCall as error:
        if error.code != "nothing_to_retry":
            raise
    else:
        text = f"Retrying: {plan.revived:,} sessions go on, and {plan.kept:,} are kept.\n"
        output.print_text(Printed("stderr", text))


async def _has_ended(handle: ClientHandle[Any]) -> bool:
    try:
        return (await handle.info(0)).status.is_final
    except NotFound:
        return False


async def _tell_of_pause(handle: ClientHandle[Any]) -> None:
    if (info := await handle.info(0)).status is Status.PAUSED:
        text = f"The run is paused. {info.error} {advice_for_pause(info.id, info.reason)}"
        output.print_text(Printed("stderr", f"{printable(text)}\n"))


def _tree_of(handle: ClientHandle[Any]) -> contextlib.AbstractAsyncContextManager[None]:
    if sys.stderr is None or not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        return contextlib.nullcontext()
    from retinue.client.terminal.live_tree import (
        live_tree,  # Only a terminal pays for importing rich.
    )

    return live_tree(handle)


async def _completion_unless_blocked(
    app: Retinue, handle: ClientHandle[Any], can_ask: bool, retries: bool
) -> Completion[Any]:
    ending = asyncio.ensure_future(handle.completion())
    told: set[str] = set()
    retried: set[str] = set()
    before = None
    try:
        while not (await asyncio.wait([ending], timeout=_CHECK_S))[0]:
            if not can_ask:
                await _tell_of_prompts(app, handle.id, told)
            blocked = await _blocked(handle)
            if retries and blocked is not None and blocked.id not in retried:
                retried.add(blocked.id)  # Only a replay shows that the code no longer fits.
                await _retry(backend_of(app), Retry((handle.id,)))
            elif blocked is not None and blocked == before:  # Twice, as a parent may yet act on it.
                raise RetinueError(
                    f"The run cannot go on, as {blocked.agent} is blocked: {blocked.error} "
                    "Nothing is lost. Fix that and run it again, or start over with another id."
                    + advice_for_block(handle.id, blocked.reason),
                    blocked.reason,
                )
            before = blocked
        return ending.result()
    finally:
        ending.cancel()


async def _blocked(handle: ClientHandle[Any]) -> Info | None:
    if Status.BLOCKED not in (await handle.info(0)).counts:
        return None
    return _obstacle(await handle.info(_ANY_DEPTH))


def _obstacle(info: Info) -> Info | None:
    """A blocked session, if all the unfinished work here leads to one."""
    if info.status is Status.BLOCKED:
        return info
    below = [_obstacle(child) for child in info.children if not child.status.is_final]
    return below[0] if below and all(below) else None


async def _tell_of_prompts(app: Retinue, id: str, told: set[str]) -> None:
    for prompt in await app.prompts():
        if prompt.route == run_route(id) and prompt.id not in told:
            told.add(prompt.id)
            verb = f"approve {prompt.id}" if prompt.schema is None else f"answer {prompt.id} TEXT"
            advice = f"Answer it from another terminal: retinue {verb}, or deny."
            output.print_text(Printed("stderr", f"{questions.describe(prompt)}\n{advice}\n"))


async def _hear_out(app: Retinue, shown: asyncio.Event) -> None:
    """Wait for output that is still owed, until it stops coming, as other routes' never does."""
    clock = asyncio.get_running_loop().time
    deadline = clock() + _LAST_WORDS_S
    while (await app.health()).owed and clock() < deadline:
        if shown.is_set():
            shown.clear()
            deadline = clock() + _LAST_WORDS_S
        await asyncio.sleep(0.01)

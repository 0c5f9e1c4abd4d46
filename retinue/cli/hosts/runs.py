"""`retinue run`: the result goes to stdout, and all else to stderr."""

import contextlib
import json
import os
import shlex
import sys
from collections.abc import Iterator
from typing import Any, cast

from retinue.actors.definition.agents import AgentSpec, spec_of
from retinue.cli.base.loader import load
from retinue.cli.hosts import inputs
from retinue.client.terminal.runner import AllOptions, Run
from retinue.model.codec import DoesNotFit, encode, from_json
from retinue.model.errors import InvalidPayload
from retinue.model.statuses import Kind, Status
from retinue.model.text import brief


def run(target: str, text: str | None, id: str | None, settings: dict[str, Any]) -> None:
    with _stdout_to_stderr():
        loaded = load(target, Kind.DELEGATE)
        input = _read_input(spec_of(loaded.agent), inputs.read(text))
        options = cast(AllOptions, {"id": id, **loaded.options, **settings})
        planned = Run(loaded.agent, input, options, loaded.module)
        try:
            completion = planned.wait()
        except KeyboardInterrupt:
            print(planned.how_to_go_on(f"--id {shlex.quote(planned.id)}"))
            raise
    if completion.status is not Status.COMPLETED:
        raise planned.failure(completion, f"--id {shlex.quote(planned.id)} --retry")
    codec = spec_of(loaded.agent).result
    result = from_json(encode(codec, completion.result, what="The result", limit=sys.maxsize))
    print(json.dumps(result, indent=2 if sys.stdout.isatty() else None))  # ASCII, so it is inert.


def _read_input(agent: AgentSpec, text: str | None) -> Any:
    if text is not None and not agent.takes_input:
        raise InvalidPayload(f"{agent.name} takes no input, but was given {brief(text)}.")
    try:
        json.loads("null" if text is None else text)
    except (ValueError, RecursionError) as error:
        raise InvalidPayload(
            f"The input {brief(text)} is not JSON ({error}). A string needs its own quotes: "
            "'\"like this\"'. A file needs an @ before its path."
        ) from None
    try:
        return agent.input.parse(text or "null")
    except DoesNotFit as misfit:
        if text is None:
            raise InvalidPayload(f"{agent.name} needs an input. Add it as JSON.") from None
        raise InvalidPayload(
            f"The input of {agent.name} does not fit its type: {misfit}."
        ) from None


@contextlib.contextmanager
def _stdout_to_stderr() -> Iterator[None]:
    """Redirect stdout, and its descriptor too, to which an inline step's programs write."""
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(saved, 1)
        os.close(saved)

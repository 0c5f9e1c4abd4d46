"""A run's agent, input and options, checked and made into the command that starts it."""

from collections.abc import Mapping
from typing import Any, TypedDict

from loguru import logger

from retinue.actors.definition.agents import AnyAgent, with_overrides
from retinue.actors.definition.registry import encode_input
from retinue.client.base.backend import Backend
from retinue.client.base.catalog import Catalog
from retinue.model.codec import Codec, DoesNotFit, json_of
from retinue.model.digest import digest
from retinue.model.errors import InvalidArgument
from retinue.model.ids import is_child_id, new_id, run_route
from retinue.model.statuses import Kind
from retinue.model.text import check_name, printable
from retinue.policies import Budget
from retinue.protocol import client_commands as commands
from retinue.protocol.filters import check_tags
from retinue.protocol.values import Caller


class RunOptions(TypedDict, total=False):
    id: str | None
    reply_to: str | None
    source: str | None
    timeout: float | None
    budget: Budget | None
    tags: Mapping[str, str] | None


def plan_run(
    catalog: Catalog, agent: AnyAgent | str, input: Any, options: RunOptions
) -> commands.StartRun:
    if unknown := options.keys() - RunOptions.__annotations__.keys():
        raise InvalidArgument(f"A run has no option {min(unknown)!r}.")
    found = catalog.registry.find(agent, Kind.DELEGATE)
    id = optional_id("A run's id", options.get("id")) or new_id("s")
    if is_child_id(id):
        raise InvalidArgument(
            f"{id!r} looks like the id that Retinue gives a child session. Give the run another id."
        )
    reply_to = optional_id("reply_to", options.get("reply_to"))
    limit = catalog.policy.for_route(reply_to or run_route(id)).limits.max_payload_bytes
    payload = encode_input(found, input, limit)
    return commands.StartRun(
        id,
        found.name,
        payload,
        _digest_of(found.input, payload),
        with_overrides(found.options, None, options.get("timeout"), options.get("budget")),
        reply_to,
        optional_id("source", options.get("source")),
        check_tags(options.get("tags")),
    )


async def start_run(backend: Backend, run: commands.StartRun, caller: Caller) -> None:
    if (notice := await backend.perform(run, caller)) is not None:
        logger.warning("{}", printable(notice))


def _digest_of(codec: Codec, payload: str) -> str:
    """An input's digest. It omits corrections, so that a run of format 1 is still recognised."""
    try:
        return digest(codec.parse(json_of(payload)))
    except DoesNotFit:
        return digest(codec.decode(payload))


def optional_id(what: str, value: str | None) -> str | None:
    return None if value is None else check_name(what, value)

"""The agents of a deployment, for a client that does not have their code."""

import sys
from collections.abc import Iterable
from typing import Any

from retinue.actors.definition.agents import Agent
from retinue.actors.definition.registry import AnyAgent, Registry
from retinue.model.codec import PLAIN, Codec, Misfit, from_json, json_of
from retinue.model.statuses import Kind
from retinue.protocol.settings import Listing


def listings(registry: Registry) -> dict[str, Listing]:
    return {
        name: Listing(each._kind.value, each._options, _schema(each) if each._takes_input else None)
        for name, each in registry.agents.items()
    }


def _schema(agent: AnyAgent) -> dict[str, Any]:
    if isinstance(codec := agent._codecs()[0], _BySchema):
        return codec._schema
    try:
        return codec._adapter.json_schema()
    except Exception:  # Not every type has one. The worker still checks the input.
        return {}


def registry_of(listed: dict[str, Listing], known: Iterable[AnyAgent]) -> Registry:
    """The deployment's agents, with the types of those that this client has too."""
    typed = {each.name: each for each in known}
    return Registry([_stand_in(name, each, typed.get(name)) for name, each in listed.items()])


async def _elsewhere(ctx: Any, input: Any) -> Any:
    raise AssertionError("a stand-in is never run")


def _stand_in(name: str, listing: Listing, typed: AnyAgent | None) -> AnyAgent:
    agent: AnyAgent = Agent(_elsewhere, Kind(listing.kind), {"name": name}, {})
    agent._options, agent._takes_input = listing.options, listing.input_schema is not None
    agent._types = typed._codecs() if typed else (_BySchema(listing.input_schema or {}), PLAIN)
    return agent


class _BySchema(Codec):
    def __init__(self, schema: dict[str, Any]) -> None:
        super().__init__()
        self._schema = schema

    def encode(self, value: Any, limit: int = sys.maxsize) -> str:
        import jsonschema  # type: ignore[import-untyped]

        text = json_of(super().encode(value, limit))  # Corrections need the type.
        validator = jsonschema.Draft202012Validator(self._schema)
        if fault := jsonschema.exceptions.best_match(validator.iter_errors(from_json(text))):
            field = ".".join(map(str, fault.absolute_path))
            raise Misfit(f"field {field!r}: " * bool(field) + fault.message[:300])
        return text

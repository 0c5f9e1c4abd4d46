"""The agents of a deployment, for a client that does not have their code."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from retinue.actors.definition.agents import Agent, AgentSpec, AnyAgent, Types, define, spec_of
from retinue.actors.definition.registry import Registry
from retinue.model.codec import PLAIN, Codec, Misfit, from_json, json_of
from retinue.model.statuses import Kind
from retinue.protocol.settings import Listing


def listings(registry: Registry) -> dict[str, Listing]:
    return {
        each.name: Listing(
            each.kind.value, each.options, _schema(each) if each.takes_input else None
        )
        for each in registry.specs()
    }


def _schema(agent: AgentSpec) -> dict[str, Any]:
    if isinstance(codec := agent.input, _BySchema):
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
    schema = listing.input_schema
    types = spec_of(typed).types if typed else Types(lambda: (_BySchema(schema or {}), PLAIN))
    spec = define(_elsewhere, Kind(listing.kind), {"name": name})
    return Agent(
        replace(spec, options=listing.options, takes_input=schema is not None, types=types)
    )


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

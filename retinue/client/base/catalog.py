"""What a client knows of a deployment: its policy, and its agents, even without their code."""

import sys
from dataclasses import dataclass, replace
from typing import Any

from retinue.actors.definition.agents import Agent, AgentSpec, AnyAgent, Types, define
from retinue.actors.definition.registry import Registry
from retinue.model.codec import PLAIN, Codec, DoesNotFit, from_json, json_of
from retinue.model.statuses import Kind
from retinue.policies import Policy
from retinue.protocol.settings import Listing


@dataclass(frozen=True)
class Catalog:
    registry: Registry
    policy: Policy
    principal: str | None = None  # The only one that this client may speak as, if it is scoped.
    is_complete: bool = True  # A gateway lists only the agents that a token may name.

    def conversation(self, agent: AnyAgent | str | None) -> AgentSpec | None:
        """The conversation agent that is named, or else the only one, if that is known."""
        if agent is not None:
            return self.registry.find(agent, Kind.CONVERSATION)
        known = [each for each in self.registry.specs() if each.kind is Kind.CONVERSATION]
        return known[0] if len(known) == 1 and self.is_complete else None


NO_CATALOG = Catalog(Registry([]), Policy(), is_complete=False)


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


def registry_of(listed: dict[str, Listing], known: Registry) -> Registry:
    """The deployment's agents, with the types of those that this client has too."""
    return Registry([_stand_in(name, each, known.get(name)) for name, each in listed.items()])


async def _elsewhere(ctx: Any, input: Any) -> Any:
    raise AssertionError("a stand-in is never run")


def _stand_in(name: str, listing: Listing, typed: AgentSpec | None) -> AnyAgent:
    schema = listing.input_schema
    types = typed.types if typed else Types(lambda: (_BySchema(schema or {}), PLAIN))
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
            raise DoesNotFit(f"field {field!r}: " * bool(field) + fault.message[:300])
        return text

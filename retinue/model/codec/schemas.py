"""Reading pydantic's core schema of a type."""

from collections.abc import Callable, Iterator
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import SchemaValidator, core_schema

_NOT_SCHEMAS = ("metadata", "default", "serialization")


def _nodes(schema: Any) -> Iterator[dict[str, Any]]:
    if isinstance(schema, dict):
        yield schema
        is_node = isinstance(schema.get("type"), str)
        for key, each in schema.items():
            if not (is_node and key in _NOT_SCHEMAS):
                yield from _nodes(each)
    elif isinstance(schema, list | tuple):
        for each in schema:
            yield from _nodes(each)


def classes_in(adapter: TypeAdapter[Any]) -> list[type]:
    """The models, dataclasses and enums that the type names, at any depth."""
    found = (node.get("cls") for node in _nodes(adapter.core_schema))
    return list(dict.fromkeys(each for each in found if isinstance(each, type)))


def runs_functions(adapter: TypeAdapter[Any]) -> bool:
    return any(
        str(node.get("type")).startswith("function-") for node in _nodes(adapter.core_schema)
    )


def has_untyped_places(adapter: TypeAdapter[Any]) -> bool:
    return any(
        node.get("type") == "any" or node.get("extra_fields_behavior") == "allow"
        for node in _nodes(adapter.core_schema)
    )


def checker_of(adapter: TypeAdapter[Any], config: Any) -> Callable[[Any], Any]:
    """Like `validate_python`, but a model's instance is not validated again.

    pydantic runs a model's own "after" validators on an instance too, and they change it in place.
    """
    if not any(map(_revalidated_class, _nodes(adapter.core_schema))):
        return adapter.validate_python
    return SchemaValidator(_sparing_instances(adapter.core_schema), config).validate_python


def _revalidated_class(node: dict[str, Any]) -> type | None:
    inner = node
    while inner.get("type") in ("function-after", "function-wrap"):
        inner = inner["schema"]
    if inner.get("type") not in ("model", "dataclass"):
        return None
    kind: type = inner["cls"]
    if inner is node:
        again = node.get("revalidate_instances") or node.get("config", {}).get(
            "revalidate_instances"
        )
        return kind if again == "always" else None
    decorators = getattr(kind, "__pydantic_decorators__", None)
    own = [] if decorators is None else [d.func for d in decorators.model_validators.values()]
    return kind if node["function"]["function"] in own else None


def _sparing_instances(schema: Any) -> Any:
    if isinstance(schema, list | tuple):
        return type(schema)(map(_sparing_instances, schema))
    if not isinstance(schema, dict):
        return schema
    is_node = isinstance(schema.get("type"), str)
    copy: Any = {
        key: each if is_node and key in _NOT_SCHEMAS else _sparing_instances(each)
        for key, each in schema.items()
    }
    if not is_node or (kind := _revalidated_class(schema)) is None:
        return copy

    def spare(value: Any, validate: Callable[[Any], Any]) -> Any:
        return value if isinstance(value, kind) else validate(value)

    reference = copy.pop("ref", None)
    return core_schema.no_info_wrap_validator_function(spare, copy, ref=reference)

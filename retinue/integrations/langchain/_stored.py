"""Messages and commands, stored by their fields so that they outlast the library's release."""

import dataclasses
import uuid
from typing import Any

from langchain_core.messages import BaseMessage, messages_from_dict
from langgraph.types import Command

_MESSAGE, _COMMAND = "langchain message", "langgraph command"


def dump(value: Any) -> Any:
    """Turn a value into its stored form, in a step.

    A message with no id gets one now, or each replay would give it another.
    """
    if isinstance(value, BaseMessage):
        return {_MESSAGE: value.type, "data": {**dict(value), "id": value.id or uuid.uuid4().hex}}
    if isinstance(value, Command):
        names = (each.name for each in dataclasses.fields(value))
        return {_COMMAND: {name: dump(getattr(value, name)) for name in names}}
    if type(value) is dict:
        return {key: dump(each) for key, each in value.items()}
    return [dump(each) for each in value] if type(value) is list else value


def load(stored: Any) -> Any:
    if type(stored) is list:
        return [load(each) for each in stored]
    if type(stored) is not dict:
        return stored
    if _MESSAGE in stored:
        return messages_from_dict([{"type": stored[_MESSAGE], "data": stored["data"]}])[0]
    if _COMMAND in stored:
        return Command(**load(stored[_COMMAND]))
    return {key: load(each) for key, each in stored.items()}

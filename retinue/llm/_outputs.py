"""The type of what a run returns, from the ways in which pydantic-ai lets one describe it."""

import inspect
from collections.abc import Iterator
from typing import Any, Union, get_type_hints

from pydantic_ai import DeferredToolRequests, NativeOutput, PromptedOutput, TextOutput, ToolOutput


def result_type(output: Any) -> Any:
    kinds = tuple(_kinds(output))
    return Any if Any in kinds or not kinds else Union[kinds]  # noqa: UP007


def _kinds(output: Any) -> Iterator[Any]:
    match output:
        case list() | tuple():
            for each in output:
                yield from _kinds(each)
        case ToolOutput():
            yield from _kinds(output.output)
        case NativeOutput() | PromptedOutput():
            yield from _kinds(output.outputs)
        case TextOutput():
            yield from _kinds(output.output_function)
        case _ if inspect.isroutine(output):
            yield get_type_hints(output, include_extras=True).get("return", Any)
        case _ if output is not DeferredToolRequests:  # Gates settle those before a run ends.
            yield output

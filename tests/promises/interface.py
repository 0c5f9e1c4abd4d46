"""All that programs may rely on, a fact to a line: `python -m tests.promises.interface`.

That adds the new facts to interface.txt, and removes none. Each line is made so that a compatible
change only adds lines, and any other loses one.
"""

import ast
import dataclasses
import enum
import functools
import importlib
import inspect
import re
import typing
from pathlib import Path

import pydantic
import typer

import retinue
from retinue.channels import _commands as slash
from retinue.channels import _environment
from retinue.cli.base import failures, settings, tokens
from retinue.cli.program import _app
from retinue.client.startup import lifecycle
from retinue.gateway import _replies
from retinue.gateway._application import application
from retinue.model.ids import short_digest
from retinue.protocol import requests, sockets, values, wire
from retinue.protocol import settings as handshake
from retinue.supervisor.store import migrations
from retinue.testing import pytest_retinue
from tests.promises import events, tools

ROOT = Path(__file__).parents[2]
SNAPSHOT = Path(__file__).with_name("interface.txt")
MODULES = (
    "retinue",
    "retinue.llm",
    "retinue.integrations",
    "retinue.integrations.langchain",
    "retinue.integrations.openai_agents",
    "retinue.testing",
    "retinue.gateway",
    "retinue.channels",
)
# Only Retinue makes these, so their constructors are not public.
MADE_BY_RETINUE = {
    *("Agent", "Context", "CurrentStep", "Group", "Handle", "Route", "Stream", "Workspace"),
    *("BlockingHandle", "BlockingIterator", "BlockingRetinue", "BlockingRoute"),
    *("ChannelConformance", "Hold", "SimulationFailed"),
    *("DelegationTool", "Line", "Notes", "RetryPlan", "Schedule"),
}


def facts():
    return {*python(), *command_line(), *http(), *vocabulary(), *upgrade(), *schema()}


def python():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isclass(value):
                yield from _class(path, value)
            elif inspect.isfunction(value):
                yield from _function(path, value)
            else:
                yield f"{path} = {value!r}" if isinstance(value, str | int) else path


def _class(path, kind):
    yield f"{path}: class"
    for base in set(kind.__mro__) - {kind, object, BaseException}:
        if base.__module__ == "builtins" or base.__name__ in _public_names():
            yield f"{path} is a {base.__name__}"
    if issubclass(kind, enum.Enum):
        yield from (f"{path}.{each.name} = {each.value!r}" for each in kind)
    elif issubclass(kind, pydantic.BaseModel):
        for position, (name, field) in enumerate(kind.model_fields.items()):
            default = field.get_default(call_default_factory=True)
            yield f"{path}({name}) at {position} = {_shown(default)}"
    elif kind.__name__ not in MADE_BY_RETINUE and inspect.isfunction(kind.__init__):
        yield from _function(path, kind.__init__)
    if issubclass(kind, retinue.RetinueError):
        yield f"{path}.code = {kind.code!r}"
    abstract = sorted(getattr(kind, "__abstractmethods__", ()))
    if abstract and kind.__name__ not in MADE_BY_RETINUE:  # One more would break a subclass.
        yield f"{path} leaves to subclasses: {' '.join(abstract)}"
    for name, member in _members(kind).items():
        function = getattr(member, "__func__", member)
        if inspect.isfunction(function):
            yield from _function(f"{path}.{name}", function)
        else:
            yield f"{path}.{name}"


def _public_names():
    return {name for module in MODULES for name in importlib.import_module(module).__all__}


def _members(kind):
    """Its own and those of private bases. A public base lists its own."""
    protocols = ("__aenter__", "__aiter__", "__await__", "__bool__", "__call__", "__enter__")
    members = {}
    for base in kind.__mro__:
        if base is not kind and base.__name__ in _public_names():
            break
        if base.__module__.startswith("retinue"):
            assigned = re.findall(r"self\.(\w+)(?:: .*?)? = ", inspect.getsource(base))
            declared = dict.fromkeys([*assigned, *vars(base).get("__annotations__", ())])
            members = {**declared, **vars(base), **members}
    return {n: each for n, each in members.items() if n in protocols or is_public_member(n)}


def is_public_member(name):
    langchain_hooks = "a?(before|after|wrap)_(agent|model|model_call|tool_call)"
    return not re.fullmatch(f"_.*|test_.*|model_config|pytestmark|scene|{langchain_hooks}", name)


def _function(path, function):
    given = inspect.signature(function).parameters.values()
    parameters = [each for each in given if each.name not in ("self", "cls")]
    named = [
        each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    needed = " ".join(each.name for each in named if each.default is each.empty)
    is_async = inspect.iscoroutinefunction(function)
    yield f"{path}() {'is awaited, and ' * is_async}needs: {needed or 'nothing'}"
    for position, each in enumerate(parameters):
        if each.kind is each.VAR_KEYWORD:
            yield from (f"{path}({name}) by name" for name in _options(function, each))
        else:
            where = "by name" if each.kind is each.KEYWORD_ONLY else f"at {position}"
            default = "" if each.default is each.empty else f" = {_shown(each.default)}"
            yield f"{path}({'*' * (each.kind is each.VAR_POSITIONAL)}{each.name}) {where}{default}"


def _options(function, parameter):
    annotation = parameter.annotation
    if isinstance(annotation, str):
        annotation = eval(annotation, inspect.unwrap(function).__globals__)
    unpacked = typing.get_args(annotation)
    return unpacked[0].__annotations__ if unpacked else [f"**{parameter.name}"]


def _shown(default):
    """A model by what differs from its own defaults, so that it can gain a field."""
    if isinstance(default, pydantic.BaseModel):
        return f"{type(default).__name__}({default.model_dump(exclude_unset=True) or ''})"
    if inspect.isfunction(default):
        return "a function"
    return type(default).__name__ if dataclasses.is_dataclass(default) else repr(default)


def command_line():
    program = typer.main.get_command(_app)
    for name, command in {"": program, **program.commands}.items():
        path = f"$ retinue {name}".strip()
        needed = " ".join(each.name for each in command.params if each.required)
        yield f"{path} needs: {needed or 'nothing'}"
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        yield from (f"{path} {each.name.upper()} at {n}" for n, each in enumerate(arguments))
        for each in command.params:
            for flag in (*each.opts, *each.secondary_opts) if each not in arguments else ():
                if not flag.endswith("-completion"):  # Typer's own.
                    yield f"{path} {flag} = {each.default!r}"
                    yield from [f"{path} {flag} from {each.envvar}"] * bool(each.envvar)
    yield from (f"retinue.toml {key}" for key in settings._OPTIONS)
    yield from (f"retinue.toml tokens.NAME.{key}" for key in settings._OF_A_TOKEN)


def http():
    api = application()[0]
    document = api.openapi()
    schemas = document["components"]["schemas"]
    yield from (f"WS {each.path}" for each in api.routes if "WebSocket" in type(each).__name__)
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            given = [each for each in operation.get("parameters", ()) if each["in"] != "path"]
            body = _schema_in(operation.get("requestBody", {}))
            fields = schemas[_names_in(body)[0]] if body else {}
            needed = [each["name"] for each in given if each.get("required")]
            needed += fields.get("required", ())
            yield f"{route} needs: {' '.join(needed) or 'nothing'}"
            for each in given:
                yield f"{route} {each['in']} {each['name']} = {each['schema'].get('default')!r}"
            for name, field in fields.get("properties", {}).items():
                yield f"{route} body {name} = {field.get('default')!r}"
            reply = _schema_in(operation["responses"].get("200", {}))
            for name in _names_in(reply):
                yield f"{route} gives {'a list of ' * (reply.get('type') == 'array')}{name}"
    for name in _names_in([each.get("responses") for each in _operations(document)], schemas):
        yield from (f"JSON {name}.{field}" for field in schemas[name].get("properties", ()))


def _operations(document):
    return [each for operations in document["paths"].values() for each in operations.values()]


def _schema_in(holder):
    return holder.get("content", {}).get("application/json", {}).get("schema", {})


def _names_in(part, schemas=None):
    """The schemas that it refers to and, given them all, those that they refer to."""
    names = re.findall(r"#/components/schemas/([^']+)", str(part))
    for name in names if schemas else ():
        names += [each for each in _names_in(schemas[name]) if each not in names]
    return names


@functools.cache
def _trees():
    folders = (ROOT / each for each in ("actors", "policies", "supervisor", "retinue"))
    paths = [path for folder in folders for path in folder.rglob("*.py")]
    return [(each, ast.parse(each.read_text())) for each in paths if each.parent.name != "testing"]


def _words(nodes):
    constants = (each.value for each in nodes if isinstance(each, ast.Constant))
    return {each for each in constants if isinstance(each, str) and re.fullmatch("[a-z_]+", each)}


def _calls(names):
    for _, tree in _trees():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in names:
                yield node


def codes():
    """Every reason and error code that the source can give."""
    errors = [retinue.RetinueError, *retinue.RetinueError.__subclasses__()]
    makers = {"Ending", "Refusal", "problem", "Block", "block", "_decide", "set_aside", "_give_up"}
    found = {each.code for each in errors if each.__module__.startswith("retinue")}
    for call in _calls(makers | {each.__name__ for each in errors}):
        found |= _words(call.args) - {"code"}  # That is a `Block` of Markdown.
    for path, tree in _trees():
        if "core" in path.parts and path.stem in ("admission", "gates", "grants", "steers"):
            for each in (node.value for node in ast.walk(tree) if isinstance(node, ast.Return)):
                found |= _words(each.elts[:1] if isinstance(each, ast.Tuple) else [each])
    # These stand in tables and conditions.
    source = {word for _, tree in _trees() for word in _words(ast.walk(tree))}
    elsewhere = {"approved", "declined", "trust", "grant", "invalid_result", "command"}
    elsewhere.add("budget_exceeded")
    return (found | (source & elsewhere)) - {"error", "session_failed", "unblocked", "continued"}


def vocabulary():
    yield from (f"code {each}" for each in codes())
    yield from events.facts(tree for _, tree in _trees())
    yield from tools.facts()
    metrics = re.findall(r'"(retinue_\w+)"', (ROOT / "retinue/gateway/_metrics.py").read_text())
    yield from (f"metric {each}" for each in metrics)
    for _, tree in _trees():
        for node in ast.walk(tree):
            if isinstance(node, ast.Subscript) and ast.unparse(node.value) == "Literal":
                yield from (f"choice {each}" for each in _words(ast.walk(node.slice)))
    yield from (f"WS frame {each}" for each in wire.ITEM_TYPES)
    yield f"WS subprotocols {wire.SUBPROTOCOL} {wire.BEARER_SUBPROTOCOL}"
    yield from (f"HTTP status of {code} = {n}" for code, n in _replies._STATUS_OF_CODE.items())
    yield from (f"HTTP status of {k.__name__} = {n}" for k, n in _replies._STATUS_OF_TYPE.items())
    yield f"exit statuses {failures.FAILED} {failures.WRONG_USAGE} {failures.INTERRUPTED}"
    yield f"variable {tokens.OPERATOR}"
    for name, required in _environment._REQUIRED.items():
        for setting in dict.fromkeys((*required, *_environment._OPTIONAL)):
            yield f"variable {_environment._variable(name, setting)}"
    yield from (f"slash command /{each}" for each in slash.COMMANDS)
    yield from (f"fixture {each}" for each in vars(pytest_retinue) if each.startswith("retinue_"))


def upgrade():
    """A new release finds a detached supervisor by name, and they exchange these, pickled."""
    from retinue.runtimes.on_ray import port

    for store in ("/no/such/retinue.db", "postgresql://ann:secret@db:5432/app?sslmode=require"):
        yield f"upgrade knows {store} as {lifecycle.store_digest(store, 'NAME')}"
    yield f"upgrade finds {port.namespace_of('NAME')} {port.SUPERVISOR}"
    asked = (requests.Describe, requests.Quiesce)
    told = (sockets.Address, handshake.Description, handshake.Listing, values.Refusal)
    for kind in (*asked, *told, values.Options, values.RestartRule, values.Allowance):
        path = f"upgrade {kind.__module__}.{kind.__name__}"
        fields = inspect.signature(kind).parameters.values()
        needed = [each.name for each in fields if each.default is each.empty]
        yield f"{path} needs: {' '.join(needed) or 'nothing'}"
    for name in ("Policy", "Limits", "Limiter", "Approvals", "Delivery", "Retry", "Retention"):
        yield f"upgrade {getattr(retinue, name).__module__}.{name}"


def schema():
    """A released migration is never edited: the stores that it has made would not get the edit."""
    for dialect in ("sqlite", "postgres"):
        for number, script in enumerate(migrations.scripts(dialect), 1):
            yield f"migration {number} of {dialect} is {short_digest(script)}"


def lost(released, facts):
    """What was released and no longer holds. A call may come to need less than it did."""
    needs = {head: tail.split() for head, _, tail in (each.partition("needs: ") for each in facts)}

    def needs_no_more(head, _, tail):
        return bool(tail) and head in needs and {*needs[head]} <= {*tail.split(), "nothing"}

    return sorted(
        each for each in released - facts if not needs_no_more(*each.partition("needs: "))
    )


def released():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    lines = sorted(facts() | (released() if SNAPSHOT.exists() else set()))
    SNAPSHOT.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")

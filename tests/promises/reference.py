"""docs/reference.md, from the docstrings: `python -m tests.promises.reference`."""

import re

import griffe

from tests.promises.interface import MADE_BY_RETINUE, MODULES, ROOT, is_public_member

PAGE = ROOT / "docs" / "reference.md"
HEAD = """\
# API reference

<!-- fmt:off -->

Made from the docstrings by `python -m tests.promises.reference`. These names, with the fixture
[`retinue_app`](testing.md), are all that is public, and later releases keep them. Import each from
the module that it is listed under: the modules below those may change. A later release may add
fields, statuses and kinds of item or message, so let your code pass over those that it does not
know. A class that lists fields takes them as its arguments, unless Retinue makes it for you.
Durations are seconds.
"""
_CHOICES = {
    "Busy": "policies.policy.Busy",
    "CatchUp": "model.schedules.CatchUp",
    "ChannelState": "model.records.ChannelState",
    "HookKind": "model.adapters.HookKind",
    "Overlap": "model.schedules.Overlap",
    "Scope": "client.api.answers.Scope",
    "Strategy": "actors.api.context.Strategy",
    "UsageKey": "protocol.filters.UsageKey",
}


def render():
    package = griffe.load("retinue", search_paths=[ROOT])
    parts = [HEAD]
    for name in MODULES:
        module = package if name == "retinue" else package[name.removeprefix("retinue.")]
        listed = {str(each): module[str(each)].final_target for each in module.exports}
        ordered = sorted(listed, key=lambda each: (_rank(listed[each]), each.lower()))
        parts += [f"## {name}\n", f"{_text(module)}\n"]
        for each in ordered:
            parts += [f"### {name}.{each}\n", *_entry(listed[each], listed)]
    page = "\n".join(parts)
    for name, choices in _CHOICES.items():  # Their names are private, and their values are not.
        page = re.sub(rf"(?<=: )(\w+\.)?{name}\b", str(package[choices].value), page)
    return page.replace("_delegation.", "")


def _rank(item):
    """What does things, then values, policies, and errors."""
    for rank, place in ((3, "model.errors"), (2, "policies"), (1, "model.")):
        if item.path.startswith(f"retinue.{place}") and item.name != "Handle":
            return rank
    return 0


def _text(item):
    assert item.docstring, f"{item.path} is public, and has no docstring."
    head, _, arguments = item.docstring.value.partition("Args:\n")
    return head + re.sub(r"(?m)^    (\w+):", r"- `\1`:", arguments).replace("\n        ", "\n  ")


def _entry(item, listed):
    if not item.is_class:
        is_opaque = item.is_attribute and isinstance(item.value, griffe.ExprCall)
        shown = _signature(item) if item.is_function else item.name
        shown += f" = {item.value}" if item.is_attribute and not is_opaque else ""
        return [_code(shown), f"{_text(item)}\n"]
    members = _members(item, listed)
    fields = [each for each in members if each.is_attribute and "property" not in each.labels]
    bases = ", ".join(str(each) for each in item.bases if str(each) not in _PLUMBING)
    lines = [f"class {item.name}({bases})" if bases else f"class {item.name}"]
    maker = item.members.get("__init__")
    if maker is not None and "dataclass" not in item.labels and item.name not in MADE_BY_RETINUE:
        lines.append(_signature(maker, item.name, "    "))
    lines += [f"    {_field(each)}" for each in fields]
    calls = [each for each in members if each not in fields]
    return [_code("\n".join(lines)), f"{_text(item)}\n", *map(_member, calls)]


_PLUMBING = ("ABC", "Client", "Frozen", "ScheduleVerbs", "_Twin", "_WithPromptsAndSchedules")


def _members(kind, listed):
    """Its own, and those of private bases. One that only overrides is left to its base."""
    inherited = {name for base in kind.mro() if base.name in listed for name in base.all_members}
    is_error = kind.path.startswith("retinue.model.errors")
    owners = [
        kind,
        *(base for base in kind.mro() if base.name == "Client" and kind.name == "Retinue"),
        *(
            base
            for base in kind.mro()
            if base.name in ("ScheduleVerbs", "_WithPromptsAndSchedules")
        ),
    ]
    return [
        each
        for owner in owners
        for name, each in owner.members.items()
        if is_public_member(name) and (is_error or name not in inherited)
    ]


def _field(field):
    text = f"{field.name}: {field.annotation}" if field.annotation else field.name
    is_declared = "class-attribute" in field.labels or "dataclass" in field.parent.labels
    default = field.value if is_declared else None
    if isinstance(default, griffe.ExprCall) and str(default.function) == "_blocking":
        return f"{field.name}(...)"
    if isinstance(default, griffe.ExprCall) and str(default.function).lower() == "field":
        given = {each.name: str(each.value) for each in default.arguments}
        made = given.get("default_factory", "")
        made = made and (made.removeprefix("lambda: ") if ":" in made else f"{made}()")
        default = given.get("default") or made or None
    text += "" if default is None else f" = {default}"
    return f"{text}  # {' '.join(_text(field).split())}" if field.docstring else text


def _member(member):
    is_property = "property" in member.labels
    shown = f"{member.name}: {member.annotation}" if is_property else _signature(member, width=999)
    return f"- `{shown}`\n\n  " + _text(member).replace("\n\n", "\n").replace("\n", "\n  ") + "\n"


def _signature(function, name=None, indent="", width=100):
    parts = []
    for each in function.parameters:
        if each.name in ("self", "cls"):
            continue
        is_first_by_name = not any(part.startswith("*") for part in parts)
        is_options = str(each.annotation).startswith("Unpack[")
        if is_first_by_name and (is_options or each.kind.value == "keyword-only"):
            parts.append("*")
        if is_options:
            options = _resolved(function, each.annotation.slice).all_members
            parts += [f"{option}=..." for option in options]
        else:
            parts.append(_parameter(function, each))
    returns, is_async = str(function.returns), "async" in function.labels
    if any("asynccontextmanager" in str(each.value) for each in function.decorators):
        returns, is_async = returns.replace("AsyncIterator", "AbstractAsyncContextManager"), False
    head = f"{indent}{'async ' * is_async}{name or function.name}("
    tail = ")" if name or returns in ("None", "Any") else f") -> {returns}"
    if len(line := head + ", ".join(parts) + tail) <= width:
        return line
    return "\n".join([head, *(f"{indent}    {each}," for each in parts), indent + tail])


def _parameter(function, parameter):
    stars = {"variadic positional": "*", "variadic keyword": "**"}.get(parameter.kind.value, "")
    text = f"{stars}{parameter.name}: {parameter.annotation}"
    default = None if stars else parameter.default
    if isinstance(default, griffe.ExprName) and default.name.isupper():
        default = _resolved(function, default).value
    return text if default is None else f"{text} = {default}"


def _resolved(function, name):
    return function.modules_collection[name.canonical_path]


def _code(text):
    return f"```py\n{text}\n```\n"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")

"""The kinds of event, and the keys of each one's `data`, from the calls of `audit` in the source.

A call that it cannot read is an error. `test_interface.py` holds the result against real events.
"""

import ast
from collections import defaultdict

from retinue import Status


def facts(trees):
    calls = defaultdict(list)
    for tree in trees:
        for function in ast.walk(tree):
            if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
                for kind, always, sometimes in _events_in(function):
                    calls[kind].append((always, sometimes))
    for kind, keys in calls.items():
        yield f"event {kind}"
        yield from (f"event {kind} may have {key}" for a, b in keys for key in a | b)
        for key in set.intersection(*(always for always, _ in keys)):
            yield f"event {kind} always has {key}"


def _events_in(function):
    if function.name == "audit":  # That of schedules, whose callers are read instead.
        return
    for call in ast.walk(function):
        if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] == "audit":
            always = {each.arg for each in call.keywords} - {None, "reason", "session_id"}
            spread = [each.value for each in call.keywords if each.arg is None]
            sometimes = {key for each in spread for key in _strings(each, function)}
            if ast.unparse(call.func) == "state.audit":
                kinds = _strings(call.args[0], function)
            else:
                kinds = [f"schedule_{each}" for each in _strings(call.args[2], function)]
                always.add("id")
            yield from ((kind, always, sometimes) for kind in kinds)


def _strings(node, function):
    """The strings that an expression may be or, of a dict, the keys that it may have."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.Dict(keys):
            return [text for each in keys for text in _strings(each, function)]
        case ast.IfExp(_, one, other):
            return _strings(one, function) + _strings(other, function)
        case ast.Attribute(ast.Attribute(_, "status"), "value"):
            return [each.value for each in Status if each.is_final]
        case ast.Name(name):
            for each in ast.walk(function):
                match each:
                    case ast.Assign([target], value) | ast.AnnAssign(target, _, value):
                        if ast.unparse(target) == name:
                            return _strings(value, function)
    raise ValueError(f"Cannot tell what {ast.unparse(node)} is in {function.name}. Spell it out.")

"""How one object's contents differ from an earlier copy of them, place by place.

An edit says what a place holds now, and not what was done to it. So making it twice, or making it
after the agent's own code has, does no harm.
"""

from collections import OrderedDict, deque
from enum import StrEnum
from operator import is_
from typing import Any, NamedTuple

from retinue.model.objects.leaves import is_same_leaf
from retinue.model.objects.shapes import SCALARS, Contents, delete_attribute, set_attribute


class Verb(StrEnum):
    SET_ATTRIBUTE = "attribute"
    DELETE_ATTRIBUTE = "no attribute"
    SET_ITEM = "item"
    DELETE_ITEM = "no item"
    MOVE_TO_END = "last"
    ADD = "member"
    DISCARD = "no member"
    SPLICE = "slice"  # Its key is a start and a stop.


class Edit(NamedTuple):
    verb: Verb
    key: Any
    value: Any = None


def is_untouched(old: Contents, new: Contents) -> bool:
    """The usual case, found without a loop in Python."""
    return _is_identical(old.items, new.items) and _is_identical(old.attributes, new.attributes)


def _is_identical(old: Any, new: Any) -> bool:
    if not old or isinstance(old, set):
        return bool(old == new)
    if len(old) != len(new) or not all(map(is_, old, new)):
        return False
    return not isinstance(old, dict) or all(map(is_, old.values(), new.values()))


def edits_between(old: Contents, new: Contents) -> list[Edit]:
    edits = _of_dict(old.attributes, new.attributes, Verb.SET_ATTRIBUTE, Verb.DELETE_ATTRIBUTE)
    if isinstance(old.items, dict):
        edits += _of_dict(old.items, new.items, Verb.SET_ITEM, Verb.DELETE_ITEM)
        edits += _of_order(old.items, new.items)
    elif isinstance(old.items, set):
        edits += [Edit(Verb.DISCARD, each) for each in old.items - new.items]
        edits += [Edit(Verb.ADD, each) for each in new.items - old.items]
    elif old.items is not None:
        edits += _of_list(old.items, new.items)
    return edits


def _is_kept(old: Any, new: Any) -> bool:
    return old is new or (type(old) in SCALARS and is_same_leaf(old, new))


def _of_dict(old: dict[Any, Any], new: dict[Any, Any], put: Verb, drop: Verb) -> list[Edit]:
    edits = [Edit(drop, key) for key in old if key not in new]
    changed = (key for key in new if key not in old or not _is_kept(old[key], new[key]))
    return edits + [Edit(put, key, new[key]) for key in changed]


def _of_order(old: dict[Any, Any], new: dict[Any, Any]) -> list[Edit]:
    """Moves the fewest keys to the end that put the dict in its new order."""
    unmoved = iter([key for key in old if key in new] + [key for key in new if key not in old])
    keys = list(new)
    first = next((n for n, key in enumerate(keys) if key not in unmoved), len(keys))
    return [Edit(Verb.MOVE_TO_END, key) for key in keys[first:]]


def _of_list(old: list[Any], new: list[Any]) -> list[Edit]:
    if len(old) == len(new):
        changed = (n for n, each in enumerate(new) if not _is_kept(old[n], each))
        return [Edit(Verb.SPLICE, [n, n + 1], [new[n]]) for n in changed]
    shorter, start, tail = min(len(old), len(new)), 0, 0
    while start < shorter and _is_kept(old[start], new[start]):
        start += 1
    while tail < shorter - start and _is_kept(old[-1 - tail], new[-1 - tail]):
        tail += 1
    return [Edit(Verb.SPLICE, [start, len(old) - tail], new[start : len(new) - tail])]


def replaced(old: Contents, edit: Edit) -> list[Any]:
    """What the place of this edit held before it. It is empty if there was no such place."""
    verb, key, _ = edit
    if verb == Verb.SPLICE:
        return [len(old.items), *old.items[max(key[0] - 1, 0) : key[1]]]
    if verb in (Verb.ADD, Verb.DISCARD, Verb.MOVE_TO_END):
        return [key in old.items]
    held = old.attributes if verb in (Verb.SET_ATTRIBUTE, Verb.DELETE_ATTRIBUTE) else old.items
    return [held[key]] if key in held else []


def edited(old: Contents, edits: list[Edit]) -> Contents:
    """A copy of the contents, with the edits made."""
    new = Contents(None if old.items is None else old.items.copy(), dict(old.attributes))
    for edit in edits:
        if edit.verb == Verb.SET_ATTRIBUTE:
            new.attributes[edit.key] = edit.value
        elif edit.verb == Verb.DELETE_ATTRIBUTE:
            new.attributes.pop(edit.key, None)
        else:
            _edit_items(new.items, edit)
    return new


def make(value: Any, edits: list[Edit], result: Contents) -> None:
    """Make the edits in the object itself. `result` is what `edited` gave for them."""
    for edit in edits:
        if edit.verb == Verb.SET_ATTRIBUTE:
            set_attribute(value, edit.key, edit.value)
        elif edit.verb == Verb.DELETE_ATTRIBUTE:
            delete_attribute(value, edit.key)
        elif edit.verb != Verb.SPLICE:
            _edit_items(value, edit)
    if any(
        edit.verb == Verb.SPLICE for edit in edits
    ):  # Whole, since its positions may have moved.
        base: Any = deque if isinstance(value, deque) else list
        base.clear(value)
        base.extend(value, result.items)


def _edit_items(items: Any, edit: Edit) -> None:
    # Past a subclass's own methods: what they did is among the edits already.
    base: Any = OrderedDict if isinstance(items, OrderedDict) else dict
    match edit:
        case (Verb.SPLICE, [start, stop], values):
            items[start:stop] = values
        case (Verb.SET_ITEM, key, value):
            base.__setitem__(items, key, value)
        case (Verb.DELETE_ITEM, key, _) if key in items:
            base.__delitem__(items, key)
        case (Verb.MOVE_TO_END, key, _) if key in items:
            base.__setitem__(items, key, base.pop(items, key))
        case (Verb.ADD, member, _):
            set.add(items, member)
        case (Verb.DISCARD, member, _):
            set.discard(items, member)

"""What a named surface notes on an item, to go on from there after a failure or a restart.

Bookmarks are kept in the item's own data, so they last as long as it does, as a dead letter too.
"""

from typing import Any

from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import GateRow, OutputRow


def of(item: GateRow | OutputRow) -> dict[str | None, Any]:
    found: dict[str | None, Any] = item.data.get("bookmarks", {})
    return found


def keep(state: State, item: GateRow | OutputRow, name: str, value: Any) -> None:
    item.data = {**item.data, "bookmarks": {**of(item), name: value}}
    state.put(item)


def drop(state: State, item: GateRow | OutputRow, name: str | None) -> None:
    if name in of(item):
        rest = {each: value for each, value in of(item).items() if each != name}
        item.data = {**item.data, "bookmarks": rest}
        state.put(item)

"""Steers, as a filter of a model's input. The SDK has no other way into a run."""

from typing import Any

from agents import Agent, InputItem, RunResult
from agents.run import CallModelData, ModelInputData

from retinue.integrations import Bridge
from retinue.protocol.tasks import awaited


class Steers:
    def __init__(self, bridge: Bridge, then: Any, *, server_keeps_input: bool) -> None:
        """`then` is the user's own filter, or None."""
        self.then = then
        self._bridge = bridge
        self._server_keeps_input = server_keeps_input
        self._read: list[tuple[Any, list[Any]]] = []  # Each time, with the item that they followed.

    async def __call__(self, call: CallModelData[Any]) -> ModelInputData:
        items = list(call.model_data.input)
        steers: list[Any] = [{"role": "user", "content": x} for x in await self._bridge.steers()]
        last = items[-1] if items else None
        # What a filter adds is forgotten after its request.
        for anchor, earlier in [] if self._server_keeps_input else reversed(self._read):
            place = _place_after(anchor, items, len(items))
            items[place:place] = earlier
        if steers:
            self._read.append((last, steers))
        call.model_data = ModelInputData([*items, *steers], call.model_data.instructions)
        filtered: ModelInputData = await awaited(self.then(call) if self.then else call.model_data)
        return filtered

    def add_to(self, result: RunResult, agent: Agent[Any]) -> None:
        """So that `result.to_input_list()` has them."""
        for anchor, steers in reversed(self._read):
            items = [_as_input(each) for each in result.new_items]
            place = _place_after(anchor, items, 0)
            result.new_items[place:place] = [InputItem(agent, each) for each in steers]


def _as_input(item: Any) -> Any:
    return None if item.type == "tool_approval_item" else item.to_input_item()


def _place_after(anchor: Any, items: list[Any], otherwise: int) -> int:
    return next((n for n in range(len(items), 0, -1) if items[n - 1] == anchor), otherwise)

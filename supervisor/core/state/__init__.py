"""What the core knows: the stored rows, their indexes, the alarms, and a batch's changes."""

from retinue.supervisor.core.state.state import Nodes, State

__all__ = ["Nodes", "State"]

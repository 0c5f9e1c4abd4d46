"""Tools for testing agents: the `retinue_app` fixture's app, `simulate` and `replay_store`.

For channels there is `ChannelConformance`, which runs against a `ChatServer`.
"""

from typing import TYPE_CHECKING, Any

from retinue.testing._app import TestApp
from retinue.testing._chat_server import ChatFault, ChatServer, Place, Posted
from retinue.testing._holds import Hold
from retinue.testing._observed import ObservedApp
from retinue.testing._replay_store import Misfit, replay_store
from retinue.testing._simulate import SimulationFailed, simulate

if TYPE_CHECKING:
    from retinue.testing._conformance import ChannelConformance

__all__ = [
    "ChannelConformance",
    "ChatFault",
    "ChatServer",
    "Hold",
    "Misfit",
    "ObservedApp",
    "Place",
    "Posted",
    "SimulationFailed",
    "TestApp",
    "replay_store",
    "simulate",
]


def __getattr__(name: str) -> Any:
    """The suite alone needs pytest, which must also hear of it before it is imported."""
    if name != "ChannelConformance":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    import pytest

    pytest.register_assert_rewrite("retinue.testing._conformance")
    from retinue.testing._conformance import ChannelConformance

    return ChannelConformance

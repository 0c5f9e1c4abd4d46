"""Tools for testing agents: the `retinue_app` fixture's app, `simulate` and `replay_store`."""

from retinue.testing._app import TestApp
from retinue.testing._holds import Hold
from retinue.testing._observed import ObservedApp
from retinue.testing._replay_store import Misfit, replay_store
from retinue.testing._simulate import SimulationFailed, simulate

__all__ = [
    "Hold",
    "Misfit",
    "ObservedApp",
    "SimulationFailed",
    "TestApp",
    "replay_store",
    "simulate",
]

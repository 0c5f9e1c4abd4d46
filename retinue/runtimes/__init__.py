"""Runtimes. Each starts a supervisor with a fleet of workers, and gives a port to it."""

import functools
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from retinue.actors.definition.code import Code
from retinue.protocol.link import Port
from retinue.protocol.settings import Settings
from retinue.runtimes import cluster, inline, local

Deploy = Callable[[Settings, Code], AbstractAsyncContextManager[Port]]


def runtime_named(name: str) -> Deploy:
    if name in ("inline", "local"):
        return inline.deploy if name == "inline" else local.deploy
    return functools.partial(cluster.deploy, cluster.check_address(name))

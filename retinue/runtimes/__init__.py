"""Runtimes. Each starts a supervisor with a fleet of workers, and gives a port to it."""

from contextlib import AbstractAsyncContextManager

from retinue.actors.worker import Code
from retinue.protocol.link import Port
from retinue.protocol.settings import Settings


def open_runtime(runtime: str, settings: Settings, code: Code) -> AbstractAsyncContextManager[Port]:
    # Imported late, so that the inline runtime never pays for Ray.
    if runtime == "inline":
        from retinue.runtimes import inline

        return inline.deploy(settings, code)
    from retinue.runtimes import local

    return local.deploy(settings, code)

"""Which build of Retinue this is. A client and its supervisor share pickles, so they must match."""

import functools
from pathlib import Path
from typing import Any

from retinue import actors, model, policies, protocol, supervisor
from retinue.model.errors import RetinueError
from retinue.model.ids import short_digest
from retinue.protocol.link import Port, Unreachable
from retinue.protocol.releases import OTHER_RELEASE
from retinue.protocol.requests import Describe
from retinue.protocol.settings import Description


@functools.cache
def digest() -> str:
    """A digest of the code that a supervisor, its workers and its clients must agree on."""
    packages = (actors, model, policies, protocol, supervisor)
    folders = [Path(each.__file__ or "").parent for each in packages]
    files = (file for folder in folders for file in sorted(folder.rglob("*.py")))
    return short_digest("".join(file.read_text("utf-8") for file in files))


class SameBuildPort:
    """A port that refuses a supervisor of another build.

    It first asks for `Describe`, which every release understands. It asks again after a failed
    call, since an upgrade may have replaced the supervisor.
    """

    def __init__(self, port: Port) -> None:
        self._port = port
        self._is_checked = False

    async def call(self, request: Any) -> Any:
        try:
            if not self._is_checked:
                await self._check()
            return await self._port.call(request)
        except Unreachable:
            self._is_checked = False
            raise

    async def _check(self) -> None:
        try:
            live = await self._port.call(Describe())
        except (AttributeError, ImportError, TypeError):  # A later release's would not unpickle.
            raise _other_release() from None
        if isinstance(live, Description):  # Else it is a refusal, which the request gets too.
            if live.build != digest():
                raise _other_release()
            self._is_checked = True

    def tell(self, request: Any) -> None:
        self._port.tell(request)


def _other_release() -> RetinueError:
    return RetinueError(OTHER_RELEASE.message, OTHER_RELEASE.code)

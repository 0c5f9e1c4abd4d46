"""The supervisor's actor, when traces are on."""

import contextlib
from typing import Any

from retinue.protocol.requests import AwaitRetired, Quiesce
from retinue.runtimes.tracing import trace_sessions
from retinue.supervisor.ray_supervisor import RaySupervisor
from retinue.supervisor.shell import Supervisor


class TracedSupervisor(RaySupervisor):
    _spans = None

    def _open(self, stack: contextlib.ExitStack) -> Supervisor:
        supervisor = super()._open(stack)
        self._spans = trace_sessions(supervisor, self._settings)
        return supervisor

    async def _answer(self, request: Any) -> Any:
        reply = await super()._answer(request)
        is_last = isinstance(request, AwaitRetired) or (isinstance(request, Quiesce) and reply)
        if is_last and self._spans is not None:  # Whoever asked kills this process next.
            await self._spans.flush()
        return reply

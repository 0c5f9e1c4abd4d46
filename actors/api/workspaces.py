"""`ctx.workspace`: which sandbox and which files an execution may use."""

from __future__ import annotations

import asyncio
import contextlib
import inspect
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar, TypeVarTuple, Unpack, cast, overload

from retinue.actors.api.host import ContextHost
from retinue.actors.steps import calls, steps
from retinue.model.adapters import WorkspaceCall, WorkspaceSeed, WorkspaceView
from retinue.model.codec import PLAIN, encode, from_json
from retinue.model.errors import InvalidArgument
from retinue.model.text import check_name
from retinue.protocol.requests import ReadWorkspace
from retinue.protocol.session_commands import Merge, Record, Seed

Out = TypeVar("Out")
Arguments = TypeVarTuple("Arguments")


class Workspace:
    """A sandbox and named files that sessions share. Retinue stores only references to them."""

    def __init__(self, host: ContextHost) -> None:
        self._host = host

    async def read(self) -> WorkspaceView:
        """Return the workspace's sandbox and files. A replay gets the same values."""
        host = self._host
        host.check_in_turn("ctx.workspace.read")
        codec = calls.codec_of(WorkspaceView)
        step = steps.Step(host, "workspace.read", _view, (host,), codec, hooked=False)
        return cast(WorkspaceView, await step.perform(()))

    @overload
    async def call(
        self,
        fn: Callable[[WorkspaceCall, *Arguments], Awaitable[Out]],
        *args: *Arguments,
        **options: Unpack[calls.StepOptions],
    ) -> Out: ...
    @overload
    async def call(
        self,
        fn: Callable[[WorkspaceCall, *Arguments], Out],
        *args: *Arguments,
        **options: Unpack[calls.StepOptions],
    ) -> Out: ...
    async def call(
        self, fn: Callable[..., Any], *args: *Arguments, **options: Unpack[calls.StepOptions]
    ) -> Any:
        """Run `fn(call, *args)` as a step, where `call` is its own copy of the workspace.

        It takes the options of `ctx.step`.
        """
        self._host.check_in_turn("ctx.workspace.call")
        return await calls.perform(_WorkspaceStep, self._host, fn, args, options)


class _WorkspaceStep(steps.Step):
    host: ContextHost

    async def attempt(self) -> Record:
        copy = _Copy(self.host, *await self.host.ask(ReadWorkspace(self.host.workspace)))
        running = asyncio.ensure_future(self.invoke(copy.call, *self.arguments))
        running.set_name(self.host.id)
        try:
            await asyncio.wait([running])
        except asyncio.CancelledError:
            # A thread runs on, and what it refreshes counts for as long as the session lasts.
            if inspect.iscoroutinefunction(self.function):
                running.cancel()
            else:
                copy.merge_quietly()
            running.add_done_callback(copy.merge_quietly)
            self.host.linger_for(running)
            raise
        copy.merge()
        return self.record(running.result())

    async def invoke(self, *arguments: Any) -> Any:
        try:
            return await super().invoke(*arguments)
        except SystemExit as error:  # Out of a task of its own, it would end the worker's loop.
            raise RuntimeError(f"The call exited with {error.code!r}.") from None


class _Copy:
    def __init__(self, host: ContextHost, sandbox_id: str | None, files: dict[str, str]) -> None:
        self._host = host
        self._sandbox_id, self._files = sandbox_id, files
        self._outputs: dict[str, str] = {}
        self.call = WorkspaceCall(sandbox_id, _decoded(files))

    def merge(self) -> None:
        """Send what the call has changed since it began, or since the last merge."""
        host, call = self._host, self.call
        files, outputs = _encoded(host, call.files), _encoded(host, call.outputs)
        sandbox_id = _checked_sandbox(call.sandbox_id)
        changed = {n: text for n, text in files.items() if self._files.get(n) != text}
        changed = {n: text for n, text in changed.items() if n not in outputs}
        changed.update((n, text) for n, text in outputs.items() if self._outputs.get(n) != text)
        removed = {n: text for n, text in self._files.items() if n not in files}
        sandbox = None if sandbox_id == self._sandbox_id else (sandbox_id,)
        self._sandbox_id, self._files, self._outputs = sandbox_id, files, outputs
        if changed or removed or sandbox:
            host.report(Merge(host.workspace, changed, removed, sandbox))

    def merge_quietly(self, ended: asyncio.Future[Any] | None = None) -> None:
        """Merge a cancelled call's changes, and ignore errors, since nobody awaits it."""
        if ended is not None and not ended.cancelled():
            ended.exception()
        with contextlib.suppress(Exception):
            self.merge()


async def _view(host: ContextHost) -> WorkspaceView:
    sandbox_id, files = await host.ask(ReadWorkspace(host.workspace))
    return WorkspaceView(sandbox_id, _decoded(files))


def apply_seed(host: ContextHost, seed: WorkspaceSeed) -> None:
    files, sandbox_id = _encoded(host, seed.files), _checked_sandbox(seed.sandbox_id)
    if seed.key is not None:  # In a space of its own, so that none names an execution's partition.
        host.workspace = f"key:{check_name('The key of a workspace', seed.key)}"
    if files or sandbox_id is not None:
        host.report(Seed(host.workspace, files, sandbox_id))


def _checked_sandbox(sandbox_id: str | None) -> str | None:
    return None if sandbox_id is None else check_name("sandbox_id", sandbox_id)


def _encoded(host: ContextHost, files: Mapping[str, Any]) -> dict[str, str]:
    if not isinstance(files, Mapping):
        raise InvalidArgument("A workspace's files must be a dict from name to reference.")
    limit = host.max_payload_bytes
    return {
        check_name("A file's name", name): encode(
            PLAIN, each, what=f"The file {name!r}", limit=limit
        )
        for name, each in dict(files).items()
    }


def _decoded(files: dict[str, str]) -> dict[str, Any]:
    return {name: from_json(text) for name, text in files.items()}

"""The models that a worker keeps open between runs."""

import contextlib
import weakref
from dataclasses import dataclass

from pydantic_ai import UserError
from pydantic_ai.models import Model, infer_model

from retinue.actors.api.context import Context
from retinue.integrations import _worker

_MAX_KEPT = 256  # A program may make one for each run. The garbage collector closes the rest.


@dataclass(slots=True)
class _Kept:
    model: Model
    entered: int = 0


class OpenModels:
    """The last run to leave a model closes its connections, which a turn cannot do."""

    def __init__(self) -> None:
        self._kept: dict[int, _Kept] = {}
        self._named: dict[str, Model] = {}

    def named(self, name: str) -> Model | None:
        """The library would make a client for each request to a model that it has the name of."""
        if name not in self._named:
            with contextlib.suppress(UserError):  # The run says so, unless it is overridden.
                self._named[name] = infer_model(name)
        return self._named.get(name)

    async def keep(self, model: Model) -> None:
        """For every run, so that a replay lets the turn's other tasks run at the same points."""
        await model.__aenter__()
        kept = self._kept[id(model)] = self._kept.pop(id(model), _Kept(model))
        kept.entered += 1
        if len(self._kept) > _MAX_KEPT:
            del self._kept[next(iter(self._kept))]

    async def close(self) -> None:
        for kept in self._kept.values():
            for _ in range(kept.entered):
                await kept.model.__aexit__(None, None, None)


_of_workers: weakref.WeakKeyDictionary[object, OpenModels] = weakref.WeakKeyDictionary()


def open_models(ctx: Context) -> OpenModels:
    resources = _worker.resources(ctx)
    if resources not in _of_workers:
        _of_workers[resources] = OpenModels()
        resources.push_async_callback(_of_workers[resources].close)
    return _of_workers[resources]

"""A group of workers, as a user describes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

DEFAULT_GROUP = "default"
MAX_BY_DEFAULT = 8  # Of the default group, on one node.


@dataclass(frozen=True)
class Workers:
    """A group of `count` workers, each holding these Ray resources, such as `{"GPU": 1}`.

    `lifespan` replaces the app's for them. An agent runs on the group that its `on=` names.

    With `max_count`, the group's size follows its load, from `count` up to that: one worker for
    each `sessions_per_worker` sessions that are at work. It shrinks once workers have been spare
    for `shrink_after` seconds. Each worker then holds one CPU, unless `resources` are given.
    """

    count: int = 1
    resources: Mapping[str, float] = field(default_factory=dict)
    lifespan: Any = None
    max_count: int | None = None
    sessions_per_worker: int = 16
    shrink_after: float = 60

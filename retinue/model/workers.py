"""A group of workers, as a user describes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

DEFAULT_GROUP = "default"
MAX_BY_DEFAULT = 8  # Of the default group, on one node.


@dataclass(frozen=True)
class Workers:
    """So many workers, each holding these Ray resources, such as `{"GPU": 1}`.

    `lifespan` replaces the app's for them. An agent runs on the group that its `on=` names.
    """

    count: int = 1
    resources: Mapping[str, float] = field(default_factory=dict)
    lifespan: Any = None

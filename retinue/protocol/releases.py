"""Telling a client of release 0.1 from later ones, on Ray.

A later client checks the supervisor's build before it asks anything. One of 0.1 does not, and its
pickles would be misread. So later clients add a mark after each pickle, which `pickle.loads`
ignores, and a supervisor refuses a request that lacks it.
"""

import contextlib
import pickle
from typing import Any

from retinue.protocol.requests import Describe, Quiesce
from retinue.protocol.values import Refusal

_MARK = b"\2"  # A bare pickle ends with a full stop.
OTHER_RELEASE = Refusal(
    "other_release",
    "The deployment runs another release of Retinue than this client, and is not affected. "
    "Install the same release here, or upgrade the deployment to this one. A gateway's URL "
    "works across releases.",
)


def marked(request: Any) -> bytes:
    return pickle.dumps(request) + _MARK


def is_marked(request: bytes) -> bool:
    return request.endswith(_MARK)


def is_for_any_release(request: bytes) -> bool:
    """Whether it is one of the requests with which a release takes over from another."""
    with contextlib.suppress(Exception):  # Its classes may have changed in any way.
        return isinstance(pickle.loads(request), Describe | Quiesce)
    return False

"""When a session is started again."""

from typing import Annotated, Literal

from pydantic import Field

from retinue.policies.base import Frozen
from retinue.policies.retry import Retry


class Restart(Frozen):
    """At most `max_restarts` restarts in any `within` seconds.

    - "crash": a lost process resumes from the journal, and an exception fails the session.
    - "failure": an exception also starts a fresh attempt, whose steps run anew.
    - "always": a return also starts again, with the state kept, until the session is stopped.
    - "never": a lost process fails the session.

    `backoff` is the wait before a restart: a number of seconds, or the waits of a `Retry`.
    """

    when: Literal["crash", "never", "failure", "always"] = "crash"
    max_restarts: int = Field(default=3, ge=0)
    within: float = Field(default=60, gt=0)
    backoff: Annotated[float, Field(ge=0)] | Retry = Field(default_factory=Retry)

"""What a channel and the code that all channels share say to each other."""

from dataclasses import dataclass

from retinue.model.errors import RetinueError


@dataclass(frozen=True, slots=True)
class Sender:
    """Who wrote or pressed, and where.

    `user` and `chat` are the platform's ids, either of which `allow` may list. `route` is the
    routing key of the place, which begins with the channel's name and a colon.
    """

    route: str
    user: str
    chat: str


@dataclass(frozen=True, slots=True)
class Button:
    """A button under a prompt. A press gives `data` back: ASCII, of 64 characters at most."""

    label: str
    data: str


class Unauthorized(RetinueError):
    """Raised by a channel: the platform refuses its token, so trying again cannot help."""

    code = "unauthorized"

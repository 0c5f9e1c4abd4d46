"""A story: what caused something, what has happened to it, where it is, and what moves it on."""

from dataclasses import dataclass, field

from retinue.cli.base.output import clock
from retinue.model.text import printable

_FIRST, _LAST = 5, 35


@dataclass(frozen=True)
class Moment:
    time: float
    text: str


@dataclass
class Story:
    id: str
    kind: str
    cause: list[str] = field(default_factory=list)
    history: list[Moment] = field(default_factory=list)
    now: list[str] = field(default_factory=list)
    next: list[str] = field(default_factory=list)

    def text(self) -> str:
        """The story, a sentence to a line, so that users' text cannot pass for one of ours."""
        history = [f"{clock(each.time)}  {each.text}" for each in self.history]
        if (hidden := len(history) - _FIRST - _LAST) > 1:
            history[_FIRST:-_LAST] = [f"… and {hidden:,} more, which --json has."]
        parts = {"What happened": history, "Now": self.now, "What moves it on": self.next}
        lines = list(self.cause)
        for heading, sentences in parts.items():
            lines += ["", heading, *(f"  {each}" for each in sentences)] if sentences else []
        return "\n".join(map(printable, lines))

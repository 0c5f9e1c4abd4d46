"""Replies that are streaming. Each lives above the line until the durable reply replaces it."""

from dataclasses import dataclass

from retinue.model.items import Delta, Said

_REMEMBERED_TURNS = 16


@dataclass
class _Draft:
    attempt: int = 0
    text: str = ""
    shown: str = ""  # The turn's last words on the screen. Their deltas may arrive after them.
    is_kept: bool = False

    @property
    def unshown(self) -> str:
        return "" if self.text in self.shown else self.text


class Drafts:
    """Streamed text by turn, since the next may begin before this one's reply has arrived."""

    def __init__(self) -> None:
        self._by_turn: dict[str, _Draft] = {}

    @property
    def text(self) -> str:
        return "\n".join(each.unshown for each in self._by_turn.values() if each.unshown)

    def extend(self, delta: Delta) -> None:
        draft = self._of(delta.turn_id)
        if draft.attempt != delta.attempt:
            draft.attempt, draft.text = delta.attempt, ""
        match delta.payload:
            case str(text):
                draft.text += text
            case {"discard": int(count)}:  # An LLM agent takes back what a failed request streamed.
                draft.text = draft.text[: max(len(draft.text) - count, 0)]

    def settle(self, said: Said) -> bool:
        """Replace a turn's draft with what it said. Returns whether that has yet to be shown."""
        draft = self._of(said.turn_id)
        is_news = not (draft.is_kept and draft.shown == said.text)
        draft.text, draft.shown, draft.is_kept = "", said.text, False
        return is_news

    def keep(self) -> str:
        """Take the words of the turns that have ended without saying them."""
        text = self.text
        for draft in self._by_turn.values():
            if draft.unshown:
                draft.text, draft.shown, draft.is_kept = "", draft.text, True
        return text

    def _of(self, turn_id: str) -> _Draft:
        draft = self._by_turn.setdefault(turn_id, _Draft())
        if len(self._by_turn) > _REMEMBERED_TURNS:
            del self._by_turn[next(iter(self._by_turn))]
        return draft

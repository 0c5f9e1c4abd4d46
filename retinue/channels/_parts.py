"""Cutting text into parts that fit a platform's messages. Joined, the parts are the text again."""

import bisect
import unicodedata
from collections.abc import Callable, Iterator

Measure = Callable[[str], int]

_BREAKS = (("\n\n",), ("\n",), (". ", "! ", "? ", "\u3002"), (" ", "\t"))  # The best first.
_JOINER = "\u200d"


def split(text: str, limit: int, length: Measure, start: int = 0) -> Iterator[str]:
    while start < len(text):
        window = text[start : start + limit + 1]  # No character counts for less than one.
        part = window if length(window) <= limit else window[: _cut(window, limit, length)]
        start += len(part)
        yield part


def _cut(text: str, limit: int, length: Measure) -> int:
    most = bisect.bisect(range(1, len(text)), limit, key=lambda end: length(text[:end]))
    end = best_cut(text, max(most, 1))
    # Escaping may depend on what follows, so a shorter text is not sure to fit.
    return end if length(text[:end]) <= limit else max(most, 1)


def best_cut(text: str, most: int) -> int:
    """Where to end a part that may have `most` characters, of a text that has more."""
    for marks in _BREAKS:
        end = max(_after_last(mark, text, most) for mark in marks)
        if end > most // 2:
            return end
    return next((x for x in range(most, most // 2, -1) if not _is_inside_a_symbol(text, x)), most)


def _after_last(mark: str, text: str, end: int) -> int:
    at = text.rfind(mark, 0, end)
    return 0 if at < 0 else at + len(mark)


def _is_inside_a_symbol(text: str, at: int) -> bool:
    """Whether a cut would part a letter from its accent, or the members of an emoji's family."""
    is_skin_tone = "\U0001f3fb" <= text[at] <= "\U0001f3ff"
    is_mark = unicodedata.category(text[at]).startswith("M")
    return is_mark or is_skin_tone or _JOINER in text[at - 1 : at + 1]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2

"""Patterns for routes and agents. `*` matches any text, `\\*` a star, and all else itself."""

import functools
import re

_STAR = re.compile(r"(?<!\\)\*")


@functools.lru_cache(maxsize=4096)
def _literals(pattern: str) -> tuple[str, ...]:
    return tuple(part.replace("\\*", "*") for part in _STAR.split(pattern))


def matches(pattern: str, text: str) -> bool:
    first, *rest = _literals(pattern)
    if not rest:
        return text == first
    *middle, last = rest
    at, end = len(first), len(text) - len(last)
    if at > end or not text.startswith(first) or not text.endswith(last):
        return False
    for part in middle:
        at = text.find(part, at, end)
        if at < 0:
            return False
        at += len(part)
    return True


def specificity(pattern: str) -> tuple[int, int]:
    """Greater for a pattern with more literal text, and then for one with fewer stars."""
    literals = _literals(pattern)
    return sum(map(len, literals)), -len(literals)


def escape(text: str) -> str:
    """The pattern that matches `text` alone."""
    return text.replace("*", "\\*")


def prefix(pattern: str) -> str:
    """What every text that this pattern matches begins with."""
    return _literals(pattern)[0]


def literal(pattern: str) -> str | None:
    """The one text that this pattern matches, if it matches only one."""
    first, *rest = _literals(pattern)
    return None if rest else first


def covers(outer: str, inner: str) -> bool:
    """Whether `outer` matches every text that `inner` does."""
    # No pattern holds a NUL, so only a star of the outer can match one of the inner.
    return matches(outer, "\0".join(_literals(inner)))

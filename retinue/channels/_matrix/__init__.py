"""The Matrix channel."""

from retinue.channels._matrix.channel import MatrixChannel

__all__ = ["MatrixChannel"]

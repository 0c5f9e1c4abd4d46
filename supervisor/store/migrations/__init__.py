"""Numbered SQL files. A store's format is the number of the last one applied to it."""

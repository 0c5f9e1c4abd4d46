"""The manual: its links lead somewhere, and its samples run."""

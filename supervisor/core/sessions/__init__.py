"""The life of a session: its creation, turns, failures, restarts and completion."""

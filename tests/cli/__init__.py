"""The commands that read and act, each in a process of its own, as from a second terminal."""

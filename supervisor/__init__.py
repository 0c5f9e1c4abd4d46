"""The supervisor: a pure core, its store, and the shell that joins them to the world."""

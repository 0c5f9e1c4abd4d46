"""One session on a worker, from its `Start` to its last command."""

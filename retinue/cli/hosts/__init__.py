"""The commands that start or end a deployment: `run`, `chat`, `serve`, `deploy` and `shutdown`."""

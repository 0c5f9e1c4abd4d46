"""The verbs of a client, each written once over a `Backend`."""

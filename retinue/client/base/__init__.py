"""The `Backend` protocol, and what its implementations share."""

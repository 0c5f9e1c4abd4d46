"""The messages between clients, the supervisor and workers, and how they travel."""

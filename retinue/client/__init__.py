"""The client: what an application uses to open a deployment and to act on it."""

"""The commands that look at a deployment or act on it."""

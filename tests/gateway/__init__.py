"""The gateway, its client and the console, on real servers."""

"""Whole programs, each in a process and with a cluster of its own."""

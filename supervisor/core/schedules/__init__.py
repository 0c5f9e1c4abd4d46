"""Schedules: how they are defined, and what happens when they are due."""

"""Tests, all through the public API."""

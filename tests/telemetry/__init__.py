"""Traces, through the real exporter."""

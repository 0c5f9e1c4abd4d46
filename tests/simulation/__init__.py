"""Seeded workloads under seeded faults, and a judge that shares no code with the core."""

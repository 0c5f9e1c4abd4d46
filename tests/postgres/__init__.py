"""The store suite on a real PostgreSQL server, and what is particular to that store."""

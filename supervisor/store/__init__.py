"""The store: its schema, the one writer, and the queries that read beside it."""

"""The process that holds sessions, and its connection to the supervisor."""

"""Routes, and the messages that people send on them."""

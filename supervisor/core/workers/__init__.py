"""Which workers exist, and which sessions, steps and processes run on them."""

"""Users' mistakes and exceptions: where they are, how they read, and how they are stored."""

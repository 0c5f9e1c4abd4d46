"""What a release promises to every later one: its interface, and its stores."""

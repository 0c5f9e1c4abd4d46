"""`retinue.run`, and what it shows and asks at a terminal."""

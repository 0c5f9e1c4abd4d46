"""`retinue explain`."""

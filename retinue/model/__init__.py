"""The values that every layer shares. Nothing here does any I/O."""

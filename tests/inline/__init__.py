"""The rules, on the inline runtime and a real store."""

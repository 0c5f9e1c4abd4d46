"""The client for code that has no event loop: every call, without `await`, from any thread."""

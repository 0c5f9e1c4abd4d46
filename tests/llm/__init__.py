"""LLM agents, on the inline runtime."""

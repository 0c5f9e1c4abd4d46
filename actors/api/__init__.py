"""What users call: the decorators, `Context`, and the handles that it gives."""

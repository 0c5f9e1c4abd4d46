"""What a step does beside its outcome: the objects that it changes, and which function it was."""

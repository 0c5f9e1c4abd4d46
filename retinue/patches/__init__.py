"""All that Retinue changes in another library, or uses of its private names: a module for each.

Importing them changes nothing. `tests/inline/test_patches.py` fails if a library moves under one,
and `tests/llm` if an agent framework does.
"""

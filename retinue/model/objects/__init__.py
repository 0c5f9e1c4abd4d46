"""Users' objects, taken apart and put together again without running their constructors.

Payloads, exceptions and the changes that steps make are all stored with this. Nothing here
unpickles or imports what a store names: only a class that the process already has is ever used.
"""

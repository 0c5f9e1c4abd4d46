"""The tools of `retinue.testing`, used as a user would use them."""

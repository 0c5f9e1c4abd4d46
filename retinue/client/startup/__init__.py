"""Checking an app's options, and opening its deployment or connecting to one."""

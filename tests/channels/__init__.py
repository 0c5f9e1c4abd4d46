"""The channels, each with its real SDK, against local servers that speak their protocols."""

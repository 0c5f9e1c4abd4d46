"""The client over HTTP. It uses only the gateway's public API."""

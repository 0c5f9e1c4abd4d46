"""Retinue over HTTP: the API, the WebSocket surface, metrics and the console."""

from retinue.client.extras import needing_extra

with needing_extra("server", "The gateway"):
    from retinue.gateway._gateway import Gateway
    from retinue.gateway._tokens import Token
    from retinue.gateway._webhooks import Webhook

__all__ = ["Gateway", "Token", "Webhook"]

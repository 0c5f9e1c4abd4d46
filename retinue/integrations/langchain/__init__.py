"""A middleware that makes steps of the requests and tools of LangChain's `create_agent`."""

from retinue.client.extras import needing_extra

with needing_extra("langchain", "retinue.integrations.langchain"):
    from retinue.integrations.langchain._middleware import Durable

__all__ = ["Durable"]

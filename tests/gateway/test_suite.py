"""The inline tests once more, with a client over HTTP where they had the app itself."""

from tests.gateway.borrowing import borrowed

globals().update(
    borrowed(
        "client delivery finding questions routes schedules steering telling transcripts usage"
    )
)

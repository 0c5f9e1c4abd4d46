"""A scoped token's requests and replies, counted against its quota as their bytes pass."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from retinue.gateway._quota import OverQuota, Quota, cost_of
from retinue.gateway._replies import refusal

_PART_BYTES = 64 * 1024


def declared_size(headers: Headers) -> int:
    declared = headers.get("content-length", "")
    return int(declared[:19]) if declared.isdecimal() else 0


async def metered(quota: Quota, inner: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """Serve one HTTP request. Reading its body may raise `OverQuota`."""
    received, charged, is_refused = 0, 0, False
    declared = declared_size(Headers(scope=scope))

    def count_body(size: int) -> None:
        nonlocal charged
        if charged <= _PART_BYTES < size:
            quota.check_savings(cost_of(size))
        hold_body(size)
        quota.charge(cost_of(max(size - charged, 0)))
        charged = max(size, charged)

    async def receive_counted() -> Message:
        nonlocal received
        count_body(declared)  # At once, so that what cannot be finished is not begun.
        message = await receive()
        received += len(message.get("body", b""))
        count_body(received)
        return message

    async def send_counted(message: Message) -> None:
        nonlocal is_refused
        if message["type"] == "http.response.start":
            if message["status"] == 429:
                await quota.slow_a_flood(declared)
            elif (size := declared_size(Headers(raw=message["headers"]))) > _PART_BYTES:
                is_refused = await _refuse_long_reply(quota, size, scope, receive, send)
        if not is_refused:
            await _send_in_parts(quota, message, send)

    with quota.buffer() as hold_body:
        await inner(scope, receive_counted if scope["method"] == "POST" else receive, send_counted)


async def _refuse_long_reply(
    quota: Quota, size: int, scope: Scope, receive: Receive, send: Send
) -> bool:
    if scope["method"] != "GET":  # It has had its effect.
        return False
    try:
        quota.check_room(size)
    except OverQuota as error:
        quota.charge(cost_of(size))
        await refusal(error)(scope, receive, send)
        return True
    return False


async def _send_in_parts(quota: Quota, message: Message, send: Send) -> None:
    """Send a reply in parts. A server would keep a whole one, uncounted, for a slow reader."""
    body = message.get("body", b"")
    if len(body) <= _PART_BYTES:
        return await send(message)
    quota.charge(cost_of(len(body)))
    with quota.buffer() as hold:
        hold(len(body), anyway=True)
        for start in range(0, len(body), _PART_BYTES):
            end = start + _PART_BYTES
            has_more = end < len(body) or message.get("more_body", False)
            await send({**message, "body": body[start:end], "more_body": has_more})
    return None

"""The responses and requests that the exceptions of httpx and requests carry.

A response keeps its status, headers and body. Cookies, and a request's headers and body, are
credentials as often as not, and are never stored.
"""

import base64
import importlib
from typing import Any
from urllib.parse import urlsplit

from retinue.model.objects.classes import name_of, stand_in
from retinue.model.objects.lost import LostAttribute

_LIBRARIES = ("httpx", "httpx2", "requests")
_MAX_BODY_BYTES = 1 << 20
_SECRET_HEADERS = ("set-cookie", "authorization", "token", "api-key", "secret")
_MAY_BE_SECRET = "it may hold a credential"
_NOT_DATA = "it belongs to the connection"


def pack(value: Any, message: str) -> dict[str, Any] | None:
    """The stored form of an HTTP response or request, or None for any other value.

    `message` is that of the exception that holds it.
    """
    for kind in type(value).__mro__:
        library = kind.__module__.partition(".")[0]
        if library in _LIBRARIES and kind.__name__ == "Response":
            return {"library": library, "response": _pack_response(value, message)}
        if library in _LIBRARIES and kind.__name__ in ("Request", "PreparedRequest"):
            return {"library": library, "request": _pack_request(value, message)}
    return None


def _pack_response(response: Any, message: str) -> dict[str, Any]:
    own = vars(response)
    body, request = own.get("_content"), own.get("_request") or own.get("request")
    has_body = isinstance(body, bytes) and len(body) <= _MAX_BODY_BYTES
    return {
        "status": response.status_code,
        "reason": own.get("reason") if "reason" in own else response.reason_phrase,
        "encoding": response.encoding,
        "headers": [[k, v] for k, v in response.headers.items() if not _is_secret(k)],
        "body": base64.b64encode(body).decode() if has_body and body is not None else None,
        "url": _url_of(own.get("url"), message),
        "request": None if request is None else _pack_request(request, message),
    }


def _is_secret(header: str) -> bool:
    return header.lower().endswith(_SECRET_HEADERS)


def _pack_request(request: Any, message: str) -> dict[str, Any]:
    return {"method": request.method, "url": _url_of(request.url, message)}


def _url_of(url: Any, message: str) -> str | None:
    """The URL, if it is safe to store.

    One with a query or a password is kept only if the message, which is stored, has it too.
    """
    parts = urlsplit(text := str(url or ""))
    return text if text and (text in message or not (parts.query or parts.username)) else None


def unpack(packed: dict[str, Any]) -> Any:
    if packed["library"] not in _LIBRARIES:
        raise ValueError("it names no HTTP library")
    library = importlib.import_module(packed["library"])  # A step may have imported it late.
    if "request" in packed:
        return _request(library, packed["request"])
    make = _requests_response if library.__name__ == "requests" else _httpx_response
    stored = packed["response"]
    body = None if stored["body"] is None else base64.b64decode(stored["body"])
    request = stored["request"] and _request(library, stored["request"])
    response = make(library, stored, body, request)
    lost = dict.fromkeys(["history", "elapsed", "raw", "connection"], _NOT_DATA)
    if body is None:
        lost["content"] = f"it was not read, or has over {_MAX_BODY_BYTES:,} bytes"
    if library.__name__ == "requests" and stored["url"] is None:
        lost["url"] = _MAY_BE_SECRET
    return _without(response, {**lost, "cookies": _MAY_BE_SECRET})


def _httpx_response(httpx: Any, stored: dict[str, Any], body: bytes | None, request: Any) -> Any:
    extensions = {"reason_phrase": stored["reason"].encode()}
    response = httpx.Response(stored["status"], content=body, extensions=extensions)
    # Afterwards, or it would decompress the body a second time.
    response.headers = httpx.Headers([tuple(each) for each in stored["headers"]], encoding="utf-8")
    response.encoding = stored["encoding"]
    if request is not None:
        response.request = request
    return response


def _requests_response(
    requests: Any, stored: dict[str, Any], body: bytes | None, request: Any
) -> Any:
    response = requests.Response()
    response.status_code, response.reason = stored["status"], stored["reason"]
    response.url, response.encoding, response.request = stored["url"], stored["encoding"], request
    response.headers.update(stored["headers"])
    vars(response).update(_content=body, _content_consumed=True)  # It has no other way to be set.
    return response


def _request(library: Any, stored: dict[str, Any]) -> Any:
    if library.__name__ == "requests":
        request = library.PreparedRequest()
        request.method, request.url = stored["method"], stored["url"]
    else:
        request = library.Request(stored["method"], stored["url"] or "")
    names = ["headers", "body", "content", *([] if stored["url"] else ["url"])]
    return _without(request, dict.fromkeys(names, _MAY_BE_SECRET))


def _without(value: Any, lost: dict[str, str]) -> Any:
    kind = type(value)
    lost = {name: why for name, why in lost.items() if name in vars(value) or hasattr(kind, name)}
    for name in lost:
        vars(value).pop(name, None)
    members: dict[str, Any] = {name: LostAttribute(why) for name, why in lost.items()}
    if "url" in lost:
        members["__repr__"] = lambda self: f"<{kind.__name__}>"
    value.__class__ = stand_in(name_of(kind), (kind,), members)
    return value

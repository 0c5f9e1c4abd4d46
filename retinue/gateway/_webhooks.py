"""`Webhook`: what one is, and how a delivery's signature is checked."""

import hashlib
import hmac
import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, NamedTuple
from urllib.parse import parse_qs

import standardwebhooks

from retinue.actors.definition.agents import AnyAgent
from retinue.model.errors import InvalidArgument, InvalidPayload, RetinueError
from retinue.model.messages import WebhookEvent
from retinue.model.principals import OPERATOR, check_principal
from retinue.model.text import brief, check_name, storable
from retinue.protocol.arguments import check_choice, check_count

Headers = Mapping[str, str]  # With names in lower case.

_MAX_ID_CHARS = 200


@dataclass(frozen=True)
class Webhook:
    """A URL, `/webhooks/NAME`, at which an outside service starts runs or wakes a route.

    Args:
        name: Letters, digits, `-` and `_`.
        secret: What the sender signs with.
        signature: "github", or "standard" for Standard Webhooks.
        principal: On whose behalf the work is done. It cannot be the operator.
        agent: The agent to run for each delivery. With a `route`, it is that route's conversation
            agent, and is needed only among several.
        route: The routing key whose conversation gets each delivery, in place of a run.
        reply_to: The routing key of a run's output and prompts.
        events: The types of event to take. With none, it takes all.
        max_body_bytes: A longer body is refused unread.
    """

    name: str
    secret: str = field(repr=False)
    _: KW_ONLY
    signature: Literal["github", "standard"]
    principal: str
    agent: AnyAgent | str | None = None
    route: str | None = None
    reply_to: str | None = None
    events: Sequence[str] = ()
    max_body_bytes: int = 1024 * 1024

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", check_name("A webhook's name", self.name)):
            raise InvalidArgument(
                f"A webhook's name is up to 64 letters, digits, - and _, not {brief(self.name)}."
            )
        check_choice("signature", self.signature, _SCHEMES)
        if check_principal(self.principal) == OPERATOR:
            raise InvalidArgument("A webhook cannot act as the operator. Name a principal.")
        if self.route is None and self.agent is None:
            raise InvalidArgument("A webhook needs an agent to run, or a route to wake.")
        if self.route is not None and self.reply_to is not None:
            raise InvalidArgument(
                "reply_to is for a webhook that starts runs. This one has a route, so leave "
                "reply_to out."
            )
        if (key := self.reply_to if self.route is None else self.route) is not None:
            check_name("A routing key", key)
        check_count("max_body_bytes", self.max_body_bytes, least=1)
        listed = self.events if isinstance(self.events, list | tuple | set) else [self.events]
        object.__setattr__(self, "events", tuple(check_name("An event", x) for x in listed))
        _check_secret(self)


def _check_secret(webhook: Webhook) -> None:
    """No error quotes it."""
    if not isinstance(webhook.secret, str) or not webhook.secret.strip():
        raise InvalidArgument("A webhook needs a secret, since anyone can reach its URL.")
    if webhook.signature == "standard":
        try:
            standardwebhooks.Webhook(webhook.secret)
        except Exception:
            raise InvalidArgument(
                "A secret of Standard Webhooks is whsec_ and then base64. Copy it from the sender."
            ) from None


def check_headers(webhook: Webhook, headers: Headers) -> None:
    """Refuse a request that is plainly unsigned, before its body is read."""
    for name in _SCHEMES[webhook.signature].headers:
        if not headers.get(name):
            raise _unauthorized(f"The header {name} is missing")


def event_of(webhook: Webhook, headers: Headers, body: bytes) -> WebhookEvent | None:
    """The event of a delivery with a good signature, or None if the webhook does not take it."""
    scheme = _SCHEMES[webhook.signature]
    scheme.verify(webhook.secret, headers, body)
    id = headers[scheme.headers[0]]
    if len(id) > _MAX_ID_CHARS:
        raise InvalidArgument(f"A delivery's id may have up to {_MAX_ID_CHARS} characters.")
    try:
        type, text = scheme.read(headers, body.decode("utf-8-sig"))
    except UnicodeError:
        raise InvalidPayload("The body is not UTF-8.") from None
    is_ping = webhook.signature == "github" and type == "ping"  # Sent when a webhook is set up.
    if type in webhook.events or not (webhook.events or is_ping):
        return WebhookEvent(webhook.name, id, type and storable(type, _MAX_ID_CHARS), text)
    return None


def _verify_github(secret: str, headers: Headers, body: bytes) -> None:
    expected = "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    if not hmac.compare_digest(expected.encode(), headers["x-hub-signature-256"].encode()):
        raise _unauthorized("The signature does not match the body and the secret")


def _read_github(headers: Headers, text: str) -> tuple[str | None, str]:
    if headers.get("content-type", "").startswith("application/x-www-form-urlencoded"):
        # GitHub's default. The JSON is in one field.
        text = parse_qs(text, errors="strict").get("payload", [text])[0]
    return headers.get("x-github-event"), text


def _verify_standard(secret: str, headers: Headers, body: bytes) -> None:
    try:
        standardwebhooks.Webhook(secret).verify(body, dict(headers), json_parse=False)
    except standardwebhooks.WebhookVerificationError as error:
        raise _unauthorized(str(error)) from None


def _read_standard(headers: Headers, text: str) -> tuple[str | None, str]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None, text
    type = value.get("type") if isinstance(value, dict) else None
    return type if isinstance(type, str) else None, text


def _unauthorized(why: str) -> RetinueError:
    return RetinueError(f"{why}. Give the sender this webhook's secret.", "unauthorized")


class _Scheme(NamedTuple):
    headers: tuple[str, ...]  # Those that a delivery must have. The first has its id.
    verify: Callable[[str, Headers, bytes], None]
    read: Callable[[Headers, str], tuple[str | None, str]]


_SCHEMES = {
    "github": _Scheme(("x-github-delivery", "x-hub-signature-256"), _verify_github, _read_github),
    "standard": _Scheme(
        ("webhook-id", "webhook-timestamp", "webhook-signature"), _verify_standard, _read_standard
    ),
}

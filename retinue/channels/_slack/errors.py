"""Slack's errors, as those that decide whether to try again."""

import contextlib
from collections.abc import Iterator

from slack_sdk.errors import SlackApiError

from retinue.channels._values import Unauthorized
from retinue.model.errors import RetinueError, RetryAfter, Undeliverable

_BAD_TOKEN = {
    *("account_inactive", "invalid_auth", "not_allowed_token_type", "not_authed"),
    *("token_expired", "token_revoked"),
}
# Slack names these as its own faults. Any other error is about the request, and would come again.
_PASSING = {
    *("fatal_error", "internal_error", "org_login_required", "request_timeout"),
    *("service_unavailable", "team_added_to_org"),
}


@contextlib.contextmanager
def translated(token: str) -> Iterator[None]:
    try:
        yield
    except SlackApiError as error:
        response = error.response  # It is aiohttp's own when the body was no JSON.
        status = getattr(response, "status_code", None) or response.status
        data = getattr(response, "data", None)
        code = data.get("error") if isinstance(data, dict) else None
        if status == 429 or code in ("ratelimited", "rate_limited"):
            raise RetryAfter(float(response.headers.get("Retry-After", 1))) from None
        if code in _BAD_TOKEN:
            why = (
                f"Slack refuses its {token} ({code}). Copy the present one from the app's settings."
            )
            raise Unauthorized(why) from None
        if code is None or code in _PASSING or status >= 500:
            raise RetinueError(f"Slack failed: {code or status}") from None
        needed = (
            f", and needs {data['needed']}" if isinstance(data, dict) and "needed" in data else ""
        )
        raise Undeliverable(f"Slack refused it: {code}{needed}") from None

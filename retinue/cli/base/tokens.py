"""Tokens leave the environment before any agent can inherit them."""

import os
from collections.abc import Collection

OPERATOR = "RETINUE_TOKEN"
WEBHOOK = "RETINUE_WEBHOOK"
_OF_CHANNELS = (
    "RETINUE_TELEGRAM_TOKEN",
    "RETINUE_SLACK_TOKEN",
    "RETINUE_SLACK_APP_TOKEN",
    "RETINUE_DISCORD_TOKEN",
    "RETINUE_ZULIP_TOKEN",
    "RETINUE_FEISHU_TOKEN",
    "RETINUE_MATRIX_TOKEN",
)


def withhold(named: Collection[str]) -> dict[str, str]:
    """Remove the secrets, `named` ones too, from the environment, and return it as it was."""
    before, prefixes = dict(os.environ), (f"{OPERATOR}_", f"{WEBHOOK}_")
    for variable in before:
        if variable in (OPERATOR, *_OF_CHANNELS, *named) or variable.startswith(prefixes):
            del os.environ[variable]
    return before

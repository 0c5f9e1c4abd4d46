"""Tokens leave the environment before any agent can inherit them."""

import os
from collections.abc import Mapping
from typing import Any

OPERATOR = "RETINUE_TOKEN"
_OF_CHANNELS = (
    "RETINUE_TELEGRAM_TOKEN",
    "RETINUE_SLACK_TOKEN",
    "RETINUE_SLACK_APP_TOKEN",
    "RETINUE_DISCORD_TOKEN",
)


def withhold(scoped: Mapping[str, Mapping[str, Any]]) -> dict[str, str]:
    """Remove the tokens, `scoped` ones too, from the environment, and return it as it was."""
    before = dict(os.environ)
    named = {table.get("variable") for table in scoped.values()}
    for variable in before:
        if variable in (OPERATOR, *_OF_CHANNELS, *named) or variable.startswith(f"{OPERATOR}_"):
            del os.environ[variable]
    return before

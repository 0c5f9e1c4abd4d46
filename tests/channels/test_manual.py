"""The channel that the docs show, under the conformance suite, run as it is written."""

import re
from pathlib import Path

from tests.channels.pigeon import PigeonServer  # noqa: F401

_PAGE = Path(__file__).parents[2] / "docs" / "writing-a-channel.md"

exec("\n\n".join(re.findall(r"```python\n(.*?)```", _PAGE.read_text(), re.DOTALL)))
assert "TestPigeon" in dir()

"""The tests that the page on testing shows, run as they are written."""

import re
from pathlib import Path

_PAGE = Path(__file__).parents[2] / "docs" / "testing.md"

exec("\n\n".join(re.findall(r"```python\n(.*?)```", _PAGE.read_text(), re.DOTALL)))
assert len([name for name in dir() if name.startswith("test_")]) == 3

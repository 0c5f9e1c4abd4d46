"""More of the inline tests over HTTP, as in `test_suite.py`."""

import pytest

from tests.gateway.borrowing import borrowed

pytestmark = pytest.mark.slow

globals().update(borrowed("bad_input completions conversations gates retries stopping"))

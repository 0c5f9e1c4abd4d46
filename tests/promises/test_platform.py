"""Where Retinue cannot run, importing it says where it can."""

import subprocess
import sys

from tests.programs.drivers import ROOT

AS_ON_WINDOWS = """
import sys
sys.platform = "win32"
sys.modules.update(dict.fromkeys(["fcntl", "resource", "termios"]))
import retinue
"""


def test_on_windows_the_import_says_what_is_supported():
    program = [sys.executable, "-c", AS_ON_WINDOWS]
    error = subprocess.run(program, cwd=ROOT, capture_output=True, text=True).stderr.splitlines()[
        -1
    ]
    assert error.startswith("ImportError: Retinue does not run on Windows. It supports Linux")
    assert "WSL" in error

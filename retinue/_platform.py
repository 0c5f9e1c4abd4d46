"""Importing this refuses an operating system that Retinue cannot run on."""

import sys

if sys.platform == "win32":
    raise ImportError(
        "Retinue does not run on Windows. It supports Linux, and is untested on macOS. On Windows, "
        "install it inside WSL 2 or a Linux container, or call a deployment over its HTTP API."
    )

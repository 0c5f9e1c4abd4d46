import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

# The mount is in a namespace of its own, so nothing else sees it and it ends with the program.
ON_A_SMALL_DISK = 'mount -t tmpfs -o size=4m tmpfs "$1" && exec "$2" "$3" "$1"'


@pytest.mark.skipif(os.geteuid() != 0 and not os.environ.get("CI"), reason="mounting needs root")
def test_a_disk_that_is_really_full_holds_work_up_and_loses_none(tmp_path):
    program = Path(__file__).with_name("small_disk.py")
    shell = ["sh", "-c", ON_A_SMALL_DISK, "sh", tmp_path, sys.executable, program]
    command = ["unshare", "--mount", "--propagation", "private", *shell]
    result = subprocess.run(command, capture_output=True, text=True, timeout=100)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout) == {
        "while full": ["running", [1, 2], False],
        "results": [["1", "2", "3"], 200_000],
        "reopened": [["1", "2", "3"], []],
        "ran": [1, 2, 3],
    }
    assert list(tmp_path.iterdir()) == []

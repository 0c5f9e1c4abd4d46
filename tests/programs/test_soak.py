import subprocess
import sys

import pytest

from tests.programs.drivers import ROOT, only_loopback

pytestmark = only_loopback


@pytest.mark.timeout(600)
def test_a_short_soak_loses_nothing_and_leaks_nothing():
    command = [sys.executable, "-m", "tests.simulation.soak", "--seconds", "16"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "1 SIGKILL of everything" in result.stdout
    assert " of a " in result.stdout, "no single actor was struck"

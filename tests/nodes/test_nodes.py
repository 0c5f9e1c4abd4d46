import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.postgres.server import program
from tests.support import require

# Whatever the story starts ends with its first process.
ALONE = ["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]


@pytest.mark.alone  # Its health checks are so strict that a busy node could pass for dead.
@pytest.mark.timeout(900)
def test_a_deployment_survives_the_loss_of_any_machine():
    require(os.geteuid() == 0, "network namespaces need root")
    require(
        all(map(shutil.which, ("ip", "nft", "nsenter", "ps"))), "it needs iproute2 and nftables"
    )
    program("postgres")
    script = 'ip link set lo up; "$0" -m tests.nodes.story'
    done = subprocess.run(
        [*ALONE, "sh", "-ec", script, sys.executable], capture_output=True, text=True
    )
    print(done.stdout)
    assert done.returncode == 0, done.stderr[-8000:]
    chapters = [json.loads(each) for each in done.stdout.splitlines() if each.startswith("{")]
    assert len(chapters) == 8

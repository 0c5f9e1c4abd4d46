import ipaddress
import json
import os
import re
import shutil

import pytest

from tests.processes import descendants, survivors
from tests.programs.drivers import driver, only_loopback

pytestmark = only_loopback

_ADDRESS = re.compile(r'inet_addr\("([^"]+)"\)|inet_pton\(AF_INET6, "([^"]+)"')


def is_loopback(text):
    address = ipaddress.ip_address(text)
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def release_all(checkpoints):
    for name in ("step 1", "step 2", "step 3", "step 4", "child", "daemon", "command"):
        checkpoints.open(name, 0)


async def test_a_run_says_nothing_writes_nothing_at_home_and_leaves_no_process(
    tmp_path, checkpoints
):
    async with driver(tmp_path, checkpoints) as program:
        worker = (await checkpoints.reached("step 1")).pid
        family = descendants(program.pid)
        release_all(checkpoints)
        output, errors = await program.communicate()
    assert (program.returncode, errors.decode()) == (0, "")
    assert json.loads(output)["result"] == [[0, 0, 0, 0], "ran"]
    assert list((tmp_path / "home").iterdir()) == []
    assert worker in family
    assert await survivors(family) == []


@pytest.mark.skipif(not shutil.which("strace") and not os.environ.get("CI"), reason="needs strace")
async def test_a_run_listens_and_connects_on_loopback_only(tmp_path, checkpoints):
    trace = tmp_path / "trace"
    calls = "trace=bind,connect,sendto,sendmsg,sendmmsg"
    strace = ["strace", "-f", "--seccomp-bpf", "-qq", "-s", "0", "-e", calls, "-o", trace]
    release_all(checkpoints)
    async with driver(tmp_path, checkpoints, under=strace) as program:
        _, errors = await program.communicate()
    assert program.returncode == 0, errors.decode()

    uses = [
        (line, old or new)
        for line in trace.read_text().splitlines()
        for old, new in _ADDRESS.findall(line)
    ]
    assert any(" bind(" in line for line, _ in uses)
    assert any(" connect(" in line for line, _ in uses)
    assert [line for line, address in uses if not is_loopback(address)] == []

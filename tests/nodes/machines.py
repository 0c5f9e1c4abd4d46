"""Machines that are joined to each other, and to nothing else. Each can be killed or cut off."""

import os
import re
import subprocess
from pathlib import Path

HOST = "10.77.0.1"  # The tests' own address, and PostgreSQL's.
DOCS = Path(__file__).parents[2] / "docs" / "deployment.md"
RAY = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "1",
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
    "RAY_health_check_initial_delay_ms": "1000",
    "RAY_health_check_period_ms": "1000",
    "RAY_health_check_timeout_ms": "3000",
    "RAY_health_check_failure_threshold": "3",
}


def sh(script):
    subprocess.run(["sh", "-ec", script], check=True)


def documented(start):
    """The command in the docs that begins so."""
    [line] = [each for each in DOCS.read_text().splitlines() if each.startswith(start)]
    return re.sub(r"\s+#.*", "", line)


def make_network():
    sh(f"ip link add lan type bridge; ip addr add {HOST}/24 dev lan; ip link set lan up")
    sh("ip route add default dev lan")


class Machine:
    count = 1

    def __init__(self):
        Machine.count += 1
        self.address, link = f"10.77.0.{Machine.count}", f"link{Machine.count}"
        namespaces = ["--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
        # As its first process, the shell reaps the others. It ends when our end of the pipe closes.
        self._process = subprocess.Popen(
            ["unshare", *namespaces, "sh", "-c", "echo up; cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._process.stdout.readline()
        pid = self._process.pid
        self._init = int(Path(f"/proc/{pid}/task/{pid}/children").read_text())
        sh(f"ip link add {link} type veth peer name eth0 netns {self._init}")
        sh(f"ip link set {link} master lan up")
        self.run(f"ip link set lo up; ip addr add {self.address}/24 dev eth0; ip link set eth0 up")
        self.run(f"ip route add default via {HOST}")
        self.run('mkdir -p "$RAY_TMPDIR/ray"; mount -t tmpfs disk "$RAY_TMPDIR/ray"')  # Its own.

    def run(self, script, *, check=True, cwd="/", **environment):
        enter = ["nsenter", "--target", str(self._init), "--net", "--pid", "--mount"]
        done = subprocess.run(
            [*enter, "sh", "-ec", f'cd "$0"; {script}', cwd],
            env={**os.environ, **environment},
            capture_output=True,
            text=True,
        )
        assert not (check and done.returncode), f"{script}\n{done.stdout}\n{done.stderr}"
        return done

    def start_ray(self, head, options=""):
        command = documented("ray start --head" if head is self else "ray start --address")
        small = f"--object-store-memory=100000000 --node-ip-address={self.address}"
        self.run(f"{command} {small} {options} >/dev/null", HEAD=head.address)

    def cut_off(self):
        chain = "type filter hook {} priority 0; policy drop; {} lo accept"
        chains = [f"chain {h} {{ {chain.format(h, i)}; }}" for h, i in self._HOOKS]
        self.run(f"nft 'table inet cut {{ {'; '.join(chains)}; }}'")

    _HOOKS = (("input", "iif"), ("output", "oif"))

    def reconnect(self):
        self.run("nft delete table inet cut")

    def actors(self):
        return re.findall(r"ray::Ray\w+", self.run("ps -eo args").stdout)

    def kill(self):
        self._process.kill()
        self._process.communicate()

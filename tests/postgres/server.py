"""A PostgreSQL server of the tests' own."""

import contextlib
import glob
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

from tests.support import require

PASSWORD = "pw-7c1e-secret"


def program(name):
    found = sorted(glob.glob(f"/usr/lib/postgresql/*/bin/{name}"))
    path = found[-1] if found else shutil.which(name)
    require(path, f"PostgreSQL's {name} is not installed")
    return path


class Server:
    def __init__(self, folder, host, fsync, standby_of):
        self.folder, self.host, self.process, self._databases = folder, host, None, 0
        self._fsync = fsync
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        with socket.create_server((host, 0)) as probe:
            self.port = probe.getsockname()[1]
        (folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(folder, self._user)
        if standby_of is not None:
            command = [program("pg_basebackup"), "-D", "data", "-d", standby_of.url(), "-R", "-N"]
            subprocess.run([*command, "--checkpoint=fast"], cwd=folder, user=self._user, check=True)
            return
        options = ["-U", "admin", "-A", "password", "-E", "UTF8", "--locale=C", "--no-sync"]
        command = [program("initdb"), "-D", "data", "--pwfile=password", *options]
        subprocess.run(command, cwd=folder, user=self._user, check=True, capture_output=True)
        with open(folder / "data" / "pg_hba.conf", "a") as rules:
            rules.write("host all all samenet password\n")

    def url(self, database="postgres", user="admin", password=PASSWORD):
        return f"postgresql://{user}:{password}@{self.host}:{self.port}/{database}"

    def sql(self, statement, url=None):
        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def configure(self, setting, value):
        self.sql(f"ALTER SYSTEM SET {setting} = '{value}'")
        self.sql("SELECT pg_reload_conf()")

    def new_database(self):
        self._databases += 1
        self.sql(f"CREATE DATABASE test_{self._databases}")
        return self.url(f"test_{self._databases}")

    def start(self):
        options = ["-h", self.host, "-p", str(self.port), "-k", ""]
        if not self._fsync:
            options.append("-F")  # Processes are killed here, and the disk never loses power.
        while True:
            if self.process is None or self.process.poll() is not None:
                self.process = subprocess.Popen(
                    [program("postgres"), "-D", "data", *options],
                    cwd=self.folder,
                    user=self._user,
                    stderr=subprocess.DEVNULL,
                )
            with contextlib.suppress(psycopg.OperationalError):
                return self.sql("SELECT 1")
            time.sleep(0.05)  # It tells nobody when it is ready.

    def kill(self):
        """`kill -9` the server and all its backends."""
        pid = self.process.pid
        os.kill(pid, signal.SIGSTOP)
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            os.kill(int(child), signal.SIGKILL)
        self.process.kill()
        self.process.wait()


@contextlib.contextmanager
def running(host="127.0.0.1", fsync=False, standby_of=None):
    with tempfile.TemporaryDirectory(prefix="retinue-postgres-", dir="/tmp") as folder:
        server = Server(Path(folder), host, fsync, standby_of)
        server.start()
        try:
            yield server
        finally:
            server.process.send_signal(signal.SIGQUIT)
            server.process.wait()

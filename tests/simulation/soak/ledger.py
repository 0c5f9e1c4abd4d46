"""A ledger that every process appends to, so its order is that of real time."""

import base64
import os
import pickle
import random
import time
from pathlib import Path

_END = b"."  # A line without it was cut short by a kill.


class FileLedger:
    def __init__(self, folder):
        self.folder = Path(folder)
        self._path = self.folder / "ledger"

    def chance(self):
        return random.random()

    @property
    def trouble(self):
        return 0.1 if (self.folder / "trouble").exists() else 0

    @trouble.setter
    def trouble(self, rate):
        flag = self.folder / "trouble"
        flag.touch() if rate else flag.unlink(missing_ok=True)

    def write(self, kind, **facts):
        line = {"kind": kind, "time": time.time(), "process": os.getpid(), **facts}
        with open(self._path, "ab", buffering=0) as file:
            file.write(b"\n" + base64.b64encode(pickle.dumps(line)) + _END)

    def read(self, last_bytes=None):
        with open(self._path, "rb") as file:
            if last_bytes is not None and self._path.stat().st_size > last_bytes:
                file.seek(-last_bytes, os.SEEK_END)
            lines = file.read().split(b"\n")[1:]
        return [pickle.loads(base64.b64decode(e[:-1])) for e in lines if e.endswith(_END)]

    def sessions_below(self, id):
        recent = self.read(last_bytes=100_000)
        return list({line["session"]: None for line in recent if id in line.get("lineage", ())})

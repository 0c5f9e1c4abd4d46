"""Matrix's real server on loopback, and people on it. `scripts/local-synapse` installs it."""

import contextlib
import json
import os
import socket
import subprocess
import time
import urllib.request
from pathlib import Path

import nio
import pytest

PYTHON = Path(__file__).parents[2] / ".cache/synapse/bin/python"
_UNLIMITED = {"per_second": 10_000, "burst_count": 10_000}


class Synapse:
    def __init__(self, folder):
        if not PYTHON.exists():
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("needs Synapse: run scripts/local-synapse")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url, self._folder = f"http://127.0.0.1:{port}", folder
        listener = {"port": port, "bind_addresses": ["127.0.0.1"], "type": "http"}
        config = {
            "server_name": "localhost",
            "listeners": [{**listener, "resources": [{"names": ["client", "media"]}]}],
            "database": {"name": "sqlite3", "args": {"database": "synapse.db"}},
            "signing_key_path": "signing.key",
            "macaroon_secret_key": "only for tests",
            "report_stats": False,
            "trusted_key_servers": [],
            "federation_domain_whitelist": [],
            "send_federation": False,
            "presence": {"enabled": False},
            "enable_registration": True,
            "enable_registration_without_verification": True,
            "bcrypt_rounds": 4,
            "caches": {"sync_response_cache_duration": 0},
            **dict.fromkeys(["rc_message", "rc_registration", "rc_room_creation"], _UNLIMITED),
            "rc_joins": {"local": _UNLIMITED},
            "rc_invites": dict.fromkeys(["per_room", "per_user", "per_issuer"], _UNLIMITED),
        }
        (folder / "synapse.yaml").write_text(json.dumps(config))
        (folder / "signing.key").write_text(f"ed25519 a_test {'A' * 43}\n")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()

    def start(self):
        log = self._folder / "synapse.log"
        with log.open("a") as output:
            command = [PYTHON, "-m", "synapse.app.homeserver", "-c", "synapse.yaml"]
            self._process = subprocess.Popen(
                command, cwd=self._folder, stdout=output, stderr=output
            )
        while self._process.poll() is None:  # Nothing but an answer says that it is up.
            with contextlib.suppress(OSError):
                return urllib.request.urlopen(f"{self.url}/_matrix/client/versions").close()
            time.sleep(0.1)
        raise AssertionError(f"Synapse did not start:\n{log.read_text()[-3000:]}")

    def kill(self):
        self._process.kill()
        self._process.wait()

    async def register(self, name):
        """Returns the new account's token."""
        client = nio.AsyncClient(self.url)
        try:
            return (await client.register(name, "a password")).access_token
        finally:
            await client.close()


class Person(nio.AsyncClient):
    """A real client, inside `async with`."""

    def __init__(self, synapse, name, token):
        super().__init__(synapse.url)
        self.restore_login(f"@{name}:localhost", "phone", token)
        self.heard = []  # What others have sent, in all of this person's rooms.

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        await self.close()

    async def open_room(self, *guests, **options):
        preset = nio.RoomPreset.trusted_private_chat
        return (await self.room_create(invite=guests, preset=preset, **options)).room_id

    async def write(self, room, text="", type="m.room.message", **content):
        words = {"msgtype": "m.text", "body": text} if text else {}
        return (await self.room_send(room, type, words | content)).event_id

    async def react(self, room, event_id, key):
        relation = {"rel_type": "m.annotation", "event_id": event_id, "key": key}
        return await self.write(room, type="m.reaction", **{"m.relates_to": relation})

    async def hear(self, holding):
        """Wait for the first event, or edit, whose text holds this."""
        while not (found := [each for each in self.heard if holding in text_of(each)]):
            await self.catch_up(timeout=1_000)
        return found[0]

    async def catch_up(self, timeout=0):
        synced = await self.sync(timeout, sync_filter={"room": {"timeline": {"limit": 500}}})
        for room in synced.rooms.join.values():
            self.heard += [x.source for x in room.timeline.events if x.sender != self.user_id]

    async def is_highlighted(self, event_id):
        """Whether the server's own rules count this event as a mention."""
        path, headers = (
            "/_matrix/client/v3/notifications",
            {"Authorization": f"Bearer {self.access_token}"},
        )
        response = await self.send("GET", f"{path}?only=highlight", headers=headers)
        return any(
            x["event"]["event_id"] == event_id for x in (await response.json())["notifications"]
        )


def text_of(event):
    content = event["content"]
    return content.get("m.new_content", content).get("body", "")

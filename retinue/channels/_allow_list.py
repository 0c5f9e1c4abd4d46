"""Who is served. A channel is closed to all but the users and chats on its list."""

import re
from collections import deque
from collections.abc import Iterable

from loguru import logger

from retinue.channels._values import Sender
from retinue.model.errors import InvalidArgument
from retinue.model.text import brief, printable

_REMEMBERED_STRANGERS = 1_000
_MATRIX_USER = re.compile(r"@[^:\s]+:\S+")  # An id, though it looks like a name.


class AllowList:
    def __init__(self, name: str, ids: Iterable[str | int]) -> None:
        if isinstance(ids, str | bytes) or not isinstance(ids, Iterable):
            raise InvalidArgument(f"allow must be a list of user and chat ids, not {brief(ids)}.")
        self.ids = {str(each).strip() for each in ids}
        self._name = name
        self._setting = f"RETINUE_{name.upper()}_ALLOW or allow="
        self._strangers: deque[tuple[str, str]] = deque(maxlen=_REMEMBERED_STRANGERS)
        for each in self.ids:
            if not each or (each[0] in "@#*" and not _MATRIX_USER.fullmatch(each)):
                raise InvalidArgument(
                    f"{self._setting} takes ids, and {brief(each)} is not an id. Leave it out and "
                    "write to the bot: the log then gives the id."
                )

    def admits(self, sender: Sender) -> bool:
        if sender.user in self.ids or sender.chat in self.ids:
            return True
        if (sender.user, sender.chat) not in self._strangers:
            self._strangers.append((sender.user, sender.chat))
            self._warn(
                f"ignored the user {sender.user} in the chat {sender.chat}. To serve that user, "
                f"or everyone in that chat, add the id to {self._setting}"
            )
        return False

    def follow(self, old: str, new: str) -> None:
        if old in self.ids and new not in self.ids:
            self.ids.add(new)
            self._warn(f"serves the chat {old} under its new id, {new}. Update {self._setting}")

    def warn_if_empty(self) -> None:
        if not self.ids:
            self._warn(f"serves nobody. Write to the bot, and add the logged id to {self._setting}")

    def _warn(self, text: str) -> None:
        logger.warning("The {} channel {}", self._name, printable(text))

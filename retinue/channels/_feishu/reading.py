"""What a Feishu message says. An event and the history give it in two forms."""

import json
import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from retinue.channels._web import Json


class Resource(NamedTuple):
    key: str
    kind: str  # "image" or "file", as Feishu's downloads have it.
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Message:
    id: str
    chat: str
    user: str
    is_from_a_person: bool
    time: float
    type: str
    content: Json
    mentions: dict[str, tuple[str, str]]  # Each placeholder's user, and that one's name.
    root: str
    parent: str
    thread: str

    @classmethod
    def of_event(cls, event: Json) -> Self:
        message, sender = event["message"], event["sender"]
        mentions = [{**x, "id": x["id"].get("open_id")} for x in message.get("mentions") or ()]
        return cls.of_history(
            message
            | {"msg_type": message["message_type"], "body": message, "mentions": mentions}
            | {"sender": {**sender, "id": sender["sender_id"].get("open_id")}}
        )

    @classmethod
    def of_history(cls, item: Json) -> Self:
        try:
            content = json.loads(item["body"]["content"])
        except (KeyError, ValueError):  # A merged forward has a fixed sentence here.
            content = {}
        return cls(
            id=item["message_id"],
            chat=item.get("chat_id", ""),
            user=item["sender"].get("id") or "",
            is_from_a_person=item["sender"].get("sender_type") == "user"
            and not item.get("deleted"),
            time=int(item["create_time"]) / 1000,
            type=item["msg_type"],
            content=content if isinstance(content, dict) else {},
            mentions={x["key"]: (x["id"], x.get("name", "")) for x in item.get("mentions") or ()},
            root=item.get("root_id") or "",
            parent=item.get("parent_id") or "",
            thread=item.get("thread_id") or "",
        )

    def placeholder_of(self, user: str) -> str | None:
        return next((key for key, (id, _) in self.mentions.items() if id == user), None)

    @property
    def words(self) -> str:
        """With a placeholder for each mention."""
        content = self.content
        match self.type:
            case "text":
                return str(content.get("text", ""))
            case "post":
                rows = ("".join(map(_words_in, row)) for row in content.get("content", ()))
                return "\n".join([content.get("title") or "", *rows]).strip()
            case "location":
                where = f"latitude {content.get('latitude')}, longitude {content.get('longitude')}"
                return f"[Location: {content.get('name')}, {where}]"
        return ""

    def with_names(self, words: str) -> str:
        def name(match: re.Match[str]) -> str:
            return f"@{self.mentions[match[0]][1]}" if match[0] in self.mentions else match[0]

        return re.sub(r"@_user_\d+", name, words)

    @property
    def resources(self) -> list[Resource]:
        if self.type not in ("audio", "file", "image", "media", "post"):
            return []
        rows = self.content.get("content", ()) if self.type == "post" else [[self.content]]
        return [
            Resource(each["file_key"], "file", each.get("file_name"))
            if "file_key" in each
            else Resource(each["image_key"], "image")
            for row in rows
            for each in row
            if "file_key" in each or "image_key" in each
        ]


def _words_in(element: Json) -> str:
    text: str = element.get("text", "")
    match element.get("tag"):
        case "a":
            return text if text == element.get("href") else f"{text} ({element.get('href')})"
        case "at":
            return str(element.get("user_id", ""))
        case "code_block":
            return f"```\n{text.rstrip()}\n```"
    return text

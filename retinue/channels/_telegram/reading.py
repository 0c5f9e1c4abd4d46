"""What a Telegram message says, as text and attachments."""

from typing import Any

from aiogram import types

from retinue.channels import _platforms

_FILES = {  # With the type of one that states none.
    "animation": None,
    "audio": None,
    "document": None,
    "sticker": "image/webp",
    "video": None,
    "video_note": "video/mp4",
    "voice": None,
}
_UNREADABLE = ("checklist", "dice", "game", "giveaway", "invoice", "paid_media", "story")
_SET_APART = ("blockquote", "code", "expandable_blockquote", "pre")


def words_of(message: types.Message) -> str:
    """Its text with the addresses of its links, and what else can be put in words."""
    return _platforms.joined(_with_links(message), _described(message))


def is_typed(message: types.Message) -> bool:
    """Whether its first words are the sender's own, and so may be a command."""
    entities = message.entities or message.caption_entities or ()
    is_set_apart = any(each.offset == 0 and each.type in _SET_APART for each in entities)
    return not (message.forward_origin or message.via_bot or is_set_apart)


def as_quoted(message: types.Message) -> str:
    """For one that is not `is_typed`."""
    text, origin = words_of(message), message.forward_origin
    if origin is None and message.via_bot is None:
        return f"> {text}" if text.lstrip().startswith("/") else text
    user = getattr(origin, "sender_user", None) or message.via_bot
    chat = getattr(origin, "sender_chat", None) or getattr(origin, "chat", None)
    author = (user or chat).full_name if user or chat else None  # type: ignore[union-attr]
    return _platforms.forwarded(author or getattr(origin, "sender_user_name", None), text)


def replied_to(message: types.Message) -> types.Message | None:
    """In a topic, every message counts as a reply to the one that opened it."""
    earlier = message.reply_to_message
    return None if earlier is None or earlier.forum_topic_created else earlier


def with_reply(typed: str, message: types.Message) -> str:
    earlier = replied_to(message)
    text = message.quote.text if message.quote else words_of(earlier) if earlier else ""
    author = earlier.from_user.full_name if earlier and earlier.from_user else None
    return _platforms.with_reply(typed, author, text)


def is_unreadable(message: types.Message) -> bool:
    """A person sent it, unlike the notice that somebody has joined."""
    return any(getattr(message, each, None) for each in _UNREADABLE)


def attachments_of(message: types.Message) -> list[dict[str, Any]]:
    """A message's attachments, each once, though Telegram lists an animation twice.

    They have no URL, since Telegram's URLs hold the token.
    """
    files = [(getattr(message, kind), type) for kind, type in _FILES.items()]
    files += [(largest, "image/jpeg") for largest in (message.photo or [])[-1:]]
    distinct = {file.file_unique_id: (file, type) for file, type in files if file}
    return [
        _platforms.reference(
            "telegram",
            file.file_id,
            getattr(file, "file_name", None),
            getattr(file, "mime_type", None if _moves(file) else type),
            file.file_size,
        )
        for file, type in distinct.values()
    ]


def _moves(file: object) -> bool:
    return isinstance(file, types.Sticker) and (file.is_animated or file.is_video)


def _with_links(message: types.Message) -> str:
    units = (message.text or message.caption or "").encode("utf-16-le", "surrogatepass")
    entities = message.entities or message.caption_entities or ()
    ends = sorted((2 * (each.offset + each.length), each.url) for each in entities if each.url)
    for end, url in reversed(ends):
        units = units[:end] + f" ({url})".encode("utf-16-le") + units[end:]
    return units.decode("utf-16-le", "replace")


def _described(message: types.Message) -> str:
    if (place := message.location) is not None:
        venue = f"{message.venue.title}, {message.venue.address}, " if message.venue else ""
        return f"[Location: {venue}latitude {place.latitude}, longitude {place.longitude}]"
    if (contact := message.contact) is not None:
        name = " ".join(filter(None, [contact.first_name, contact.last_name]))
        return f"[Contact: {name}, {contact.phone_number}]"
    if (poll := message.poll) is not None:
        return f"[Poll: {poll.question} Options: {'; '.join(x.text for x in poll.options)}]"
    if message.sticker is not None and message.sticker.emoji:
        return f"[Sticker: {message.sticker.emoji}]"
    return ""

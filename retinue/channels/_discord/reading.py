"""What a Discord message says, as text and attachments."""

import discord

from retinue.channels import _platforms
from retinue.channels._web import Json


def text_of(message: discord.Message, mention: str) -> str:
    """`mention` is a pattern for the bot's names."""
    text = _platforms.joined(
        _platforms.without_address(mention, message.content),
        *(_platforms.forwarded(None, _words_of(each)) for each in message.message_snapshots),
        *(f"[Sticker: {each.name}]" for each in message.stickers),
    )
    earlier = message.reference and message.reference.resolved
    if text and isinstance(earlier, discord.Message) and not message.message_snapshots:
        return _platforms.with_reply(text, earlier.author.display_name, _words_of(earlier))
    return text


def _words_of(message: discord.Message | discord.MessageSnapshot) -> str:
    """What bots and webhooks post is often all in embeds."""
    embedded = (x or "" for each in message.embeds for x in (each.title, each.description))
    return _platforms.joined(message.content, *embedded)


def attachments_of(message: discord.Message) -> list[Json]:
    forwarded = (file for each in message.message_snapshots for file in each.attachments)
    return [
        _platforms.reference("discord", str(f.id), f.filename, f.content_type, f.size, f.url)
        for f in (*message.attachments, *forwarded)
    ]

"""Markdown as a channel is given it, and cut into messages."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue.channels import Block, DiscordChannel, Formatted, Span, TelegramChannel, ZulipChannel
from retinue.channels._formatted import Pages
from retinue.channels._markdown import MAX_CHARS, parse
from retinue.channels._zulip.markup import ZULIP
from tests.channels import zulip

PIECES = [
    *"ab@_*#> \n`[]-\\",
    "**",
    "\n\n",
    "```\n",
    "[a b](https://a.test)",
    "&#42;",
    "\U0001f9a6",
]


@pytest.mark.parametrize(
    ("markdown", "plain"),
    [
        ("3. a\n   - b\n4. c\n\n   d", "3. a\n\u2003\u2022 b\n4. c\n\u2003d"),
        ("42.", "42. "),
        (
            "| a | b |\n|-|-|\n| \u4f60\u597d | [x](https://a.test) |",
            f"a     b\n----  {'-' * 18}\n\u4f60\u597d  x (https://a.test)",
        ),
        ("> a\n> b\n\nc", "> a\n> b\n\nc"),
        ("<b>a</b> &#27;[0m &#x202e;", "<b>a</b> \ufffd[0m \\u202e"),
        ("https://a.test/__init__.py and main.py", "https://a.test/__init__.py and main.py"),
        ("![a cat](https://a.test/c.png)", "a cat (https://a.test/c.png)"),
        ("See [1].\n\n[2]: https://a.test", "See [1].\n\n[2]: https://a.test"),
        ("#", "#"),
        ("> " * 70 + "deep", "> " * 70 + "deep"),
    ],
)
def test_no_word_is_lost(markdown, plain):
    assert parse(markdown).plain == plain


@pytest.mark.parametrize(
    "markdown",
    [
        "[Bob](tg://user?id=42)",
        "[https://bank.test](evil:x)",
        "[https://bank.test](https://evil.test)",
    ],
)
def test_a_link_that_could_mention_or_deceive_shows_its_address_as_text(markdown):
    ((span,),) = [each.spans for each in parse(markdown).blocks]
    assert span == Span(markdown[1:].replace("](", " ("))


def test_styles_nest():
    spans = (
        Span("a ", bold=True),
        Span("b", bold=True, italic=True, strike=True),
        Span("c", code=True),
    )
    assert parse("**a *~~b~~***`c`") == Formatted((Block(spans),))


def test_text_past_the_limit_stays_literal():
    text = "*a* " * (MAX_CHARS // 4 + 1)
    assert parse(text) == Formatted.literal(text)


def test_a_link_too_long_for_any_message_is_cut_as_text():
    url, length = (
        "https://a.test/" + "x" * 500,
        DiscordChannel.__new__(DiscordChannel).formatted_length,
    )
    parts = [part for part, _ in Pages(parse(f"[here]({url})"), 400, length).after(0)]
    assert "".join(each.plain for each in parts).endswith(f"({url})")


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=40), st.integers(100, 200))
def test_parts_fit_lose_nothing_and_go_on_from_any_end(pieces, limit):
    def letters(texts):
        return "".join("".join(x.text for t in texts for b in t.blocks for x in b.spans).split())

    text = parse("".join(pieces) * 8)
    for kind in (DiscordChannel, ZulipChannel, TelegramChannel):
        length = kind.__new__(kind).formatted_length
        most = limit * (5 if kind is TelegramChannel else 1)  # It counts entities as length.
        pages = Pages(text, most, length)
        parts = list(pages.after(0))
        assert all(length(part) <= most for part, _ in parts)
        assert letters(part for part, _ in parts) == letters([text])
        assert not parts or list(pages.after(parts[0][1])) == parts[1:]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from([*PIECES, "@", "**all**", "*all*", "https://a.test/"]), max_size=12)
)
def test_nothing_mentions_anyone_in_zulip(pieces):
    text = "".join(pieces)
    for written in (ZULIP.write(parse(text)), ZULIP.literal(text)):
        assert not zulip.rendered(written)[2], written

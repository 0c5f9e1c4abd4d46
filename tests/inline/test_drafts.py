from retinue import Delta
from retinue.cli.hosts.drafts import Drafts


def test_a_chat_takes_back_what_a_failed_model_request_had_streamed():
    drafts = Drafts()
    for payload in ("Kept. ", "Cut sh", {"discard": 6}, {"other": 1}, "Whole."):
        drafts.extend(Delta("s", "turn", 1, payload))
    assert drafts.text == "Kept. Whole."

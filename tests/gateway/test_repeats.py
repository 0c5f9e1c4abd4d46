"""A repeat does nothing, and what only looks like one is never dropped."""

import pytest

from tests.gateway.agents import ALL
from tests.gateway.served import ANN, OPERATOR_TOKEN, bearer, code_of
from tests.support import until

KEY = {"Idempotency-Key": "K"}
RUN = {"agent": "echo", "reply_to": "acme:1", "input": 1}


@pytest.mark.parametrize("token", [OPERATOR_TOKEN, ANN], ids=["operator", "scoped"])
@pytest.mark.parametrize(
    "path, body, other",
    [
        ("/v1/routes/acme:1/messages", {"text": "pay 10"}, {"text": "pay 99"}),
        ("/v1/routes/acme:1/ask", {"text": "pay 10"}, {"text": "pay 99"}),
        ("/v1/routes/acme:1/ask", {"text": "pay", "id": "1"}, {"id": "2"}),
        ("/v1/routes/acme:1/trust", {"seconds": 60}, {"seconds": 600}),
        ("/v1/sessions/run/steer", {"text": "left"}, {"text": "right"}),
        ("/v1/sessions/run/mail", {"payload": 1}, {"payload": 2}),
        ("/v1/runs", RUN, {"timeout": 5}),
        ("/v1/runs", RUN | {"id": "one"}, {"id": "two"}),
    ],
)
async def test_a_key_that_comes_again_with_another_body_is_refused(serve, token, path, body, other):
    async with serve(*ALL) as served:
        await served.post("/v1/runs", {"agent": "waiter", "id": "run", "reply_to": "acme:1"}, ANN)
        first = (await served.post(path, body, token, KEY)).raise_for_status().json()
    async with serve(*ALL) as served:
        refusal = await served.post(path, body | other, token, KEY)
        assert code_of(refusal) == (409, "id_conflict")
        assert "another body" in refusal.json()["message"]
        assert (await served.post(path, body, token, KEY)).json() == first


async def test_a_repeat_may_be_spelled_otherwise_and_a_refusal_uses_up_no_key(serve):
    async with serve(*ALL) as served:
        path, headers = "/v1/routes/dm/ask", bearer(OPERATOR_TOKEN) | KEY
        assert not (await served.post(path, {"text": ""}, headers=KEY)).is_success
        replies = [
            (await served.http.post(path, content=body, headers=headers)).json()
            for body in ('{"text":"hi","busy":"queue"}', '{ "busy": "queue", "text": "h\\u0069" }')
        ]
        assert replies[0] == replies[1]
        assert len(await served.read("/v1/routes/dm/history")) == 2


async def test_an_old_repeat_of_a_scale_does_not_undo_a_later_one(serve):
    async with serve(*ALL) as served:
        for count, key in [(1, KEY), (2, None), (1, KEY)]:
            assert (await served.post("/v1/scale", {"count": count}, headers=key)).is_success
        last = await until(served.app, "scaled", count=2)
        assert "scaled" not in [each.kind for each in await served.app.events(after=last.seq)]


async def test_two_principals_who_use_one_message_id_each_get_their_own_reply(open_app):
    for _ in range(2):  # The second time, each is a repeat.
        async with open_app(*ALL) as app:
            for name in ("ann", "bob", "cy"):
                route = app.route("room", principal=name)
                assert await route.ask("hi", id="1") == f"{name} said hi"
            assert len(await route.history()) == 6

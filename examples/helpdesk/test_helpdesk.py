"""The help desk's own tests. None starts Ray: pytest examples/helpdesk"""

import asyncio

import pytest
from desk import desk, open_refunds
from fastapi.testclient import TestClient
from web import site_over

from retinue import Retinue
from retinue.testing import simulate

ACME, GLOBEX = ({"Authorization": f"Bearer {each}-secret"} for each in ("acme", "globex"))


@pytest.mark.asyncio
async def test_nothing_is_refunded_if_nobody_answers(retinue_app):
    app = await retinue_app([desk], deps={})
    await app.route("web:acme", principal="acme").send("refund 17")
    await app.advance(1800)
    assert "approval_timeout" in app.said[-1].text
    assert app.deps == {}


def test_an_approved_refund_is_paid_once_whatever_crashes():
    async def scenario(app):
        route = app.route("web:acme", principal="acme")
        await route.send("refund 17")
        await route.answer((await app.next_prompt()).id, True)
        await asyncio.sleep(600)  # Virtual seconds.
        assert list(app.deps.values()) == [("acme", "17")]
        assert app.said[-1].text == "Order 17 is refunded."

    simulate([desk], scenario, deps={}, seeds=3)


def read(socket, type, **fields):
    """The next item of this type that has these fields."""
    while True:
        frame = socket.receive_json()
        if frame["type"] == type and fields.items() <= frame["item"].items():
            return frame["item"]


def test_a_prompt_and_a_result_reach_their_own_tenant_and_no_other():
    agents = Retinue([desk], lifespan=open_refunds, store=":memory:", runtime="inline")
    with (
        TestClient(site_over(agents)) as web,
        web.websocket_connect("/live", ["acme-secret"]) as acme,
        web.websocket_connect("/live", ["globex-secret"]) as globex,
    ):
        assert web.post("/messages", json={"text": "hello"}).status_code == 401
        assert web.post("/messages", json={"text": ""}, headers=ACME).status_code == 422

        web.post("/messages", json={"text": "refund 17"}, headers=ACME)
        path = f"/prompts/{read(acme, 'Prompt')['id']}"
        assert not web.post(path, json={"approve": True}, headers=GLOBEX).json()["accepted"]
        assert web.post(path, json={"approve": True}, headers=ACME).json()["accepted"]
        assert read(acme, "Line", text="Order 17 is refunded.", partial=False)

        web.post("/messages", json={"text": "hello"}, headers=GLOBEX)
        assert read(globex, "Line")["text"] == "hello"  # The first that it gets.

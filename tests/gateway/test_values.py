"""Over HTTP, a value is exact for the operator. A tenant gets no more than its JSON shows."""

import datetime as dt

import pytest

from retinue import InvalidPayload, agent
from tests.gateway.served import ANN, code_of, serving
from tests.inline.test_values import NEW_YORK, Approve, Hidden, Reject


@agent
async def echo(ctx, verdict: Approve | Reject) -> Approve | Reject:
    return verdict


@agent
async def refuse(ctx) -> Approve | Reject:
    return Reject(reason="fraud")


@agent
async def stamp(ctx, at: dt.datetime) -> tuple[dt.datetime, Hidden]:
    return at, Hidden(notes={"cost": "internal"})


AGENTS = [echo, refuse, stamp]


async def test_the_operators_client_gets_values_as_they_were_sent(open_app):
    async with open_app(*AGENTS) as app, serving(app) as served:
        async with served.client(agents=AGENTS) as client:
            assert await client.run(echo, Reject(reason="x")) == Reject(reason="x")
        async with served.client() as untyped:
            assert await untyped.run("refuse") == {"reason": "fraud"}


async def test_a_tenant_gets_a_zone_no_hidden_field_and_no_wrong_type(open_app):
    async with open_app(*AGENTS) as app, serving(app) as served, served.client(ANN, AGENTS) as ann:
        at = dt.datetime(2027, 1, 1, tzinfo=NEW_YORK)
        at, hidden = await ann.run(stamp, at, reply_to="acme:1")
        assert (at.tzinfo, hidden.notes) == (NEW_YORK, {})
        for run in ((echo, Reject(reason="x")), (refuse,)):
            with pytest.raises(InvalidPayload, match="tag field"):
                await ann.run(*run, reply_to="acme:1")


@pytest.mark.parametrize(
    "corrections", [{"to": "anything"}, {"zone": ["Asia/Tokyo", 0]}, {"secret": "x"}, {"items": 1}]
)
async def test_a_tenants_corrections_cannot_change_what_was_validated(open_app, corrections):
    body = {"agent": "stamp", "input": "2027-01-01T00:00:00Z", "reply_to": "acme:1"}
    async with open_app(*AGENTS) as app, serving(app) as served:
        reply = await served.post("/v1/runs", body | {"corrections": corrections}, ANN)
        assert code_of(reply) == (422, "invalid_input")

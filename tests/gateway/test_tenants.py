"""A token reaches what its principal commissioned on its routes, and learns of nothing else."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from retinue import OPERATOR, Approvals, Forbidden, Policy, Undeliverable, UnknownAgent
from retinue.supervisor.store import owners
from tests.gateway.agents import ALL
from tests.gateway.served import AMY, ANN, BOB, OPERATOR_TOKEN, bearer, code_of
from tests.support import Screen, until

# What Bob would send to get at Ann's work.
BODIES = {
    "runs": {"agent": "echo", "reply_to": "acme:1"},
    "steer": {"text": "mine now"},
    "messages": {"text": "mine now"},
    "ask": {"text": "mine now"},
    "commands": {"text": "/stop"},
    "resume": {"session_id": "ann-run"},
    "move": {"key": "bolt:1"},
    "trust": {"seconds": 60},
    "budget": {"budget": {"tokens": 1}},
    "scale": {"count": 2},
    "{id}": {"approve": True},
    "schedules": {"id": "mine", "text": "mine now", "every": 60},
}
LISTS = [
    f"/v1/{each}"
    for each in ("sessions", "prompts", "grants", "dead-letters", "events/page", "schedules")
]


async def anns_work(served):
    """One of everything, by the first segment of its paths."""

    async def refuse(item):
        raise Undeliverable("no")

    await served.post("/v1/runs", {"agent": "asker", "id": "ann-run", "reply_to": "acme:1"}, ANN)
    await until(served.app, "gate_opened")
    async with served.app.surface(refuse, approves=False):
        await served.post("/v1/routes/acme:1/messages", {"text": "hi"}, ANN)
        letter = await until(served.app, "dead_letter")
    grant = await served.post("/v1/routes/acme:2/trust", {"seconds": 600}, ANN)
    body = {"id": "news", "text": "hi", "at": "2999-01-01T09:00+01:00"}
    schedule = await served.post("/v1/routes/acme:1/schedules", body, ANN)
    [prompt] = await served.app.prompts()
    ids = {"prompts": prompt.id, "routes": prompt.id, "dead-letters": letter.data["id"]}
    return ids | {
        "sessions": "ann-run",
        "grants": grant.json()["id"],
        "schedules": schedule.json()["key"],
    }


async def every_request(served, ids):
    for template, operations in (await served.read("/openapi.json"))["paths"].items():
        id = ids.get(template.removeprefix("/v1/").split("/")[0])
        for method in operations:
            body = BODIES.get(template.rpartition("/")[2], {}) if method == "post" else None
            if "/schedules/" in template and method == "post":
                body = {}
            yield method, template.format(key="acme:1", id=id), body


@pytest.mark.parametrize("token", [None, "wrong", OPERATOR_TOKEN[:-1], OPERATOR_TOKEN + "x"])
async def test_every_route_refuses_a_missing_or_wrong_token(serve, token):
    async with serve(*ALL) as served:
        requests = [each async for each in every_request(served, await anns_work(served))]
        before = await served.app.events()
        assert len(requests) > 35
        for method, path, body in [*requests, ("get", "/openapi.json", None), ("get", "/x", None)]:
            url = f"{path}?token={OPERATOR_TOKEN}&access_token={OPERATOR_TOKEN}"
            response = await served.http.request(method, url, json=body, headers=bearer(token))
            if path != "/healthz":
                assert code_of(response) == (401, "unauthorized"), path
        with pytest.raises(InvalidStatus, match="401"):
            async with served.surface(token=token):
                pass
        assert await served.app.events() == before


async def test_every_route_keeps_another_tenant_out(serve):
    async with serve(*ALL) as served:
        ids = await anns_work(served)
        before = await served.app.events()
        async for method, path, body in every_request(served, ids):
            if path in ("/healthz", "/v1/deployment", "/v1/events", "/v1/usage"):
                continue
            response = await served.http.request(method, path, json=body, headers=bearer(BOB))
            if path in LISTS and method == "get":
                assert response.json() == [] != await served.read(path, ANN), path
            elif re.fullmatch(r"/v1/(sessions/.*/steer|prompts/.*)", path):
                assert response.json()["reason"] == "forbidden"
            else:
                assert code_of(response) == (403, "forbidden"), path
        assert await served.app.events() == before


async def test_a_tenant_cannot_reach_across_from_its_own_route(serve):
    async with serve(*ALL) as served:
        ids = await anns_work(served)
        conversation = (await served.read("/v1/routes/acme:1"))["session_id"]
        await served.post("/v1/routes/bolt:1/ask", {"text": "hi"}, BOB)
        before = await served.app.events()
        for verb, body in [
            ("resume", {"session_id": conversation}),
            ("resume", {"session_id": "ann-run"}),
            ("move", {"key": "acme:1"}),
            ("messages", {"text": "hi", "principal": "ann"}),
            ("messages", {"text": "hi", "principal": "retinue:operator"}),
        ]:
            response = await served.post(f"/v1/routes/bolt:1/{verb}", body, BOB)
            assert code_of(response) == (403, "forbidden")
        for verb, body in [
            ("steer", {"text": "hi", "session_id": "ann-run"}),
            (f"prompts/{ids['prompts']}", {"approve": True}),
        ]:
            response = await served.post(f"/v1/routes/bolt:1/{verb}", body, BOB)
            assert response.json()["reason"] == "forbidden"
        assert await served.app.events() == before


async def test_what_is_anothers_looks_like_what_does_not_exist(serve):
    async with serve(*ALL) as served:
        await anns_work(served)
        for path in (
            "/v1/sessions/{}",
            "/v1/sessions?parent_id={}",
            "/v1/sessions?after={}",
            "/v1/events?session_id={}",
            "/v1/events/page?session_id={}",
        ):
            real, none = [await served.get(path.format(id), BOB) for id in ("ann-run", "nothing")]
            assert real.status_code == 403
            assert real.text.replace("ann-run", "nothing") == none.text
        for agent in ("asker", "echo"):
            run = {"agent": agent, "id": "ann-run", "reply_to": "bolt:1"}
            response = await served.post("/v1/runs", run, BOB)
            assert code_of(response) == (409, "id_conflict") and "asker" not in response.text


async def test_a_tenant_can_widen_nothing_of_a_run(serve):
    async with serve(*ALL) as served:
        run = {"agent": "waiter", "reply_to": "acme:1"}
        for token, more in [
            (AMY, {}),
            (ANN, {"reply_to": None}),
            (ANN, {"source": "cron"}),
            (ANN, {"timeout": 601}),
            (ANN, {"budget": {"tokens": 101}}),
            (ANN, {"budget": {"usd": 1}}),
        ]:
            assert code_of(await served.post("/v1/runs", run | more, token)) == (403, "forbidden")
        assert await served.app.sessions() == []
        narrower = {"timeout": 60, "budget": {"tokens": 5, "usd": 1}}
        assert (await served.post("/v1/runs", run | narrower, ANN)).status_code == 200


async def test_on_a_shared_route_each_principal_has_only_its_own_work(serve):
    async with serve(*ALL) as served, served.client(ANN) as ann, served.client(AMY) as amy:
        await ann.route("acme:group", principal="ann").ask("ask")
        await amy.route("acme:group", principal="amy").ask("wait")
        await until(served.app, "gate_opened")
        conversation, asker = await ann.sessions()
        assert [each.agent for each in await amy.sessions()] == ["chat", "waiter"]
        assert [each.id for each in (await ann.session(conversation.id).info()).children] == [
            asker.id
        ]
        assert asker.id not in {each.session_id for each in await amy.events()}
        assert (await amy.session(asker.id).steer("mine now")).reason == "forbidden"
        with pytest.raises(Forbidden):
            await amy.session(asker.id).stop()
        [prompt] = await ann.prompts()
        assert await amy.prompts() == await amy.route("acme:group", principal="amy").prompts() == []
        assert (await amy.answer(prompt.id, True)).reason == "forbidden"
        assert await ann.answer(prompt.id, True)
        assert await ann.session(asker.id) == "approved"


async def test_a_listed_approver_sees_and_answers_prompts_only_on_its_own_routes(serve):
    policy = Policy(approvals=Approvals(approvers=["amy", "bob"]))
    async with serve(*ALL, policy=policy) as served:
        path = f"/v1/prompts/{(await anns_work(served))['prompts']}"
        assert [len(await served.read("/v1/prompts", each)) for each in (AMY, BOB)] == [1, 0]
        assert (await served.post(path, {"approve": True}, BOB)).json()["reason"] == "forbidden"
        assert (await served.post(path, {"approve": True}, AMY)).json()["accepted"]


async def test_a_tenants_event_stream_has_only_its_own_and_no_traceback(serve):
    async with serve(*ALL) as served, served.events(token=BOB) as events:
        await anns_work(served)
        failed = await served.post("/v1/routes/bolt:1/ask", {"text": "fail"}, BOB)
        await served.post("/v1/runs", {"agent": "failer", "id": "f", "reply_to": "bolt:1"}, BOB)
        seen = [await anext(events)]
        while seen[-1]["kind"] != "failed":
            seen.append(await anext(events))
        own = {each["id"] for each in await served.read("/v1/sessions", BOB)}
        assert {each["session_id"] for each in seen} == own and len(own) == 2
        assert code_of(failed) == (409, "exception")
        assert "a secret" not in f"{seen}{failed.text}"
        assert "a secret" in (await served.get("/v1/events/page")).text
        assert (await served.read("/v1/sessions/f/completion", BOB))["traceback"] is None


async def test_a_tenants_pages_are_whole_however_much_lies_between(serve, monkeypatch):
    monkeypatch.setattr(owners, "ROWS_PER_SCAN", 4)
    async with serve(*ALL) as served, served.client(ANN) as ann:
        for number in range(5):
            await ann.run("echo", id=f"ann-{number}", reply_to="acme:1")
            await served.app.run("fan_out", 2 * number)
        for order, numbers in [("oldest", range(5)), ("newest", reversed(range(5)))]:
            ids, query = [], {"order": order, "limit": 2}
            while page := await served.read("/v1/sessions", ANN, **query):
                ids.append([each["id"] for each in page])
                query["after"] = page[-1]["id"]
            expected = [f"ann-{number}" for number in numbers]
            assert ids == [expected[:2], expected[2:4], expected[4:]]
        own = [each for each in await served.app.events() if each.session_id in expected]
        assert (await ann.events(), await ann.events(own[0].seq, limit=7)) == (own, own[1:8])
        async with served.events(token=ANN) as events:
            assert [(await anext(events))["seq"] for _ in own] == [each.seq for each in own]


async def test_a_tenants_surface_gets_only_its_routes_and_its_prompts(serve):
    async with serve(*ALL) as served:
        with pytest.raises(InvalidStatus, match="403"):
            async with served.surface("routes=acme:*", BOB):
                pass
        async with served.surface(token=BOB) as bob, served.surface(token=AMY) as amy:
            assert (bob.attached["routes"], amy.attached["routes"]) == (["bolt:*"], ["acme:*"])
            run = {"agent": "gatekeeper", "id": "r", "reply_to": "acme:1"}
            await served.post("/v1/runs", run, ANN)
            assert await served.app.session("r") == "no_approval_surface"
            for key, token in [("acme:1", ANN), ("bolt:1", BOB)]:
                await served.post(f"/v1/routes/{key}/messages", {"text": "hi"}, token)
            assert (await amy.take())["text"] == "ann said hi"
            assert (await bob.take())["text"] == "bob said hi"


async def test_the_client_works_with_a_scoped_token(serve):
    async with serve(*ALL) as served, served.client(ANN) as ann, served.client(AMY) as amy:
        await anns_work(served)
        [letter] = await ann.dead_letters()
        async with ann.surface(screen := Screen()):
            assert await ann.answer((await screen.prompt()).id, False)
            await screen.closed()
            await ann.redeliver(letter.id)
            assert (await screen.said()).text == "ann said hi"
        assert await ann.run("double", 4, reply_to="acme:1") == 8
        await ann.revoke((await ann.grants())[0].id)
        assert await served.app.grants() == []
        with pytest.raises(Forbidden, match="only as the principal 'ann'"):
            ann.route("acme:1", principal=OPERATOR)
        with pytest.raises(Forbidden, match="outside this token's routes"):
            await anext(ann.route("bolt:1", principal="ann").stream())
        with pytest.raises(Forbidden, match="operator's token"):
            await ann.health()
        with pytest.raises(UnknownAgent):
            await amy.start("echo", reply_to="acme:1")

"""The HTTP API, as a program in any language meets it."""

import asyncio
import contextlib
import datetime

import httpx
import pytest
import uvicorn
from fastapi import FastAPI
from prometheus_client.parser import text_string_to_metric_families
from pydantic import BaseModel, ConfigDict

from retinue import InvalidArgument, Limits, Policy, Retinue, Retry, agent
from retinue.gateway import Gateway, Token
from tests.gateway.agents import ALL, chat, double, echo
from tests.gateway.served import ANN, OPERATOR_TOKEN, bearer, code_of, segment
from tests.support import Screen, until

ODD_NAMES = ["a/b:c", "a/messages", "100%2F", "..", "né ?#&=+ 猫", "line\nbreak"]


async def test_a_run_is_started_steered_mailed_and_awaited(serve):
    async with serve(*ALL) as served:
        assert (await served.post("/v1/runs", {"agent": "waiter", "id": "w"})).json() == {"id": "w"}
        early = await served.get("/v1/sessions/w/completion", wait=0)
        assert code_of(early) == (202, "pending")
        assert (await served.post("/v1/sessions/w/steer", {"text": "left"})).json()["queued"]
        await served.post("/v1/sessions/w/mail", {"payload": {"a": 1}})
        completion = await served.read("/v1/sessions/w/completion")
        assert (completion["status"], completion["result"]) == ("completed", [{"a": 1}, ["left"]])
        assert await served.read("/v1/sessions/w/completion", wait=0) == completion
        late = (await served.post("/v1/sessions/w/steer", {"text": "right"})).json()
        assert (late["queued"], late["reason"]) == (False, "finished")


@pytest.mark.parametrize("name", ODD_NAMES, ids=ascii)
async def test_a_key_or_an_id_may_hold_any_text(serve, name):
    async with serve(*ALL) as served:
        await served.post("/v1/runs", {"agent": "echo", "id": name})
        assert (await served.read(f"/v1/sessions/{segment(name)}/completion"))["session_id"] == name
        await served.post(f"/v1/routes/{segment(name)}/ask", {"text": "hi", "principal": "ann"})
        assert (await served.app.route(name, principal="ann").info()).route == name


async def test_an_input_is_read_as_json_even_by_a_strict_model(serve):
    class Due(BaseModel):
        model_config = ConfigDict(strict=True)
        on: datetime.date

    @agent
    async def weekday(ctx, due: Due) -> list[float]:
        return [due.on.weekday(), float("inf")]

    async with serve(weekday) as served:
        await served.post(
            "/v1/runs", {"agent": "weekday", "input": {"on": "2030-01-02"}, "id": "r"}
        )
        assert (await served.read("/v1/sessions/r/completion"))["result"] == [2, "Infinity"]


async def test_a_request_with_the_same_idempotency_key_takes_effect_once(serve):
    async with serve(*ALL) as served:

        async def twice(path, body=None):
            headers = {"Idempotency-Key": "k"}
            first, second = [await served.post(path, body, ANN, headers) for _ in range(2)]
            assert (first.status_code, first.json()) == (200, second.json())
            return first.json()

        id = (await twice("/v1/runs", {"agent": "waiter", "reply_to": "acme:1"}))["id"]
        await twice(f"/v1/sessions/{id}/steer", {"text": "once"})
        await twice(f"/v1/sessions/{id}/mail", {"payload": 1})
        assert await served.app.session(id) == [1, ["once"]]
        assert await served.app.dead_letters() == []
        await twice("/v1/routes/acme:1/ask", {"text": "hi"})
        await twice("/v1/routes/acme:1/branch")
        await twice("/v1/routes/acme:1/new")
        assert len(await served.read("/v1/routes/acme:1/conversations")) == 3
        grant = await twice("/v1/routes/acme:1/trust", {"seconds": 60})
        await twice(f"/v1/grants/{grant['id']}/revoke")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_body_is_json_whatever_its_encoding_and_content_type(serve, encoding):
    async with serve(echo) as served:
        body = '{"agent": "echo",\r\n "input": "né", "id": "r"}\r\n'.encode(encoding)
        headers = bearer(OPERATOR_TOKEN) | {"Content-Type": "application/x-www-form-urlencoded"}
        await served.http.post("/v1/runs", content=body, headers=headers)
        assert await served.app.session("r") == "né"


async def test_bad_input_is_a_4xx_that_names_the_cause_and_changes_nothing(serve):
    deep = '{"agent": "echo", "input": %s}'
    cases = [
        ("/v1/runs", "{nope", 400, "invalid_json", "line 1"),
        ("/v1/runs", b"\xff\xfe\xfd", 400, "invalid_json", "not JSON"),
        ("/v1/runs", "[]", 422, "invalid_argument", "JSON object"),
        ("/v1/runs", "", 422, "invalid_argument", "'agent' in the body"),
        ("/v1/runs", '{"agent": "echo", "imput": 1}', 422, "invalid_argument", "'imput'"),
        ("/v1/runs", '{"agent": "ecco"}', 404, "unknown_agent", "echo"),
        ("/v1/runs", '{"agent": "chat"}', 422, "invalid_argument", "is a conversation"),
        ("/v1/runs", '{"agent": "double", "input": "x"}', 422, "invalid_input", "integer"),
        ("/v1/runs", '{"agent": "echo", "id": "\\u0000"}', 422, "invalid_argument", "NUL"),
        ("/v1/runs", '{"agent": "echo", "timeout": NaN}', 422, "invalid_argument", "'timeout'"),
        ("/v1/runs", deep % ("[" * 300 + "]" * 300), 422, "invalid_input", "200 levels"),
        ("/v1/runs", deep % ("[" * 30_000), 422, "invalid_input", "200 levels"),
        ("/v1/runs", deep % f'"{"x" * 2_000}"', 413, "payload_too_large", "1,000 bytes"),
        ("/v1/runs", deep % f'"{"x" * 70_000}"', 413, "payload_too_large", "66,536 bytes"),
        ("/v1/prompts/g", '{"approve": "no"}', 422, "invalid_argument", "'approve'"),
        ("/v1/routes/k/messages", '{"text": " "}', 422, "empty_text", "empty"),
        ("/v1/routes/%20/messages", '{"text": "a"}', 422, "invalid_argument", "'key' in the path"),
        ("/v1/routes/%FF/messages", '{"text": "a"}', 400, "invalid_argument", "UTF-8"),
        ("/v1/routes/a/b/messages", '{"text": "a"}', 404, "not_found", "%2F"),
        ("/v1/routes/k/branch", "", 404, "unknown_session", "Send a message first"),
        ("/v1/sessions/none/stop", "", 404, "unknown_session", "'none'"),
        ("/v1/sessions", "", 405, "method_not_allowed", "POST"),
    ]
    policy = Policy(limits=Limits(max_payload_bytes=1_000))
    async with serve(echo, double, chat, policy=policy) as served:
        for path, body, status, code, cause in cases:
            response = await served.http.post(path, content=body, headers=bearer(OPERATOR_TOKEN))
            assert code_of(response) == (status, code), (path, body[:60])
            assert cause in response.json()["message"]
        assert await served.app.events() == []


@pytest.mark.parametrize(
    "start", [b"Content-Length: 9999999999\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\nfff\r\n"]
)
async def test_a_body_past_the_limit_is_refused_before_it_has_all_come(serve, start):
    async with serve(echo, gateway={"max_body_bytes": 100}) as served:
        reader, writer = await asyncio.open_connection("127.0.0.1", httpx.URL(served.url).port)
        head = f"POST /v1/runs HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {OPERATOR_TOKEN}\r\n"
        writer.write(head.encode() + start + b" " * 200)
        assert b" 413 " in await reader.readline()
        writer.close()


async def test_overload_is_a_429_or_a_503_with_retry_after(serve):
    few = Token("few-secret", principal="few", routes="few:*", max_connections=1)
    options = {"tokens": [few], "max_connections": 2}
    async with serve(*ALL, gateway=options, policy=Policy(limits=Limits(max_runs=1))) as served:
        await served.post("/v1/runs", {"agent": "waiter"})
        refusals = [await served.post("/v1/runs", {"agent": "waiter"})]
        async with served.events(token=few):
            refusals.append(await served.get("/v1/prompts", few))
            async with served.surface():
                refusals.append(await served.get("/v1/prompts"))
                assert (await served.get("/healthz", None)).json() == {"status": "ok"}
        assert [*map(code_of, refusals)] == [(n, "overloaded") for n in (429, 429, 503)]
        assert all(each.headers["Retry-After"] == "1" for each in refusals)


async def test_the_event_stream_resumes_from_its_last_id_and_is_no_surface(serve):
    async with serve(*ALL) as served:
        await served.app.run("echo")
        async with (
            served.events("/v1/events?after=1", headers={"Last-Event-ID": "2"}) as resumed,
            served.events("/v1/events?after=now") as live,
        ):
            assert await served.app.run("gatekeeper") == "no_approval_surface"
            trail = await served.read("/v1/events/page")
            assert [await anext(resumed) for _ in trail[2:]] == trail[2:]
            assert [await anext(live) for _ in trail[3:]] == trail[3:]


async def test_a_reader_that_has_fallen_far_behind_misses_no_event(serve):
    @agent
    async def refused(ctx, count: int):
        await asyncio.gather(*(ctx.spawn(echo).completion() for _ in range(count)))

    async def seqs_until_the_end(events):
        seqs = []
        async for event in events:
            seqs.append(event["seq"])
            if event["kind"] == "completed":
                break
        return seqs

    async with (
        serve(refused, echo, policy=Policy(limits=Limits(max_depth=0))) as served,
        served.events() as quick,
        served.events() as slow,
    ):
        await served.app.start(refused, 6_000, id="r")
        expected = list(range(1, 6_004))
        assert await seqs_until_the_end(quick) == expected
        assert await seqs_until_the_end(slow) == expected
        for path in ("/v1/events", "/v1/events?session_id=r"):  # From before what is in memory.
            async with served.events(path) as late:
                assert await seqs_until_the_end(late) == expected


async def test_a_drain_ends_waits_streams_and_sockets_and_loses_nothing(serve):
    async with serve(*ALL) as served, served.events() as events, served.surface() as surface:
        await served.post("/v1/runs", {"agent": "waiter", "id": "w"})
        waiting = asyncio.ensure_future(served.get("/v1/sessions/w/completion", wait=300))
        await served.post("/v1/routes/k/messages", {"text": "hi"})
        unacknowledged = await surface.next()
        assert (await anext(events))["kind"] == "spawned"
        served.gateway.drain()
        assert (
            code_of(await waiting) == code_of(await served.get("/healthz")) == (503, "unavailable")
        )
        async for _ in events:  # It ends, and does not break.
            pass
        await surface.socket.wait_closed()
        assert surface.socket.close_code == 1012
        async with served.app.surface(screen := Screen()):
            assert (await screen.said()).id == unacknowledged["item"]["id"]


async def test_it_works_mounted_in_a_users_own_application(store):
    app = Retinue(ALL, runtime="inline", store=store)
    started = asyncio.Event()

    @contextlib.asynccontextmanager
    async def lifespan(_):
        async with app:
            yield

    class Server(uvicorn.Server):
        capture_signals = staticmethod(contextlib.nullcontext)

        async def startup(self, sockets=None):
            await super().startup(sockets)
            started.set()

    site = FastAPI(lifespan=lifespan)
    site.mount("/agents", Gateway(app, token="t", origins="https://App.example.com/"))
    server = Server(uvicorn.Config(site, port=0, log_config=None))
    running = asyncio.ensure_future(server.serve())
    await started.wait()
    url = f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}/agents"
    async with Retinue.connect(url=url, token="t") as client, client.surface(screen := Screen()):
        await client.route("a/b", principal="ann").send("hi")
        assert (await screen.said()).route == "a/b"
    async with httpx.AsyncClient(base_url=url, trust_env=False) as http:
        assert (await http.get("/")).status_code == (await http.get("/healthz")).status_code == 200
        assert (await http.get("/v1/sessions")).status_code == 401
        document = (await http.get("/openapi.json", headers=bearer("t"))).json()
        assert document["servers"] == [{"url": "/agents"}]
        for origin, status in [("https://app.example.com", 200), ("https://example.org", 400)]:
            preflight = {"Origin": origin, "Access-Control-Request-Method": "POST"}
            assert (await http.options("/v1/runs", headers=preflight)).status_code == status
    server.should_exit = True
    await running


async def test_a_gateway_whose_app_is_not_open_is_unavailable():
    gateway = Gateway(Retinue(ALL, runtime="inline"), token="t")
    async with gateway.serving() as url, httpx.AsyncClient(base_url=url, trust_env=False) as http:
        for path in ("/healthz", "/v1/sessions"):
            assert code_of(await http.get(path, headers=bearer("t"))) == (503, "unavailable")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda app: Gateway(app, token=""), "ASCII"),
        (lambda app: Gateway(app, token="hunter 2"), "no spaces"),
        (lambda app: Gateway(app, token=ANN.secret, tokens=[ANN]), "same secret"),
        (lambda app: Gateway(app, token="t", origins=["*"]), "scheme and a host"),
        (lambda app: Token("hunter2", principal="ann", routes=[]), "needs routes"),
        (lambda app: Token("hunter2", principal="retinue:operator", routes="*"), "reserved"),
    ],
)
def test_a_bad_option_is_refused_without_quoting_a_secret(make, cause):
    with pytest.raises(InvalidArgument, match=cause) as refusal:
        make(Retinue(ALL, runtime="inline"))
    assert "hunter" not in str(refusal.value) and ANN.secret not in repr(ANN)


async def test_metrics_count_what_happened_under_labels_of_our_own(serve):
    def flaky():
        raise OSError

    @agent
    async def spender(ctx):
        await ctx.charge(tokens=7, usd=0.25)
        with contextlib.suppress(OSError):
            await ctx.step(flaky, retry=Retry(attempts=2, initial=0))
        await ctx.charge(tokens=3)

    async with serve(*ALL, spender) as served:
        await served.app.run(spender, id="my-run")
        await served.app.session("my-run").send("too late")
        await served.app.start("asker", reply_to="my-route")
        await until(served.app, "gate_opened")
        text = (await served.get("/metrics")).text
    samples = {
        (sample.name.removeprefix("retinue_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert samples.items() >= {
        (("sessions", "running"), 1),
        (("sessions", "queued"), 0),
        (("completions_total", "completed"), 1),
        (("queue_depth", "output"), 0),
        (("open_gates",), 1),
        (("restarts_total",), 0),
        (("step_errors_total",), 2),
        (("dead_letters_total",), 1),
        (("dead_letters_stored",), 1),
        (("usage_tokens_total",), 10),
        (("usage_usd_total",), 0.25),
    }
    assert samples["commit_seconds_count",] == samples["commit_seconds_bucket", "+Inf"] > 5
    assert not any(each in text for each in ("my-run", "my-route", "spender"))
    assert samples["commit_seconds_sum",] > 0

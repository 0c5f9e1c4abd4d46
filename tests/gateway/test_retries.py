"""What each token may retry, pause and spend. `test_wider_suite.py` has retries themselves."""

import pytest

from retinue import Budget, agent
from tests.gateway.served import AMY, ANN, BOB, OPERATOR_TOKEN, code_of, serving


@agent(budget=Budget(tokens=100))
async def job(ctx, fails: bool) -> None:
    if fails:
        raise ValueError("a bug")
    await ctx.receive()


@pytest.fixture
async def served(open_app):
    async with open_app(job) as app, serving(app) as served:
        yield served


async def start(served, token, *, fails):
    route = token.routes[0].replace("*", "desk")
    body = {"agent": "job", "input": fails, "reply_to": route}
    run = served.app.session((await served.post("/v1/runs", body, token)).json()["id"])
    if fails:
        await run.completion()
    return run


async def test_a_token_reaches_only_its_own_work(served):
    own, other = await start(served, BOB, fails=True), await start(served, ANN, fails=True)
    bodies = {"retry": {}, "pause": {}, "resume": {}, "budget": {"budget": None}}
    for token in (BOB, AMY):
        for verb, body in bodies.items():
            response = await served.post(f"/v1/sessions/{other.id}/{verb}", body, token)
            assert code_of(response) == (403, "forbidden")
    both = await served.post(f"/v1/sessions/{own.id}/retry", {"also": [other.id]}, BOB)
    assert code_of(both) == (403, "forbidden")
    assert [(await each.info()).retries for each in (own, other)] == [0, 0]


async def test_a_repeated_request_retries_once_even_if_the_run_has_failed_again(served):
    run = await start(served, ANN, fails=True)
    for _ in range(2):
        path, headers = f"/v1/sessions/{run.id}/retry", {"Idempotency-Key": "once"}
        response = await served.post(path, {}, ANN, headers)
        assert response.json() == {"revived": 1, "kept": 0, "steps_again": {}}
        await run.completion()
    assert (await run.info()).retries == 1


async def test_only_the_operator_raises_a_budget_past_its_agents(served):
    failed, running = await start(served, ANN, fails=True), await start(served, ANN, fails=False)
    for path in (f"/v1/sessions/{failed.id}/retry", f"/v1/sessions/{running.id}/budget"):
        more = {"budget": {"tokens": 101}}
        assert code_of(await served.post(path, more, ANN)) == (403, "forbidden")
        assert (await served.post(path, more, OPERATOR_TOKEN)).status_code == 200
    assert (await served.post(path, {"budget": {"tokens": 50}}, ANN)).status_code == 200
    assert code_of(await served.post(path, {"budget": None}, ANN)) == (403, "forbidden")


async def test_only_the_operator_ends_the_operators_pause(served):
    run = await start(served, ANN, fails=False)
    pause, resume = (f"/v1/sessions/{run.id}/{verb}" for verb in ("pause", "resume"))
    for path in (pause, resume):
        assert (await served.post(path, None, ANN)).status_code == 200
    await served.post(pause)
    await served.post(pause, None, ANN)
    assert code_of(await served.post(resume, None, ANN)) == (403, "forbidden")
    assert (await run.info()).status == "paused"

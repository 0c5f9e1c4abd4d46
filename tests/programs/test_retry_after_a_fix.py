import json

import pytest

from retinue import Retinue
from tests.cli.terminal import SecondTerminal
from tests.llm.providers import Provider
from tests.processes import descendants, survivors
from tests.programs.drivers import driver, only_loopback
from tests.support import kill

pytestmark = [only_loopback, pytest.mark.timeout(900)]
DOCUMENTS, FAILING = 2_000, 214


async def test_a_retry_that_is_killed_half_way_pays_for_no_request_twice(
    tmp_path, store, checkpoints
):
    async with Provider().serving() as provider:
        provider.respond = lambda request: f"about {request['messages'][-1]['content']}"
        given = {"MODEL_URL": provider.url, "DOCUMENTS": str(DOCUMENTS), "FAILING": str(FAILING)}

        async with driver(tmp_path, checkpoints, program="classify.py", **given) as buggy:
            _, errors = await buggy.communicate()
        assert "run it again with id='job', retry=True" in errors.decode()
        assert len(provider.requests) == DOCUMENTS
        plan = await SecondTerminal(tmp_path, "--store", store).out("retry", "job", "--dry-run")
        assert plan.startswith("It would revive 215 sessions, and keep 1,786 completed ones.\n")

        given["FIXED"] = "1"
        async with driver(tmp_path, checkpoints, program="classify.py", **given) as killed:
            await checkpoints.reached("half way")
            family = descendants(killed.pid)
            kill(killed.pid)
            assert await survivors(family) == []

        checkpoints.open("half way")
        async with driver(tmp_path, checkpoints, program="classify.py", **given) as fixed:
            output, errors = await fixed.communicate()
    assert fixed.returncode == 0, errors.decode()
    assert json.loads(output) == [f"about document {number}" for number in range(DOCUMENTS)]
    assert len(provider.requests) == DOCUMENTS
    async with Retinue([], store=store, runtime="inline") as app:
        assert (await app.session("job").info()).usage.tokens == 110 * DOCUMENTS
        assert await app.check() == []

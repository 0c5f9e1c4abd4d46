"""The OpenAPI document is true, and no request made from it or against it gets a 500."""

import asyncio
import sys

from tests.gateway.agents import ALL
from tests.gateway.served import ANN, OPERATOR_TOKEN
from tests.support import until

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance,negative_data_rejection"
)
# Mostly ids that exist, so that there are replies to hold against the document.
CONFIGURATION = """
[dictionaries.ids]
values = ["run", "failed", "asking"]
[dictionaries.keys]
values = ["acme:1"]
[dictionaries.agents]
values = ["echo", "double"]
[parameters]
"path.id" = { dictionary = "ids", probability = 0.7 }
"path.key" = { dictionary = "keys", probability = 0.7 }
"body.agent" = { dictionary = "agents", probability = 0.5 }
"query.wait" = 0
"""


async def test_schemathesis_finds_no_fault(serve, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(CONFIGURATION)
    async with serve(*ALL) as served:
        for id, agent, input in [("run", "fan_out", 2), ("failed", "failer", None)]:
            run = {"agent": agent, "input": input, "id": id, "reply_to": "acme:1"}
            await served.post("/v1/runs", run, ANN)
        await served.post("/v1/runs", {"agent": "asker", "id": "asking"})
        await served.post("/v1/routes/acme:1/ask", {"text": "fail"})
        await until(served.app, "gate_opened")
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{served.url}/openapi.json"),
            *("--header", f"Authorization: Bearer {OPERATOR_TOKEN}", "--checks", CHECKS),
            *("--phases", "fuzzing", "--max-examples", "12", "--seed", "1"),
            *("--generation-database", "none", "--no-color"),
            *(
                "--exclude-path-regex",
                "(events|stream|follow|scale)$",
            ),  # Three never end; one is costly.
            cwd=tmp_path,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        report = (await process.communicate())[0].decode()
        assert process.returncode == 0, report
        assert len(await served.app.sessions()) > 8, report

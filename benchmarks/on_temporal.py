"""The workloads on Temporal's development server, with a SQLite file and fsync on.

The workflows run outside its sandbox. That server is not built for speed, so these figures are
what a developer sees, and not a cluster's.
"""

import asyncio
import functools
import sys
import uuid
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.testing import WorkflowEnvironment
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from benchmarks.measuring import hand_back, program, rounds

QUEUE = "workloads"
LIMIT = timedelta(minutes=10)
PRAGMAS = ("journal_mode=wal", "synchronous=full")


@activity.defn
async def same(number: int) -> int:
    return number


@workflow.defn
class Child:
    @workflow.run
    async def run(self, number: int) -> int:
        return number


@workflow.defn
class Parent:
    @workflow.run
    async def run(self, name: str, count: int) -> list[int]:
        spawn = functools.partial(workflow.execute_child_workflow, Child.run)
        if name == "fanout":
            return await asyncio.gather(*map(spawn, range(count)))
        if name == "roundtrip":
            return [await spawn(number) for number in range(count)]
        # An ordinary activity, since a local one's result is not stored before the next begins.
        step = functools.partial(workflow.execute_activity, same, start_to_close_timeout=LIMIT)
        return [await step(number) for number in range(count)]


async def run(client: Client, name: str, parents: int, each: int) -> list[list[int]]:
    start = functools.partial(client.execute_workflow, Parent.run, task_queue=QUEUE)
    runs = (start(args=[name, each], id=uuid.uuid4().hex) for _ in range(parents))
    return await asyncio.gather(*runs)


async def main(names: list[str]) -> None:
    server = await WorkflowEnvironment.start_local(
        dev_server_existing_path=program("temporal"),
        dev_server_database_filename="temporal.db",
        dev_server_log_level="never",
        dev_server_extra_args=[word for each in PRAGMAS for word in ("--sqlite-pragma", each)],
    )
    worker = Worker(
        server.client,
        task_queue=QUEUE,
        workflows=[Parent, Child],
        activities=[same],
        workflow_runner=UnsandboxedWorkflowRunner(),
    )
    async with server, worker:
        run_here = functools.partial(run, server.client)
        hand_back({name: await rounds(name, run_here, count=1) for name in names})  # It is slow.


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))

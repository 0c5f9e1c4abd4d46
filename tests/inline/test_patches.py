"""What Retinue relies on inside other libraries. A test here fails when one changes that."""

import asyncio
import logging
import os
import subprocess
import sys

from loguru import logger

from retinue.patches import on_asyncio, on_logging, on_loguru

SETTINGS = """
import asyncio, logging, sys
from loguru import logger

def settings():
    return [
        dict(vars(asyncio.tasks)),
        logger._core.patcher,
        repr(logger),
        logging.getLogRecordFactory(),
        logging.Logger.callHandlers,
        sys.stdout,
    ]

before = settings()
import retinue, retinue.llm, retinue.testing
assert settings() == before

@retinue.agent
async def idle(ctx):
    pass

retinue.run(idle, runtime="inline", store=":memory:")
assert settings() == before
"""


def test_importing_patches_nothing_and_an_app_puts_back_what_it_patched():
    subprocess.run([sys.executable, "-c", SETTINGS], check=True)


async def test_asyncio_starts_coroutines_in_their_order_under_the_patch():
    async def note(number):
        started.append(number)

    started, coroutines = [], [note(number) for number in range(50)]
    with on_asyncio.keeping_order(type(asyncio.get_running_loop())):
        for each in asyncio.as_completed(coroutines[::-1]):
            await each
    assert started == list(range(50))[::-1]


async def test_asyncio_has_the_private_names_that_a_loop_needs():
    called = []
    on_asyncio.run_callback(asyncio.Handle(called.append, (1,), on_asyncio.running_loop()))
    assert (called, asyncio.current_task()._log_destroy_pending) == ([1], True)


def test_loguru_calls_the_patcher_and_drops_what_it_is_told_to(logs):
    with on_loguru.patching(lambda record: "drop" in record["message"] and on_loguru.drop(record)):
        logger.critical("drop this")
        logger.critical("keep this")
    logger.critical("drop nothing now")
    assert [each["message"] for each in logs] == ["keep this", "drop nothing now"]


def test_logging_drops_records_and_shows_us_every_other(caplog, monkeypatch):
    monkeypatch.setattr(logging.Logger, "callHandlers", logging.Logger.callHandlers)
    taken = []
    on_logging.intercept(lambda record, is_handled: taken.append(record.msg))
    with on_logging.dropping_unless(lambda: False):
        logging.getLogger("app").error("dropped")
    logging.getLogger("app").error("kept")
    assert taken == caplog.messages == ["kept"]


RAYS_NAMES = """
import inspect, ray
from retinue.patches import on_ray

assert ray._private.worker._worker_logs_enabled is True
assert "actor_state_name" in inspect.signature(ray._private.state.actors).parameters
assert "del_by_prefix" in inspect.signature(on_ray.kv_delete).parameters
assert hasattr(ray._private.worker.global_worker, "node")
assert hasattr(ray.actor.ActorHandle, "_get_local_state")
from ray._private.node import Node
assert Node.get_session_dir_path and Node.get_sockets_dir_path
assert Node.start_monitor and Node.start_log_monitor and Node.start_api_server
assert ray._private.utils.get_dashboard_dependency_error
from ray._private.runtime_env import uv_runtime_env_hook as uv
uv._get_uv_run_cmdline, uv.hook = lambda: ["uv", "run"], lambda given: {"working_dir": "."}
assert ray._private.worker._maybe_modify_runtime_env(None, False) == {"working_dir": "."}
with on_ray.no_upload_under_uv():
    assert not ray._private.worker._maybe_modify_runtime_env(None, False)
on_ray.forget_token()
"""


def test_ray_has_the_private_names_that_we_use():
    variables = {k: v for k, v in os.environ.items() if k != "RAY_ENABLE_UV_RUN_RUNTIME_ENV"}
    subprocess.run([sys.executable, "-c", RAYS_NAMES], check=True, env=variables)

"""An `except` clause that matches in plain Python matches here, in a replay too."""

import asyncio
import dataclasses
import enum
import gzip
import subprocess
import sys
import threading
from pathlib import Path

import httpx
import pydantic
import pytest
import requests

from retinue import StepFailed, ValueNotStored, agent, current
from tests.reference import on_retinue, stored_bytes


async def caught_twice(fail, **options):
    """What the agent catches from this step in its first run, and in a replay."""
    caught = []

    async def body(ctx, wait):
        try:
            await ctx.step(fail)
        except Exception as error:
            caught.append(error)
        await wait()

    await on_retinue(body, "parked", **options)
    assert len(caught) == 2
    return caught


def raised_by(fail):
    with pytest.raises(Exception) as caught:
        fail()
    return caught.value


class Order(pydantic.BaseModel):
    count: int = pydantic.Field(gt=0)
    name: str
    code: str

    @pydantic.field_validator("code")
    @classmethod
    def check(cls, code):
        raise ValueError(f"{code} is unknown")


async def test_a_validation_error_keeps_its_class_its_faults_and_its_message():
    def fail():
        Order(count=-1, code="x")

    plain = raised_by(fail)
    for error in await caught_twice(fail):
        assert isinstance(error, pydantic.ValidationError) and isinstance(error, StepFailed)
        assert (str(error), error.title, repr(error.errors())) == (
            str(plain),
            "Order",
            repr(plain.errors()),
        )


async def test_an_exception_group_is_split_by_except_star():
    def fail():
        raise ExceptionGroup("two", [KeyError("a"), ExceptionGroup("inner", [OSError(2, "gone")])])

    for error in await caught_twice(fail):
        handled = []
        try:
            raise error
        except* KeyError as group:
            handled.append(group.exceptions[0].args)
        except* FileNotFoundError as group:
            handled.append(group.exceptions[0].exceptions[0].errno)
        assert (handled, error.message, isinstance(error, StepFailed)) == ([("a",), 2], "two", True)


LATE_IMPORT = """
import asyncio, sys
from retinue import agent
from retinue.testing import TestApp

def parse():
    import late
    raise late.Late("junk")

@agent
async def job(ctx):
    try:
        await ctx.step(parse)
    except ValueError as error:
        was_imported = "late" in sys.modules
        import late
        caught = [type(error).__name__, str(error), isinstance(error, late.Late), was_imported]
    await ctx.receive()
    return caught

async def main():
    async with TestApp([job], store="store.db") as app:
        run = await app.start(job, id="run")
        await app.settle()
        if sys.argv[1] == "again":
            await run.send("go")
            print(await run)

asyncio.run(main())
"""


def test_a_class_that_the_replay_has_not_imported_is_caught_by_its_bases(tmp_path):
    (tmp_path / "late.py").write_text("class Late(ValueError):\n    pass\n")
    (tmp_path / "job.py").write_text(LATE_IMPORT)
    for time in ("first", "again"):
        output = subprocess.check_output([sys.executable, "job.py", time], cwd=tmp_path, text=True)
    assert output == "['Late', 'junk', True, False]\n"


class Cause(enum.StrEnum):
    BUSY = "busy"


@dataclasses.dataclass
class Detail:
    file: Path


class Refusal(Exception):
    __slots__ = ("slotted",)

    def __init__(self, cause, lock=None):
        super().__init__("refused")
        self.cause, self.lock, self.slotted = cause, lock, (Detail(Path("a")), None)


async def test_attributes_keep_their_values_and_one_that_is_not_data_says_so():
    def fail():
        raise Refusal(Cause.BUSY, threading.Lock()) from KeyError("why")

    for error in await caught_twice(fail):
        assert isinstance(error, Refusal) and not isinstance(error, StepFailed)
        assert error.cause is Cause.BUSY
        assert (error.slotted, repr(error.__cause__)) == (
            (Detail(Path("a")), None),
            "KeyError('why')",
        )
        with pytest.raises(ValueNotStored, match=r"Refusal\.lock was not stored.*lock is not data"):
            _ = error.lock
        assert not hasattr(error, "lock")


class OpaqueError(Exception):
    def __init__(self, connection):
        self.connection = connection

    def __str__(self):
        return f"lost {type(self.connection).__name__}"


async def test_one_that_is_not_plain_data_has_its_class_and_message_and_is_a_step_failed():
    def fail():
        raise OpaqueError(object())

    for error in await caught_twice(fail):
        assert isinstance(error, OpaqueError) and isinstance(error, StepFailed)
        assert (str(error), error.code) == ("lost object", "step_failed")


KEY = {"x-key": "secret-key"}
HEADERS = {"retry-after": "7", "set-cookie": "id=secret-cookie", "content-encoding": "gzip"}


def with_httpx():
    def answer(request):
        return httpx.Response(404, headers=HEADERS, content=gzip.compress(b'{"error": "no"}'))

    with httpx.Client(transport=httpx.MockTransport(answer)) as client:
        client.post("http://127.0.0.1/x", headers=KEY).raise_for_status()


def with_requests():
    response = requests.Response()
    response.request = requests.Request("POST", "http://127.0.0.1/x", headers=KEY).prepare()
    response.status_code, response.url = 404, response.request.url
    response.headers.update(HEADERS)
    response._content = b'{"error": "no"}'
    response.raise_for_status()


@pytest.mark.parametrize(
    ("fail", "kind"), [(with_httpx, httpx.HTTPStatusError), (with_requests, requests.HTTPError)]
)
async def test_an_http_error_keeps_its_response_and_no_credential(store, fail, kind):
    for error in await caught_twice(fail, store=store):
        response = error.response
        assert (type(error), str(error)) == (kind, str(raised_by(fail)))
        assert (response.status_code, response.json()) == (404, {"error": "no"})
        assert (response.headers["Retry-After"], str(response.url)) == ("7", "http://127.0.0.1/x")
        assert error.request.method == "POST"
        with pytest.raises(ValueNotStored, match="credential"):
            _ = error.request.headers
    assert b"secret-" not in stored_bytes(store)


async def test_an_exception_does_not_carry_the_lifespans_value_into_the_store(store):
    def fail():
        raise Refusal(current().deps)

    for error in await caught_twice(fail, store=store, deps={"key": "secret-key"}):
        with pytest.raises(ValueNotStored, match="lifespan"):
            _ = error.cause
    assert b"secret-" not in stored_bytes(store)


async def test_large_attributes_are_left_out_and_the_rest_is_kept(store):
    def fail():
        error = ValueError("bad rows")
        error.rows, error.count = ["x" * 10**6] * 10**4, 3
        raise error

    for error in await caught_twice(fail, store=store):
        assert error.count == 3
        with pytest.raises(ValueNotStored, match="past the limit"):
            _ = error.rows
    assert len(stored_bytes(store)) < 2_000_000


def hostile(name, error):
    def explode(self, *arguments):
        raise error

    member = (
        property(explode) if name in ("__class__", "__cause__", "args", "__dict__") else explode
    )
    return type("Hostile", (Exception,), {name: member})


@pytest.mark.parametrize("error", [KeyError("x"), SystemExit(1)], ids=["error", "exit"])
@pytest.mark.parametrize(
    "name",
    [
        "__getattr__",
        "__getattribute__",
        "__str__",
        "__repr__",
        "__bool__",
        "__eq__",
        "__reduce__",
        "__setattr__",
        "__class__",
        "__cause__",
        "args",
    ],
)
async def test_nothing_that_an_exception_does_leaves_its_session(open_app, name, error):
    kind = hostile(name, error)

    def fail():
        raise kind("boom")

    async def fail_soon():
        raise ValueError("outer") from kind("boom")

    @agent
    async def bad(ctx, where: int):
        await ctx.step([fail, fail_soon][where]) if where < 2 else fail()

    async with open_app(bad, workers=1) as app:
        runs = [await app.start(bad, where) for where in range(3)]
        ends = await asyncio.gather(*(run.completion() for run in runs))
        assert [(end.status, end.reason) for end in ends] == [("failed", "exception")] * 3
        assert [each for each in await app.events() if each.kind == "worker_lost"] == []


async def test_a_result_whose_own_code_exits_fails_only_its_session(open_app):
    class Exits(pydantic.BaseModel):
        @pydantic.model_serializer
        def leave(self):
            sys.exit(1)

    @agent
    async def bad(ctx, in_step: bool):
        return await ctx.step(lambda: Exits()) if in_step else Exits()

    async with open_app(bad, workers=1) as app:
        for in_step in (True, False):
            assert (await (await app.start(bad, in_step)).completion()).status == "failed"
        assert [each for each in await app.events() if each.kind == "worker_lost"] == []

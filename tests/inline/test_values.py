"""A value arrives as it was sent: as an input, a result or a step's result, and in a replay."""

import collections
import dataclasses
import datetime as dt
import enum
import itertools
import json
import math
import re
import threading
import uuid
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Generic, NamedTuple, TypeVar
from zoneinfo import ZoneInfo

import pytest
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    HttpUrl,
    PrivateAttr,
    RootModel,
    Secret,
    SecretBytes,
    SecretStr,
    field_serializer,
    field_validator,
    model_validator,
)
from typing_extensions import TypedDict

from retinue import IdConflict, InvalidPayload, ValueNotStored, agent, graph
from tests.reference import on_retinue, stored_bytes, warnings_in
from tests.support import until

T = TypeVar("T")
NEW_YORK = ZoneInfo("America/New_York")


class Approve(BaseModel):
    reason: str


class Reject(BaseModel):
    reason: str


class Appeal(BaseModel):
    link: HttpUrl
    amount: Decimal
    file: Path


class Complaint(Appeal):
    pass


class Cause(enum.StrEnum):
    BUSY = "busy"


class Aliased(BaseModel):
    optional: int = Field(0, serialization_alias="Optional")
    required: int = Field(validation_alias="req")


class Hidden(BaseModel):
    shown: int = 0
    notes: dict[str, Any] = Field(default_factory=dict, exclude=True)
    _cache: list[int] = PrivateAttr(default_factory=list)


class Price(BaseModel):
    cents: int

    @field_validator("cents")
    @classmethod
    def from_dollars(cls, dollars):
        return dollars * 100


class Doubled(BaseModel):
    n: int

    @model_validator(mode="after")
    def double(self):
        self.n *= 2
        return self


class Tagged(BaseModel):
    tags: Annotated[list[str], BeforeValidator(lambda text: text.split(","))]


class Rounded(BaseModel):
    share: float

    @field_serializer("share")
    def round_it(self, share):
        return round(share, 1)


class Loose(BaseModel):
    model_config = ConfigDict(extra="allow")
    score: float = 0.0


class Box(BaseModel, Generic[T]):
    item: T


@dataclasses.dataclass
class Scan:
    path: str
    findings: list[str] = dataclasses.field(init=False, default_factory=list)
    id: uuid.UUID = dataclasses.field(init=False, default_factory=uuid.uuid4)


@dataclasses.dataclass(frozen=True, slots=True)
class Prefixed:
    name: str

    def __post_init__(self):
        object.__setattr__(self, "name", f"users/{self.name}")


class Node(BaseModel):
    children: list["Node"] = []
    parent: "Node | None" = Field(None, exclude=True, repr=False)


class Pair(NamedTuple):
    verdict: Approve | Reject
    at: dt.datetime


class Row(TypedDict):
    first: Approve | Reject
    second: str | Path


def scanned():
    scan = Scan("a.py")
    scan.findings.append("unused import")
    return scan


def hidden():
    value = Hidden(notes={"at": dt.date(2027, 1, 1), "pair": (1, 2)})
    value._cache.append(7)
    return value


def described(value):
    """All that a program could learn of a value."""
    match value:
        case BaseModel():
            parts = dict(value), sorted(value.model_fields_set), value.__pydantic_private__
            return type(value).__name__, described(parts)
        case _ if dataclasses.is_dataclass(value):
            fields = {each.name: getattr(value, each.name) for each in dataclasses.fields(value)}
            return type(value).__name__, described(fields)
        case dict():
            return type(value).__name__, [described(pair) for pair in value.items()]
        case list() | tuple() | collections.deque():
            return type(value).__name__, [*map(described, value)], getattr(value, "maxlen", None)
        case dt.datetime():
            return value.isoformat(), value.tzname(), value.fold, getattr(value.tzinfo, "key", None)
    return repr(value)


class Upload(BaseModel):
    content: bytes
    name: Path = Path("a.png")


@dataclasses.dataclass
class Page:
    image: bytes
    uploads: list[Upload]


CASES = {
    "binary in a model": (Upload, Upload(content=b"\x89PNG\xff")),
    "binary in a dataclass": (Page, Page(b"\xc3", [Upload(content=b"text")])),
    "binary in a list of models": (list[Upload], [Upload(content=b"\xff")]),
    "union": (Approve | Reject, Reject(reason="fraud")),
    "unions inside": (dict[str, list[Approve | Reject]], {"a": [Reject(reason="x")] * 2}),
    "subclass in a union": (Appeal | Complaint, Complaint(link="http://a.b", amount=1.5, file="f")),
    "generic": (Box[Approve | Reject], Box[Approve | Reject](item=Reject(reason="x"))),
    "root model": (RootModel[Approve | Reject], RootModel[Approve | Reject](Reject(reason="x"))),
    "named tuple": (Pair, Pair(Reject(reason="x"), dt.datetime(2027, 3, 13, tzinfo=NEW_YORK))),
    "typed dict": (Row, {"first": Reject(reason="x"), "second": Path("a")}),
    "text or a date": (list[str | dt.date], ["2027-01-01", dt.date(2027, 1, 1)]),
    "text or an enum": (str | Cause, Cause.BUSY),
    "text or bytes": (list[str | bytes], ["abcd", b"\xff"]),
    "list or tuple": (list[int] | tuple[int, ...], (1, 2)),
    "sequence": (Sequence[int], (1, 2)),
    "keys": (dict[int | str, int], {1: 1, "1": 2}),
    "set": (set[str | uuid.UUID], {uuid.UUID(int=1)}),
    "aliases": (Aliased, Aliased(optional=7, req=8)),
    "excluded and private": (Hidden, hidden()),
    "unset": (Loose, Loose(extra=[1])),
    "not a number": (Loose, Loose(score=math.inf)),
    "outside init": (Scan, scanned()),
    "post init": (list[Prefixed], [Prefixed("ann")]),
    "field validator": (Price, Price(cents=5)),
    "model validator": (list[Doubled], [Doubled(n=1)]),
    "before validator": (Tagged, Tagged(tags="a,b")),
    "annotated validator": (list[Annotated[int, AfterValidator(lambda n: n * 100)]], [5]),
    "lossy serialiser": (Rounded, Rounded(share=0.123)),
    "named zone": (dt.datetime, dt.datetime(2027, 3, 13, 9, tzinfo=NEW_YORK)),
    "doubled hour": (dt.datetime, dt.datetime(2027, 11, 7, 1, 30, tzinfo=NEW_YORK, fold=1)),
    "named offset": (
        dt.datetime,
        dt.datetime(2027, 1, 1, tzinfo=dt.timezone(dt.timedelta(0), "Z")),
    ),
    "pattern": (re.Pattern, re.compile("a", re.IGNORECASE)),
    "bounded deque": (collections.deque[int], collections.deque([1], maxlen=3)),
}


def passing_on(annotation):
    """A step and a child that give back what they get."""

    def step(value):
        return value

    async def child(ctx, value):
        return await ctx.step(step, value)

    step.__annotations__ = {"return": annotation}
    child.__annotations__ = {"value": annotation, "return": annotation}
    return step, agent(child)


@pytest.mark.parametrize("case", CASES)
async def test_a_value_is_the_same_after_every_hop_and_in_a_replay(case):
    annotation, value = CASES[case]
    step, child = passing_on(annotation)
    expected, seen = described(value), []

    async def body(ctx, wait):
        seen.append(described(await ctx.spawn(child, await ctx.step(step, value))))
        await wait()

    await on_retinue(body, "parked", child)
    assert seen == [expected, expected]
    assert described(value) == expected


async def test_a_child_that_points_at_its_parent_still_does(in_agent):
    def grow() -> Node:
        root = Node()
        root.children.append(Node(parent=root))
        return root

    async def body(ctx):
        root = await ctx.step(grow)
        return root.children[0].parent is root

    assert await in_agent(body)


async def test_a_client_sends_and_gets_the_value_and_knows_its_run_again(open_app):
    _, child = passing_on(Approve | Reject)
    async with open_app(child) as app:
        assert await app.run(child, Reject(reason="x"), id="run") == Reject(reason="x")
    async with open_app(child) as app:
        assert await app.run(child, Reject(reason="x"), id="run") == Reject(reason="x")


async def test_a_graph_hands_its_input_on_as_it_was_sent(open_app):
    @agent
    async def kind(ctx, verdict: Approve | Reject) -> str:
        return type(verdict).__name__

    async with open_app(pipeline := graph("pipeline", {"first": kind})) as app:
        assert await app.run(pipeline, Reject(reason="x")) == {"first": "Reject"}


async def test_an_annotation_that_cannot_be_read_is_named_in_a_warning(in_agent, logs):
    def make() -> "Unknown":  # noqa: F821
        return Approve(reason="x")

    async def body(ctx):
        return await ctx.step(make)

    assert await in_agent(body) == {"reason": "x"}
    assert ["its annotation 'Unknown'" in each for each in warnings_in(logs)] == [True]


async def test_what_has_no_annotation_is_still_plain_json(in_agent):
    def loose() -> dict[str, Any]:
        return {"day": dt.date(2027, 1, 1), "pair": (1, 2), "by": {1: Cause.BUSY}}

    async def body(ctx):
        kinds = [type(await ctx.step(each)).__name__ for each in (uuid.uuid4, dt.datetime.now)]
        return kinds, json.dumps(await ctx.step(loose))

    assert await in_agent(body) == [
        ["str", "str"],
        '{"day": "2027-01-01", "pair": [1, 2], "by": {"1": "busy"}}',
    ]


async def test_a_value_is_still_converted_to_its_annotated_type(open_app):
    @dataclasses.dataclass
    class Job:
        file: Path
        weight: float

    @agent
    async def show(ctx, given: tuple[Job, Price, Annotated[str, AfterValidator(str.upper)]]):
        return repr(given)

    async with open_app(show) as app:
        shown = await app.run(show, [Job("a", 1), {"cents": 5}, "eur"])
    assert shown == repr((Job(Path("a"), 1.0), Price(cents=5), "EUR"))


class Login(BaseModel):
    user: str
    key: SecretStr = Field(min_length=12)


class Vault(BaseModel):
    raw: SecretBytes
    pin: Secret[int]


@pytest.mark.parametrize(
    ("annotation", "value", "secret_of", "field"),
    [
        (Login, Login(user="ann", key="hunter2hunter2"), lambda got: got.key, "Login.key"),
        (Vault, Vault(raw=b"hunter2", pin=1), lambda got: got.pin, "Vault.pin"),
        (list[SecretStr], [SecretStr("hunter2")], lambda got: got[0], r"value\[0\]"),
        (Any, {"a": SecretStr("hunter2")}, lambda got: got["a"], r"value\['a'\]"),
    ],
    ids=["text", "others", "list", "untyped"],
)
async def test_a_secret_is_not_stored_and_using_it_raises(
    open_app, store, annotation, value, secret_of, field
):
    _, child = passing_on(annotation)
    async with open_app(child) as app:
        secret = secret_of(await app.run(child, value))
    assert str(secret) == "**********"
    with pytest.raises(ValueNotStored, match=f"The secret {field} was left behind"):
        secret.get_secret_value()
    assert b"hunter2" not in stored_bytes(store)


async def test_a_secret_in_state_warns_that_it_becomes_stars(in_agent, logs):
    async def log_in(ctx):
        ctx.state["login"] = Login(user="ann", key="hunter2hunter2")

    await in_agent(log_in)
    of_secret, of_class = warnings_in(logs)
    assert "The secret Login.key is stored as" in of_secret
    assert "has a value of type Login" in of_class


async def test_a_subclass_comes_back_as_its_base_with_one_warning(in_agent, logs):
    class Doc(BaseModel):
        title: str

    class Invoice(Doc):
        total: int

    class Memo(Doc):
        pass

    def read(kind) -> Doc:
        return kind(title="t", total=9)

    async def body(ctx):
        return [await ctx.step(read, kind) == Doc(title="t") for kind in (Invoice, Invoice, Memo)]

    assert await in_agent(body) == [True] * 3
    (warning,) = warnings_in(logs)
    assert "arrives as a Doc, without total" in warning


async def test_a_hidden_field_that_is_not_data_is_named_in_a_warning(in_agent, logs):
    class Job(BaseModel):
        lock: Any = Field(None, exclude=True)

    def make() -> Job:
        return Job(lock=threading.Lock())

    async def body(ctx):
        return (await ctx.step(make)).lock

    assert await in_agent(body) is None
    assert ["Job.lock is not stored" in each for each in warnings_in(logs)] == [True]


async def test_a_kept_value_gets_the_fields_that_its_class_has_gained(open_app):
    def version(*fields):
        later = dataclasses.make_dataclass("Later", [("n", int), *fields])

        def decide() -> dataclasses.make_dataclass("Now", [("n", int)]) | later:
            return later(1)

        @agent
        async def flow(ctx):
            decision = await ctx.step(decide)
            await ctx.say("decided")
            await ctx.receive()
            return repr(decision)

        return flow

    async with open_app(version()) as app:
        await app.start("flow", id="run")
        await until(app, "said")
    async with open_app(version(("days", int, 3))) as app:
        await app.session("run").send("go")
        assert await app.session("run") == "Later(n=1, days=3)"


def shared_many_times():
    value = ["x" * 100]
    for _ in range(60):
        value = [value, value]
    return value


@pytest.mark.parametrize(
    ("annotation", "make"),
    [
        (Any, lambda: ("line" * 250 for _ in itertools.count())),
        (list[str], lambda: itertools.repeat("line" * 250)),
        (Any, lambda: {"rows": (1, itertools.repeat("line" * 250))}),
        (Box[Iterable[str]], lambda: Box[Iterable[str]](item=itertools.repeat("line" * 250))),
        (list[int], lambda: range(10**12)),
        (Any, lambda: itertools.count(10**100)),
        (Any, shared_many_times),
        (Any, lambda: ["x" * 10**6] * 10**5),
    ],
    ids=["generator", "as a list", "inside", "in a model", "range", "count", "shared", "repeated"],
)
async def test_a_result_without_bound_is_refused_before_it_is_encoded(in_agent, annotation, make):
    def endless():
        return make()

    endless.__annotations__ = {"return": annotation}

    async def body(ctx):
        with pytest.raises(InvalidPayload) as caught:
            await ctx.step(endless)
        return caught.value.code

    assert await in_agent(body) == "payload_too_large"


async def test_the_items_of_a_typed_generator_are_kept(in_agent):
    def verdicts() -> Iterable[Approve | Reject]:
        yield Reject(reason="x")

    async def body(ctx):
        return list(await ctx.step(verdicts)) == [Reject(reason="x")]

    assert await in_agent(body)


async def test_a_generator_that_ends_comes_back_whole(in_agent):
    async def body(ctx):
        return await ctx.step(lambda: {"a": (map(str, range(2)),), "b": (n for n in range(3))})

    assert await in_agent(body) == {"a": [["0", "1"]], "b": [0, 1, 2]}


async def test_binary_data_with_no_annotation_is_refused_with_the_reason(in_agent):
    async def body(ctx):
        with pytest.raises(InvalidPayload, match="no annotation says that they are bytes"):
            await ctx.step(lambda: b"\xff")

    await in_agent(body)


async def test_an_id_does_not_name_a_run_with_other_binary_data(open_app):
    @agent
    async def size(ctx, upload: Upload) -> int:
        return len(upload.content)

    async with open_app(size) as app:
        for _ in range(2):
            assert await app.run(size, Upload(content=b"\xff"), id="one") == 1
        with pytest.raises(IdConflict):
            await app.run(size, Upload(content=b"\xfe"), id="one")

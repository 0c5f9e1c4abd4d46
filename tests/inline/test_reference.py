"""Generated types, values and programs: Retinue answers as plain Python does."""

import asyncio
import copy
import dataclasses
import datetime as dt
import enum
import itertools
import uuid
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple, Union
from zoneinfo import ZoneInfo

import pydantic
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from retinue import Limits, Policy, agent
from retinue.model.codec import Codec
from retinue.testing import TestApp
from tests.inline.test_values import described
from tests.reference import Direct

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)

_names = (f"Generated{number}" for number in itertools.count())


class Colour(enum.StrEnum):
    RED = "red"


class Type(NamedTuple):
    annotation: Any
    values: st.SearchStrategy


ZONES = st.sampled_from([None, dt.UTC, ZoneInfo("Europe/Oslo"), ZoneInfo("America/New_York")])
KEYS = [
    Type(int, st.integers()),
    Type(str, st.sampled_from(["", "1", "red", "2027-01-01", "é\n"])),
    Type(dt.date, st.dates()),
    Type(Colour, st.just(Colour.RED)),
    Type(uuid.UUID, st.uuids()),
]
LEAVES = [
    *KEYS,
    Type(bool, st.booleans()),
    Type(float, st.floats()),
    Type(type(None), st.none()),
    Type(bytes, st.text(max_size=4).map(str.encode)),  # A model refuses any that are not UTF-8.
    Type(Decimal, st.decimals(allow_nan=False, allow_infinity=False, places=2)),
    Type(Path, st.just(Path("a/b"))),
    Type(dt.timedelta, st.timedeltas()),
    Type(
        dt.datetime, st.datetimes(dt.datetime(1980, 1, 1), dt.datetime(2100, 1, 1), timezones=ZONES)
    ),
]
QUIRKS = (
    "none",
    "alias",
    "exclude",
    "default",
    "validator",
    "dataclass",
    "init=False",
    "post_init",
)


def union_of(members):
    annotations = tuple(each.annotation for each in members)
    return Type(Union[annotations], st.one_of([each.values for each in members]))  # noqa: UP007


def record_of(inner, quirk):
    """A class with a field `value` of the inner type, and a counter `n` that the quirk affects."""
    if quirk in ("dataclass", "init=False", "post_init"):
        field = dataclasses.field(default=0, init=quirk != "init=False")
        members = {"__post_init__": lambda self: setattr(self, "n", self.n + 1)}
        kind = dataclasses.make_dataclass(
            next(_names),
            [("value", inner.annotation), ("n", int, field)],
            namespace=members if quirk == "post_init" else {},
        )
    else:
        field = {
            "alias": pydantic.Field(0, serialization_alias="N"),
            "exclude": pydantic.Field(0, exclude=True),
        }.get(quirk, 0)
        validators = {"add": pydantic.field_validator("n")(lambda n: n + 1)}
        kind = pydantic.create_model(
            next(_names),
            value=(inner.annotation, ...),
            n=(int, field),
            __validators__=validators if quirk == "validator" else {},
        )

    def make(value, n):
        made = kind(value=value)
        if quirk != "default":
            made.n = n
        return made

    return Type(kind, st.builds(make, inner.values, st.integers(0, 9)))


def look_alikes(inner, quirks):
    return union_of([record_of(inner, quirk) for quirk in quirks])


def containers(types):
    keys = st.lists(st.sampled_from(KEYS), min_size=1, max_size=2).map(union_of)
    quirks = st.sampled_from(QUIRKS)
    return st.one_of(
        types.map(lambda t: Type(list[t.annotation], st.lists(t.values, max_size=2))),
        st.builds(
            lambda a, b: Type(tuple[a.annotation, b.annotation], st.tuples(a.values, b.values)),
            types,
            types,
        ),
        st.builds(
            lambda k, t: Type(
                dict[k.annotation, t.annotation], st.dictionaries(k.values, t.values, max_size=2)
            ),
            keys,
            types,
        ),
        st.lists(types, min_size=2, max_size=3).map(union_of),
        st.builds(record_of, types, quirks),
        st.builds(look_alikes, types, st.lists(quirks, min_size=2, max_size=2)),
    )


TYPES = st.recursive(st.sampled_from(LEAVES), containers, max_leaves=5)
TYPED_VALUES = TYPES.flatmap(lambda each: st.tuples(st.just(each.annotation), each.values))


@settings(seeded, max_examples=300)
@given(TYPED_VALUES)
def test_a_generated_value_survives_two_hops(typed):
    annotation, value = typed
    codec, expected = Codec(annotation), described(value)
    once = codec.decode(codec.encode(value))
    assert described(once) == described(codec.decode(codec.encode(once))) == expected


class Failure(Exception):
    def __init__(self, value):
        super().__init__("failed")
        self.value = value


@dataclasses.dataclass
class Notebook:
    entries: list = dataclasses.field(default_factory=list)
    by_name: dict = dataclasses.field(default_factory=dict)
    count: int = 0

    async def write(self, value):
        self.entries.append(value)
        self.count += 1


def program_of(annotation, value, actions):
    """The body of an agent that does the actions in order, and the child that it spawns."""

    async def fetch():
        return copy.deepcopy(value)

    async def echo(ctx, given):
        await ctx.sleep(100)
        return given

    fetch.__annotations__ = {"return": annotation}
    echo.__annotations__ = {"given": annotation, "return": annotation}
    child = agent(echo)

    async def file_under(notebook, name, held):
        notebook.by_name[name] = held
        notebook.entries.reverse()

    async def fail(notebook, held):
        notebook.by_name.clear()
        raise Failure(held)

    async def body(ctx):
        held, notebook = await ctx.step(fetch), Notebook()

        async def do(action, n):
            nonlocal held
            if action == "wait":
                await ctx.sleep(100)
            elif action == "spawn":
                held = await ctx.spawn(child, held)
            elif action == "method":
                await ctx.step(notebook.write, held)
            elif action == "argument":
                await ctx.step(file_under, notebook, n, held)
            elif action == "closure":
                await ctx.step(lambda: file_under(notebook, "closure", n))
            elif action == "state":
                await ctx.step(ctx.state.__setitem__, str(n), notebook.count)
            elif action == "together":
                await asyncio.gather(*(ctx.step(notebook.write, each) for each in (n, held, n)))
            elif action == "own":
                notebook.entries.insert(0, n)
            else:
                try:
                    await ctx.step(fail, notebook, held)
                except Failure as failure:
                    held = failure.value

        for n, action in enumerate(actions):
            await do(action, n)
        return repr(described([held, vars(notebook), ctx.state]))

    return body, child


async def interrupted(body, child, interruptions):
    """Each time that the run only waits, it is parked, crashed, or left on its worker."""
    main = agent(body)
    policy = Policy(limits=Limits(park_after=1_000 if interruptions[0] == "stay" else 30))
    async with TestApp([main, child], policy=policy) as app:
        run = await app.start(main)
        for interruption in itertools.cycle(interruptions):
            if interruption == "crash at once":  # Wherever the run has got to.
                await app.crash()
            await app.settle()
            if interruption == "crash":
                await app.crash()
            if (await run.info()).status != "running":
                break
            await app.advance(100)
        assert not await app.sessions(status="blocked")
        return await run


ACTIONS = [
    "wait",
    "wait",
    "spawn",
    "method",
    "argument",
    "closure",
    "state",
    "together",
    "own",
    "fail",
]


@settings(seeded, max_examples=60)
@given(
    TYPED_VALUES,
    st.lists(st.sampled_from(ACTIONS), min_size=2, max_size=8),
    st.lists(st.sampled_from(["park", "crash", "crash at once", "stay"]), min_size=1, max_size=3),
)
def test_a_generated_program_answers_as_in_plain_python(typed, actions, interruptions):
    body, child = program_of(*typed, [*actions, "wait"])
    expected = asyncio.run(body(Direct()))
    assert asyncio.run(interrupted(body, child, interruptions)) == expected

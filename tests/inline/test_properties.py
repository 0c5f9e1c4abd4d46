"""What holds for every value: of the codec, of digests, and of the workspace's merge."""

import asyncio
import dataclasses
import datetime
import decimal
import json
import os
import pickle
import subprocess
import sys
import uuid

import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retinue import agent
from retinue.model.codec import PLAIN, Codec, from_json, is_too_large, to_json
from retinue.model.digest import digest
from retinue.testing import TestApp

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

# Two surrogates in a row are left out: JSON reads a high and a low one back as one character.
PIECES = st.one_of(
    st.characters(codec="utf-8"), st.sampled_from(["\0", "\ud800.", ".\udcff", "\\ud"])
)
TEXT = st.lists(PIECES, max_size=5).map("".join)
SCALARS = st.one_of(st.none(), st.booleans(), st.integers(), st.floats(allow_nan=False), TEXT)
PLAIN_DATA = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=8
)


def spelled(value):
    """Unlike `==`, it tells 1 from 1.0 and from True."""
    return json.dumps(value, sort_keys=True)


def reordered(value):
    if isinstance(value, dict):
        return {key: reordered(value[key]) for key in reversed(value)}
    return [reordered(each) for each in value] if isinstance(value, list) else value


@dataclasses.dataclass
class Point:
    x: int
    label: str | None


class Order(pydantic.BaseModel):
    id: uuid.UUID
    day: datetime.date
    points: list[Point]


POINTS = st.builds(Point, st.integers(), st.none() | st.text())
TYPED = {
    bytes: st.binary(),
    tuple[int, str]: st.tuples(st.integers(), TEXT),
    set[int]: st.sets(st.integers()),
    dict[int, list[bytes]]: st.dictionaries(st.integers(), st.lists(st.binary()), max_size=3),
    dict[str, float]: st.dictionaries(TEXT, st.floats(allow_nan=False), max_size=3),
    decimal.Decimal: st.decimals(allow_nan=False, allow_infinity=False),
    datetime.datetime: st.datetimes(timezones=st.sampled_from([None, datetime.UTC])),
    Order: st.builds(Order, id=st.uuids(), day=st.dates(), points=st.lists(POINTS, max_size=3)),
}


@seeded
@given(PLAIN_DATA)
def test_plain_data_comes_back_as_it_was_and_can_be_stored(value):
    for text, back in ((PLAIN.encode(value), PLAIN.decode), (to_json(value), from_json)):
        assert "\0" not in text.encode().decode()
        assert spelled(back(text)) == spelled(value)


@pytest.mark.parametrize("annotation", TYPED, ids=str)
@settings(seeded, max_examples=40)
@given(data=st.data())
def test_a_typed_value_comes_back_equal_and_of_its_type(annotation, data):
    value, codec = data.draw(TYPED[annotation]), Codec(annotation)
    back = codec.decode(codec.encode(value))
    assert (back, type(back)) == (value, type(value))


@seeded
@given(TEXT, st.integers(0, 20))
def test_the_limit_on_size_counts_bytes(text, limit):
    assert is_too_large(text, limit) == (len(text.encode("utf-8", "surrogatepass")) > limit)


@seeded
@given(PLAIN_DATA)
def test_a_digest_ignores_the_order_of_keys_and_a_trip_through_the_store(value):
    assert digest(value) == digest(reordered(value)) == digest(PLAIN.decode(PLAIN.encode(value)))


LOOKALIKES = st.recursive(
    st.sampled_from([None, "None", 0, 1, 1.0, True, "0x1", "", "a", "a','a", "[]"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("a:"), inner),
    max_leaves=4,
)


@seeded
@given(st.lists(LOOKALIKES | PLAIN_DATA, min_size=2, max_size=12))
def test_different_values_have_different_digests(values):
    assert len(set(map(digest, values))) == len(set(map(spelled, values)))


def test_digests_are_the_same_under_any_hash_seed():
    values = []

    @seeded
    @given(st.frozensets(TEXT, min_size=2) | st.dictionaries(TEXT, st.sets(TEXT), max_size=3))
    def collect(value):
        values.append(value)

    collect()
    program = (
        "import pickle, sys\nfrom retinue.model.digest import digest\n"
        "print(*map(digest, pickle.load(sys.stdin.buffer)))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-c", program]
    there = subprocess.check_output(command, input=pickle.dumps(values), env=environment)
    assert there.decode().split() == [digest(each) for each in values]


FILES = st.dictionaries(st.sampled_from("abc"), st.integers(0, 2))
EDITS = st.fixed_dictionaries(
    {
        "files": FILES,
        "removed": st.lists(st.sampled_from("abc"), max_size=2),
        "outputs": FILES,
        "sandbox": st.sampled_from([None, "one", "two"]),
        "raises": st.booleans(),
    }
)


async def edit(call, plan):
    call.files.update(plan["files"])
    for name in plan["removed"]:
        call.files.pop(name, None)
    call.outputs.update(plan["outputs"])
    call.sandbox_id = plan["sandbox"] or call.sandbox_id
    if plan["raises"]:
        raise ValueError


def merged(first, plans):
    """The rule, file by file: the last call that changed a file from `first` decides it."""
    files, sandbox = dict(first), None
    for plan in plans:
        for name in "abc":
            if name in plan["outputs"]:
                files[name] = plan["outputs"][name]
            elif name in plan["removed"]:
                if name in first and files.get(name) == first[name]:
                    del files[name]
            elif plan["files"].get(name, first.get(name)) != first.get(name):
                files[name] = plan["files"][name]
        sandbox = plan["sandbox"] or sandbox
    return [files, sandbox]


async def run_together(first, plans, order):
    """Every call takes its copy before any ends, and they end in `order`."""
    copied, turns = asyncio.Barrier(len(plans) + 1), [asyncio.Event() for _ in plans]

    async def fill(call):
        call.outputs.update(first)

    async def late_edit(call, number):
        await copied.wait()
        await turns[number].wait()
        await edit(call, plans[number])

    async def release(number):
        if number == order[0]:
            await copied.wait()
        turns[number].set()

    @agent
    async def editor(ctx):
        await ctx.workspace.call(fill)
        calls = [asyncio.create_task(ctx.workspace.call(late_edit, n)) for n in range(len(plans))]
        for number in order:
            await ctx.step(release, number)
            await asyncio.gather(calls[number], return_exceptions=True)
        view = await ctx.workspace.read()
        return [view.files, view.sandbox_id]

    async with TestApp([editor]) as app:
        return await app.run(editor)


@settings(seeded, max_examples=40)
@given(FILES, st.lists(EDITS, min_size=1, max_size=4), st.data())
def test_calls_that_share_a_copy_merge_only_what_each_changed(first, plans, data):
    order = data.draw(st.permutations(range(len(plans))))
    got = asyncio.run(run_together(first, plans, order))
    assert got == merged(first, [plans[number] for number in order])

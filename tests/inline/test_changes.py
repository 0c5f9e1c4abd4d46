"""What a step changes in place is the same after a quick answer, a slow one and a crash."""

import asyncio
import collections
import contextlib
import dataclasses
import datetime as dt
import functools
import io
import sys
import threading
import time
import types

import pytest
from pydantic import BaseModel, SecretStr

from retinue import ValueNotStored, agent, current
from retinue.testing import simulate
from tests.reference import WAYS, in_plain_python, on_retinue, stored_bytes, warnings_in


class Doc(BaseModel):
    text: str = ""
    pages: list[str] = []


@dataclasses.dataclass(slots=True)
class Item:
    name: str
    done: bool = False


class Cart:
    def __init__(self):
        self.items, self.total = [], 0

    def add(self, name):
        self.items.append(Item(name))
        self.total += 1

    async def finish(self, item):
        await asyncio.sleep(0)
        item.done = True
        self.total += 1

    def __call__(self, name):
        self.add(name)


def extract(doc):
    doc.text = "extracted"
    doc.pages.append("one")


async def an_argument(ctx, wait):
    await ctx.step(extract, doc := Doc())
    await wait()
    return repr(doc), sorted(doc.model_fields_set)


async def the_state(ctx, wait):
    ctx.state["old"] = {"n": 1}
    await ctx.step(lambda state: state.update(new=state.pop("old")), ctx.state)
    await wait()
    return repr(ctx.state)


async def a_bound_method_and_its_relatives(ctx, wait):
    cart, names = Cart(), []
    for step in (cart.add, cart, functools.partial(Cart.add, cart), names.append):
        await ctx.step(step, "book")
        await wait()
    return repr((vars(cart), names))


async def a_closure(ctx, wait):
    doc, count = Doc(), 0

    def work():
        nonlocal count
        count += 1
        extract(doc)

    for _ in range(2):
        await ctx.step(work)
        await wait()
    return repr((doc, count))


async def a_callback(ctx, wait):
    rows = []
    await ctx.step(lambda on_row: on_row(dt.date(2027, 1, 1)), rows.append)
    await wait()
    return repr(rows)


async def every_container(ctx, wait):
    def churn(held):
        held.list[1:3] = ["x"]
        held.set ^= {1, (3, 4)}
        held.queue.append(3)
        held.counts.update("aab")
        held.groups["a"].append(b"\xff")
        held.recent.move_to_end("a")
        held.pair[0].append(1)
        del held.gone

    held = types.SimpleNamespace(
        list=[0, 1, 2, 3],
        set={1, 2},
        queue=collections.deque([1, 2], maxlen=2),
        counts=collections.Counter(),
        groups=collections.defaultdict(list),
        recent=collections.OrderedDict(a=1, b=2),
        pair=([], 2),
        gone=1,
    )
    await ctx.step(churn, held)
    await wait()
    held.set = sorted(map(str, held.set))
    return repr(held)


async def objects_that_keep_their_identity(ctx, wait):
    def arrange(items, extra, index):
        items.append(extra)
        items.sort(key=lambda item: item.name)
        index["new"] = index["same"] = [items[0]]
        index["new"].append(index)

    items, extra, index = [Item("c"), Item("b")], Item("a"), {}
    before = list(items)
    await ctx.step(arrange, items, extra, index)
    await wait()
    new = index["new"]
    return [
        items[0] is extra is new[0],
        items[2] is before[0],
        new is index["same"],
        new[1] is index,
    ]


async def a_step_that_raises(ctx, wait):
    def fail(doc):
        extract(doc)
        raise ValueError

    with contextlib.suppress(ValueError):
        await ctx.step(fail, doc := Doc())
    await wait()
    return repr(doc)


async def a_step_that_is_given_up(ctx, wait):
    async def crawl(pages):
        pages.append("first")
        await asyncio.Event().wait()

    pages = []
    crawling = asyncio.ensure_future(ctx.step(crawl, pages))
    await ctx.step(asyncio.sleep, 0.01)
    pages.append("enough")
    crawling.cancel()
    await wait()
    return pages


async def parallel_steps_on_one_object(ctx, wait):
    cart = Cart()
    await asyncio.gather(*(ctx.step(cart.add, str(n)) for n in range(20)))
    await wait()
    return sorted(item.name for item in cart.items), cart.total


async def parallel_steps_that_start_as_others_end(ctx, wait):
    async def note(results, n):
        results.append(n)
        await asyncio.sleep(0.001 * (n % 3))

    async def one(n):
        async with slots:
            await ctx.step(note, results, n)

    results, slots = [], asyncio.Semaphore(3)
    await asyncio.gather(*map(one, range(12)))
    await wait()
    return sorted(results)


async def the_agent_and_its_steps_at_once(ctx, wait):
    async def one(name):
        cart.items.append(item := Item(name))
        await ctx.step(cart.finish, item)
        cart.items.append(Item(f"after {name}"))
        cart.total += 100
        return item

    cart = Cart()
    made = await asyncio.gather(*map(one, "abcdef"))
    await wait()
    is_listed = [any(each is item for each in cart.items) for item in made]
    return sorted(map(repr, cart.items)), cart.total, is_listed


async def an_object_that_also_holds_the_time(ctx, wait):
    cart = Cart()
    cart.opened, cart.lock = time.time(), threading.Lock()
    await ctx.step(cart.add, "book")
    await wait()
    return cart.total


PROGRAMS = [
    an_argument,
    the_state,
    a_bound_method_and_its_relatives,
    a_closure,
    a_callback,
    every_container,
    objects_that_keep_their_identity,
    a_step_that_raises,
    a_step_that_is_given_up,
    parallel_steps_on_one_object,
    parallel_steps_that_start_as_others_end,
    the_agent_and_its_steps_at_once,
    an_object_that_also_holds_the_time,
]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda each: each.__name__)
async def test_the_answer_is_that_of_plain_python(program, way, logs):
    async def shown(ctx, wait):
        return repr(await program(ctx, wait))

    assert await on_retinue(shown, way) == await in_plain_python(shown)
    assert warnings_in(logs) == []


CACHES = {"deep": Cart()}
CACHE = Cart()


@pytest.mark.parametrize("find", [lambda: CACHE, lambda: CACHES["deep"]], ids=["global", "deep"])
async def test_an_object_that_lives_outside_the_turn_is_left_alone(find):
    async def body(ctx, wait):
        await ctx.step(find().add, "first")
        await ctx.step(find().add, "second")
        await wait()

    await on_retinue(body, "parked")
    assert ([item.name for item in find().items], find().total) == (["first", "second"], 2)


async def test_only_what_changed_is_stored_and_never_a_secret(store, logs):
    def sign_in(client):
        client.update(calls=1, pool=current().deps["pool"], key=current().deps["key"])
        client["session"] = SecretStr("secret-session")

    async def body(ctx, wait):
        await ctx.step(sign_in, client := {"password": "secret-password"})
        await wait()
        with pytest.raises(ValueNotStored, match="session"):
            client["session"].get_secret_value()
        return [client["calls"], client["pool"] is deps["pool"], client["key"] == deps["key"]]

    deps = {"pool": {"dsn": "secret-dsn"}, "key": "secret-of-the-lifespan"}
    assert await on_retinue(body, "parked", store=store, deps=deps) == [1, True, True]
    assert b"secret-" not in stored_bytes(store)
    assert ["put a secret in" in each for each in warnings_in(logs)] == [True]


async def test_a_step_can_keep_its_changes_out_of_the_store(store):
    async def body(ctx, wait):
        login = {}
        await ctx.step(lambda: login.update(token="secret-token"), keep_changes=False)
        await wait()
        return login

    assert await on_retinue(body, "parked", store=store) == {}
    assert b"secret-token" not in stored_bytes(store)


@pytest.mark.parametrize(
    ("make", "change", "why"),
    [
        (dict, lambda held: held.update(n=1, lock=threading.Lock()), "a lock is not data"),
        (io.StringIO, lambda held: held.write("text"), "a StringIO is not plain data"),
        (list, lambda held: held.append("x" * 20_000_000), "past the limit"),
    ],
    ids=["lock", "buffer", "large"],
)
async def test_a_change_that_cannot_be_stored_is_told_at_the_first_run(
    in_agent, logs, make, change, why
):
    async def body(ctx):
        for _ in range(2):
            await ctx.step(change, make(), name=why)
        return sys._getframe().f_lineno - 1

    line = await in_agent(body)
    (warning,) = warnings_in(logs)
    assert f"{__file__}:{line} changed argument 1" in warning
    assert why in warning.partition("cannot be stored")[2]


async def test_an_object_whose_own_code_raises_when_it_is_read_harms_nothing(in_agent):
    def refuse(self, *arguments):
        raise SystemExit

    class Proxy:
        __class__ = property(refuse)
        __getattr__ = refuse

    class Lazy(list):
        __iter__ = __len__ = refuse

    class Key:
        __hash__ = object.__hash__

    def spoil():
        held["keys"][key := Key()] = len(held["lazy"][:])
        Key.__hash__ = refuse
        return type(key).__name__

    held = {}

    async def body(ctx):
        own = {"proxy": Proxy(), "lazy": Lazy([1]), "keys": {}}
        held.update(own)
        return await ctx.step(lambda: own and spoil())

    assert await in_agent(body) == "Key"


async def test_a_variable_that_is_too_large_to_watch_is_named_once(in_agent, logs):
    async def body(ctx):
        rows = [{"n": n} for n in range(10_000)]
        return [await ctx.step(lambda n=n: rows[n]["n"]) for n in range(3)]

    assert await in_agent(body) == [0, 1, 2]
    assert ["reaches rows, which is too large" in each for each in warnings_in(logs)] == [True]


async def test_an_object_that_steps_fill_is_watched_however_large_it_grows():
    async def body(ctx, wait):
        rows = []
        for _ in range(3):
            await ctx.step(lambda: rows.extend(range(4_000)))
        await wait()
        return len(rows)

    assert await on_retinue(body, "parked") == 12_000


def test_a_simulated_repeat_of_a_step_gets_its_objects_as_a_replay_would():
    @agent
    async def shop(ctx):
        cart = Cart()
        await ctx.step(cart.add, "book")
        await ctx.sleep(60)
        return cart.total

    async def scenario(app):
        assert await app.run(shop) == 1

    simulate([shop], scenario, seeds=10)

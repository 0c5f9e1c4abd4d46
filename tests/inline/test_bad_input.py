"""Each mistake gives one clear error that names its cause, before any work starts."""

import contextlib
import math
import socket

import pytest

from retinue import (
    Budget,
    InvalidAgent,
    InvalidArgument,
    InvalidCall,
    Limiter,
    Limits,
    Policy,
    Restart,
    Retention,
    Retinue,
    RetinueError,
    Retry,
    StartFailed,
    StoreError,
    agent,
)


@agent
async def echo(ctx, value):
    return value


@agent
async def idle(ctx):
    pass


def plain(ctx):
    pass


async def generator(ctx):
    yield


async def no_context():
    pass


async def two_inputs(ctx, first, second):
    pass


async def fine(ctx):
    pass


@pytest.mark.parametrize(
    ("function", "named"),
    [
        (plain, "async def plain"),
        (generator, "no `yield`"),
        (no_context, r"must take \(ctx, input\)"),
        (two_inputs, "one dataclass"),
        ("a name", "by keyword"),
        (echo, "takes an `async def`"),
    ],
)
def test_what_cannot_be_an_agent_is_refused_where_it_is_defined(function, named):
    with pytest.raises(InvalidAgent, match=named):
        agent(function)


@pytest.mark.parametrize(
    "options",
    [
        {"name": ""},
        {"timeout": 0},
        {"timeout": "5"},
        {"timeout": math.nan},
        {"restart": "always"},
        {"budget": 100},
        {"isolated": "yes"},
        {"retries": 3},
    ],
    ids=str,
)
def test_a_wrong_option_of_an_agent_is_named(options):
    with pytest.raises(InvalidArgument, match=next(iter(options))):
        agent(**options)(fine)


def test_an_agent_that_is_called_like_a_function_says_how_to_start_it():
    with pytest.raises(InvalidAgent, match=r"ctx\.spawn\(echo"):
        echo(None, 1)


def test_two_agents_with_one_name_are_refused_with_both_places():
    with pytest.raises(InvalidAgent, match=r"named 'echo': \S+\.py:\d+ and \S+\.py:\d+"):
        Retinue([echo, agent(name="echo")(fine)])


def test_a_type_that_cannot_be_stored_is_refused():
    @agent
    async def listener(ctx, connection: socket.socket):
        pass

    with pytest.raises(InvalidAgent, match="input type of listener"):
        Retinue([listener])


@pytest.mark.parametrize(
    "agents", [[fine], "echo", [None], None], ids=["function", "name", "none in a list", "none"]
)
def test_an_app_takes_only_agents_and_modules(agents):
    with pytest.raises(InvalidAgent, match="Expected an agent"):
        Retinue(agents)


@pytest.mark.parametrize(
    ("policy", "field", "value"),
    [
        (Restart, "when", "sometimes"),
        (Restart, "max_restarts", -1),
        (Restart, "within", 0),
        (Restart, "backoff", -1),
        (Retry, "attempts", 0),
        (Retry, "initial", math.inf),
        (Retry, "jitter", 2),
        (Retry, "on", "ValueError"),
        (Limits, "max_children", 0),
        (Limits, "max_depth", -1),
        (Limits, "max_dept", 3),
        (Limits, "stop_grace", math.nan),
        (Limits, "limiters", {"llm": 3}),
        (Limiter, "slots", 0),
        (Budget, "usd", -0.01),
        (Retention, "finished", -1),
        (Policy, "limits", 3),
    ],
)
def test_a_policy_out_of_range_names_its_field(policy, field, value):
    with pytest.raises(InvalidArgument, match=f"{policy.__name__} is invalid: field '{field}"):
        policy(**{field: value})


@pytest.mark.parametrize(
    "options",
    [
        {"store": ""},
        {"store": 3},
        {"runtime": 3},
        {"name": ""},
        {"workers": 0},
        {"workers": "2"},
        {"lifespan": 3},
        {"policy": Limits()},
        {"log_level": "LOUD"},
    ],
    ids=lambda options: next(iter(options)),
)
def test_a_wrong_option_of_an_app_is_named(options):
    with pytest.raises(InvalidArgument, match=next(iter(options))):
        Retinue([echo], **options)


@pytest.mark.parametrize("path", ["folder", "file/store.db", "x" * 300, "loop"])
async def test_a_store_path_that_cannot_be_written_is_named(open_app, tmp_path, path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(StoreError, match=f"Cannot use .*{path} as the store"):
        await open_app(echo, store=tmp_path / path).__aenter__()


def not_a_manager():
    return 3


@contextlib.asynccontextmanager
async def failing():
    raise ConnectionError("the database is down")
    yield


@contextlib.asynccontextmanager
async def exiting():
    raise SystemExit("no key is set")
    yield


@pytest.mark.parametrize(
    ("lifespan", "named"),
    [(failing, "the database is down"), (not_a_manager, "context manager"), (exiting, "no key")],
)
async def test_a_lifespan_that_fails_fails_the_opening_and_frees_the_store(
    open_app, lifespan, named
):
    with pytest.raises(StartFailed, match=named):
        await open_app(echo, lifespan=lifespan).__aenter__()
    async with open_app(echo) as app:
        assert await app.run(echo, 1) == 1


async def test_a_wrong_argument_to_the_client_is_named_and_starts_nothing(open_app):
    async with open_app(echo, idle) as app:
        calls = {
            "Put @agent": app.start(fine),
            "It has: echo, idle": app.start("ecko"),
            "takes no input": app.start(idle, 1),
            "input of echo": app.start(echo, object()),
            "id must be": app.start(idle, id=3),
            "NUL": app.start(idle, id="\0"),
            "timeout must be": app.start(idle, timeout=-1),
            "no option 'label'": app.start(idle, label="x"),
            "status must be": app.sessions(status="done"),
            "limit must be": app.events(limit=0),
            "after must be": app.dead_letters(after="first"),
            "depth must be": app.session("run").info(-1),
            "No session has": app.session("nobody").completion(),
            "session's id": app.session("\udcff").stop(),
        }
        for named, call in calls.items():
            with pytest.raises(RetinueError, match=named):
                await call
        assert await app.events() == []


async def test_a_wrong_argument_in_an_agent_is_named_and_starts_nothing(open_app):
    @agent
    async def careless(ctx):
        calls = {
            r"not ctx\.step\(f\(x\)\)": lambda: ctx.step(fine(ctx)),
            r"Start it with ctx\.spawn": lambda: ctx.step(idle),
            "retry must be": lambda: ctx.step(abs, 1, retry=3),
            "Put @agent": lambda: ctx.spawn(fine),
            "no option 'timout'": lambda: ctx.spawn(idle, timout=3),
            "label must be": lambda: ctx.spawn(idle, label=3),
            "iterable of inputs": lambda: ctx.map(echo, "abc"),
            "concurrency must be": lambda: ctx.map(echo, [1], concurrency=0),
            "strategy must be": lambda: ctx.group("all_for_one"),
            "only inside": lambda: ctx.group().spawn(idle),
            "time to sleep": lambda: ctx.sleep(-1),
            "timeout must be": lambda: ctx.receive(timeout=math.nan),
            "tokens must be": lambda: ctx.charge(tokens=-1),
            "done must be": lambda: ctx.progress("half"),
            "No session has": lambda: ctx.send("nobody", 1),
            "surrogate": lambda: ctx.send("\udcff", 1),
            "NUL": lambda: ctx.session("\0").stop(),
            "not empty": lambda: ctx.session("").completion(),
            "mail is invalid": lambda: ctx.send(ctx.execution.id, object()),
        }
        for named, call in calls.items():
            with pytest.raises(RetinueError, match=named):
                await call()

    async with open_app(careless, echo, idle) as app:
        await app.run(careless)
        assert len(await app.sessions()) == 1


async def test_an_app_that_is_not_open_says_so(store):
    app = Retinue([echo], store=store, runtime="inline")
    with pytest.raises(InvalidCall, match="async with"):
        await app.run(echo, 1)
    async with app:
        with pytest.raises(InvalidCall, match="already open"):
            await app.__aenter__()
    with pytest.raises(InvalidCall, match="closed"):
        await app.run(echo, 1)

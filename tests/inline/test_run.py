import inspect
import types

import pytest

import retinue
from retinue import Context, InvalidAgent, InvalidArgument, InvalidPayload, SessionFailed, agent

INLINE = {"runtime": "inline", "store": ":memory:"}


@agent
async def double(ctx: Context, number: int) -> int:
    print(f"doubling {number}")
    return 2 * number


@agent
async def by_name(ctx: Context) -> int:
    return await ctx.spawn("double", 4)


def test_run_knows_every_agent_of_the_module():
    assert retinue.run(by_name, **INLINE) == 8


def test_run_knows_agents_that_are_reached_through_closures_helpers_tables_and_modules():
    def constant(name):
        @agent(name=name)
        async def each(ctx: Context) -> str:
            return name

        return each

    direct, table, team = constant("a"), {"key": constant("b")}, types.ModuleType("team")
    team.member = constant("c")

    def helper(ctx):
        return [ctx.spawn(each) for each in (table["key"], team.member)]

    @agent
    async def root(ctx: Context) -> list[str]:
        return [await each for each in (ctx.spawn(direct), *helper(ctx))]

    assert retinue.run(root, **INLINE) == ["a", "b", "c"]


def test_run_knows_the_members_of_a_graph():
    @agent
    async def member(ctx: Context) -> int:
        return 1

    assert retinue.run(retinue.graph("alone", members={"a": member}, edges=[]), **INLINE) == {
        "a": 1
    }


def test_run_takes_every_option_of_the_app():
    of_app = inspect.signature(retinue.Retinue).parameters.values()
    defaults = {each.name: each.default for each in of_app if each.name != "agents"}
    assert retinue.run(double, 1, **{**defaults, **INLINE}) == 2


async def test_run_works_where_an_event_loop_is_running():
    assert retinue.run(double, 2, **INLINE) == 4


def test_same_id_is_the_same_run(store, capsys):
    assert [retinue.run(double, 1, id="a", store=store, runtime="inline") for _ in "12"] == [2, 2]
    assert capsys.readouterr().out == "doubling 1\n"


def test_run_takes_a_timeout_and_raises_for_a_run_without_a_result():
    @agent
    async def forever(ctx: Context) -> None:
        await ctx.receive()

    with pytest.raises(SessionFailed) as raised:
        retinue.run(forever, timeout=0.01, **INLINE)
    assert raised.value.completion.status == "timed_out"


def test_run_inside_an_agent_says_to_spawn():
    @agent
    async def nested(ctx: Context) -> int:
        return retinue.run(double, 1, **INLINE)

    with pytest.raises(SessionFailed, match=r"Use ctx\.spawn\(double\)"):
        retinue.run(nested, **INLINE)


@pytest.mark.parametrize(
    ("arguments", "options", "error"),
    [
        ((double, "two"), {}, InvalidPayload),
        ((print, 1), {}, InvalidAgent),
        ((double, 1), {"stroe": "x"}, InvalidArgument),
        ((double, 1), {"id": ""}, InvalidArgument),
    ],
)
def test_bad_input_is_refused_before_anything_starts(store, arguments, options, error):
    with pytest.raises(error):
        retinue.run(*arguments, store=store, runtime="inline", **options)
    assert not store.exists()


def test_run_says_so_when_it_only_repeats_a_stored_outcome(tmp_path, capfd):
    options = {"runtime": "inline", "store": tmp_path / "store.db", "id": "once"}
    assert retinue.run(double, 2, **options) == 4
    assert capfd.readouterr().err == ""
    assert retinue.run(double, 2, **options) == 4
    assert capfd.readouterr() == (
        "",
        "The run 'once' has already ended. This is its stored outcome.\n",
    )

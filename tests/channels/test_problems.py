"""A channel that stays away from its platform is among the deployment's problems."""

from retinue.client.app import deployment_of
from retinue.model.records import ChannelHealth
from tests.inline.test_problems import little_patience, problem, until_clear  # noqa: F401


async def test_a_channel_is_a_problem_until_it_is_connected(open_app):
    async def show(item, bookmark):
        pass

    async with open_app() as app:
        surfaces = deployment_of(app).surfaces
        async with surfaces.attach_channel("pigeon", show, lambda route: None) as surface:
            surface.report("reconnecting", "It rains.")
            assert await problem(app, "pigeon") == "The channel pigeon is reconnecting: It rains."
            surface.report("connected")
            await until_clear(app)
            assert (await app.health()).channels == [ChannelHealth("pigeon", "connected")]

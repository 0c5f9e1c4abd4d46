from tests.programs.drivers import driver, only_loopback

pytestmark = only_loopback


async def test_a_server_keeps_its_sigterm_handler_while_ray_runs_and_after(tmp_path, checkpoints):
    async with driver(tmp_path, checkpoints, program="own_signals.py") as program:
        output, errors = await program.communicate()
    assert (program.returncode, output, errors) == (0, b"handled\nhandled\n", b"")

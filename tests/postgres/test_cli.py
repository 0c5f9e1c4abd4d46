"""The command line's tests that hold for any store."""

from tests.cli.conftest import cli  # noqa: F401
from tests.cli.terminal import SecondTerminal
from tests.cli.test_operating import (  # noqa: F401
    test_dead_letter_is_listed_explained_and_redelivered,
    test_stopped_store_is_read_and_left_as_it_was,
)


async def test_reader_makes_no_schema_and_shows_no_password(store, server, tmp_path):
    assert "no deployment named" in await SecondTerminal(tmp_path, "--store", store).error(
        2, "tree"
    )
    assert not server.sql("SELECT 1 FROM pg_namespace WHERE nspname = 'retinue_default'")
    malformed = SecondTerminal(tmp_path, "--store", "postgresql://ann:hu@sh@127.0.0.1/db")
    assert "sh@" not in await malformed.error(2, "tree")

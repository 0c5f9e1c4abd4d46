import pytest

from tests.cli.terminal import SecondTerminal


@pytest.fixture
def cli(tmp_path, store):
    return SecondTerminal(tmp_path, "--store", store)

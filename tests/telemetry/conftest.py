import pytest

from tests.telemetry.collector import collecting


@pytest.fixture
def collector(monkeypatch):
    with collecting(monkeypatch) as collector:
        yield collector

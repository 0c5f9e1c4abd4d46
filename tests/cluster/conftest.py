import pytest

from retinue.runtimes import local


@pytest.fixture(scope="package", autouse=True)
def cluster():
    with local.cluster():
        yield


@pytest.fixture
def runtime():
    return "local"

import pytest

from tests.support.postgres import running_cluster


def pytest_itemcollected(item):
    """A test that is for both databases meets SQLite only at length."""
    if not any(mark.args[0] == "backend" for mark in item.iter_markers("parametrize")):
        item.add_marker(pytest.mark.long("sqlite"))


@pytest.fixture
def rounds(request):
    """How many times each fault strikes."""
    return 12 if request.config.getoption("--at-length") else 1


@pytest.fixture
def own_cluster():
    """With fsync on, and free to be mistreated."""
    with running_cluster() as cluster:
        yield cluster

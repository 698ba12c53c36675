import pytest

from tests.support.postgres import running_cluster


def pytest_collection_modifyitems(config, items):
    """To keep CI short, the tests marked `slow_on_both` meet SQLite only under `make faults`."""
    if not config.getoption("--at-length"):
        items[:] = [
            item
            for item in items
            if not (item.get_closest_marker("slow_on_both") and "[sqlite]" in item.name)
        ]


@pytest.fixture
def rounds(request):
    """How many times each fault strikes."""
    return 12 if request.config.getoption("--at-length") else 1


@pytest.fixture
def own_cluster():
    """With fsync on, and free to be mistreated."""
    with running_cluster() as cluster:
        yield cluster

import pytest

from tests.clients.generated import require_clients


@pytest.fixture(scope="session", autouse=True)
def clients():
    require_clients()

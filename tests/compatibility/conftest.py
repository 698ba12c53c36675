import pytest

from tests.support.releases import VERSION_1, released


@pytest.fixture(scope="session")
def version_1(tmp_path_factory):
    """The options with which `serve` runs the first release."""
    folder = released(VERSION_1, tmp_path_factory.mktemp("version-1"))
    return {"PYTHONPATH": folder, "cwd": folder}

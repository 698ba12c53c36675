import re
import shutil

import pytest

from tests.support.contract import ROOT


@pytest.fixture
def source(tmp_path):
    """A copy of the files that the image is built from."""
    for name in re.findall("^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        copy = tmp_path / "src" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy)
    return tmp_path / "src"

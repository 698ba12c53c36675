"""Outside programs that some tests need."""

import os
import shutil
from pathlib import Path

import pytest

# Debian keeps these off an ordinary user's PATH.
_ALSO_IN = ["/usr/sbin", *sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)]


def find(name):
    return shutil.which(name, path=os.pathsep.join([*_ALSO_IN, os.environ.get("PATH", "")]))


def require(name):
    """The program's path. Without it, the test is skipped."""
    return find(name) or pytest.skip(f"{name} is not installed")

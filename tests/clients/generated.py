"""The clients that `make clients` generates."""

import fcntl
import subprocess

import pytest

from tests.support.contract import ROOT
from tests.support.programs import require

CLIENTS = ROOT / "build" / "clients"


def require_clients():
    """Brings them up to date with the spec, if their generators are installed."""
    tools = ROOT / "build" / "tools" / "ready"
    if not tools.exists():
        pytest.skip("the client generators are not installed: run `make clients`")
    require("java")
    require("npm")
    with tools.open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Other test processes may be building too.
        done = subprocess.run(["make", "clients"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

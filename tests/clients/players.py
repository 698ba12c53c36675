"""The example players, as processes."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

from tests.clients.generated import CLIENTS
from tests.support.contract import ROOT

PLAYERS = {
    "Python": ["build/tools/bin/python", "examples/python/bot.py"],
    "TypeScript": ["examples/typescript/node_modules/.bin/tsx", "examples/typescript/play.ts"],
}


@contextmanager
def started(name, url, *flags):
    with subprocess.Popen(
        [*PLAYERS[name], "--url", url, *flags],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(CLIENTS / "python"), "PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as player:
        try:
            yield player
        finally:
            with suppress(ProcessLookupError):
                os.killpg(player.pid, signal.SIGKILL)

"""The example receiver, behind a real server."""

import os
import subprocess
import sys

import requests

from tests.support.client import in_turn_order, over_http
from tests.support.contract import ROOT
from tests.support.daemons import is_listening
from tests.support.server import eventually, free_port, serve
from tests.support.webhooks import SECRET


def test_it_prints_who_to_alert_and_refuses_what_is_not_signed(tmp_path):
    port, printed = free_port(), tmp_path / "printed"
    settings = {
        "DOUBTIT_WEBHOOK_URL": f"http://127.0.0.1:{port}/",
        "DOUBTIT_WEBHOOK_SECRET": SECRET,
    }
    command = [sys.executable, ROOT / "examples/python/receiver.py", f"--port={port}"]
    with (
        printed.open("w") as out,
        subprocess.Popen(command, env=os.environ | settings, stdout=out) as receiver,
        serve(f"sqlite:///{tmp_path}/games.db", **settings) as server,
    ):
        try:
            eventually(lambda: is_listening(port))
            assert requests.post(settings["DOUBTIT_WEBHOOK_URL"], json={}).status_code == 401
            first = in_turn_order(over_http(server.url).room())[0]
            eventually(lambda: printed.read_text().count("Alert") == 4)
        finally:
            receiver.terminate()
    assert f"({first.player_id}): You can play until" in printed.read_text()

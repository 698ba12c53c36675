"""Version 1's example player, on version 1's generated client, at tables that it never knew."""

import os
import subprocess
from contextlib import ExitStack

from tests.support.client import UNTIMED, over_http
from tests.support.contract import ROOT
from tests.support.releases import VERSION_1, released
from tests.support.server import eventually, serve

TOOLS = ROOT / "build" / "tools" / "bin"


def test_it_plays_british_and_bluff_to_the_end(tmp_path):
    old = released(VERSION_1, tmp_path / "old")
    generate = "generate --path openapi/openapi.json --config openapi/clients/python.yaml"
    subprocess.run(
        [
            TOOLS / "openapi-python-client",
            *generate.split(),
            "--meta=setup",
            "--output-path=client",
        ],
        cwd=old,
        env=os.environ | {"PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}"},
        check=True,
    )
    with serve(f"sqlite:///{tmp_path}/games.db") as server, ExitStack() as stack:
        for rule_set in ("british", "bluff"):
            timing = UNTIMED | {"turn_seconds": 600}
            host = over_http(server.url).create(
                lobby=True, cpus=["normal"], rule_set=rule_set, timing=timing
            )
            flags = ["--url", server.url, "--join", host.first_view["invite_code"]]
            player = subprocess.Popen(
                [TOOLS / "python", "examples/python/bot.py", *flags],
                cwd=old,
                env=os.environ | {"PYTHONPATH": "client"},
                stdout=subprocess.PIPE,
                text=True,
            )
            stack.callback(player.kill)
            eventually(lambda host=host: len(host.view()["seats"]) == 3, seconds=60)
            host.post("start").ok, host.leave().ok
            printed, _ = player.communicate(timeout=180)
            assert (player.returncode, "Game over (went_out)" in printed) == (0, True), printed
            plays = [play for play in host.events("played") if play["seat"] == 2]
            assert plays and not any(play["auto"] for play in plays)

"""An erasure whose process is killed halfway."""

import subprocess

from tests.support.admin import days_ago, doubtit, every_row, sql
from tests.support.profiles import Device
from tests.support.server import DOUBTIT, environment, eventually

ROOMS = 40


def test_it_ends_the_same_when_it_is_run_again(api, clock, database_url, rounds):
    clock.now = days_ago(0)
    for _ in range(rounds):
        zeb, hosts = Device.new(api, "Zebedee"), []
        for _ in range(ROOMS):
            hosts.append(
                host := api.create(lobby=True, cpus=["easy"], timing={"turn_seconds": 9999})
            )
            zeb.join(host.first_view["invite_code"])
            host.post("start").ok

        def games_left():
            return len(sql(database_url, "SELECT game_id FROM profile_seats"))

        command = ["profiles", "erase", zeb.id, "--yes"]
        with subprocess.Popen([DOUBTIT, *command], env=environment(database_url)) as process:
            eventually(lambda: games_left() < ROOMS, seconds=60)
            process.kill()
        assert 0 < games_left() < ROOMS and zeb.get("/v1/me").code == "token_invalid"
        assert doubtit(database_url, "games", "verify", "--all").ok

        doubtit(database_url, *command).ok
        rows = str(every_row(database_url))
        assert "Zebedee" not in rows and zeb.id not in rows
        for host in hosts:
            kinds = [event["type"] for event in host.events()]
            assert (kinds.count("left"), kinds.count("renamed")) == (1, 1)
            assert host.view()["seats"][2]["name"] == "Player3"
    assert len(sql(database_url, "SELECT * FROM admin_actions")) == rounds
    assert doubtit(database_url, "games", "verify", "--all").ok

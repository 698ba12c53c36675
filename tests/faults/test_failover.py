"""PostgreSQL's primary changes, with a real standby."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.support.client import UNTIMED, over_http
from tests.support.load import audit, playing
from tests.support.postgres import running_cluster
from tests.support.server import eventually, free_port, metric, run_doubtit, serve

WOW = {"emote": "wow"}


def url_of(name, *ports):
    hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
    return f"postgresql://postgres@{hosts}/{name}"


def database_in(cluster):
    return cluster.new_database().rpartition("/")[2]


def wait_for_replay(primary, standby):
    position = primary.sql("SELECT pg_current_wal_lsn()")
    eventually(lambda: standby.sql(f"SELECT pg_last_wal_replay_lsn() >= '{position}'"))


def test_a_demoted_primary_is_left_for_the_promoted_standby(own_cluster, rounds):
    primary, name, spare_port = own_cluster, database_in(own_cluster), free_port()
    both = url_of(name, primary.port, spare_port)
    with serve(both) as server, serve(both) as reader, ExitStack() as clusters:
        api, host = over_http(server.url), over_http(reader.url).create(lobby=True)
        with playing(server.url) as load:
            for _ in range(rounds):
                standby = clusters.enter_context(
                    running_cluster(standby_of=primary, port=spare_port)
                )
                standby.configure("default_transaction_read_only", "off")
                primary.configure("default_transaction_read_only", "on")
                eventually(lambda: api.get("/readyz").code == "unavailable")
                refused = len(load.retries)
                eventually(lambda refused=refused: len(load.retries) > refused + 8)
                wait_for_replay(primary, standby)
                standby.promote()
                load.wait_for_progress()

                # The other replica has only read since, and must not read from the old primary.
                guest = api.join(host.first_view["invite_code"])
                assert host.view()["seats"][-1]["player_id"] == guest.player_id
                guest.leave().ok
                primary.stop()
                primary, spare_port = standby, primary.port
        load.games.append(host.game_id)
        audit(primary.url(name), load)
    assert set(load.retries) == {"unavailable"}


def test_polls_agree_with_a_standby_that_was_behind(own_cluster):
    primary, name, port = own_cluster, database_in(own_cluster), free_port()
    with serve(url_of(name, primary.port, port)) as server, ThreadPoolExecutor() as pool:
        api = over_http(server.url)
        host, solo = api.create(lobby=True), api.create(timing=UNTIMED, seed="demo-1")
        with running_cluster(standby_of=primary, port=port) as standby:
            wait_for_replay(primary, standby)
            standby.stop()
            for seconds in range(10, 24):
                host.patch(timing={"challenge_seconds": seconds}).ok
            late_guest = api.join(host.first_view["invite_code"])
            lost = solo.let_go(1).ok
            cursor = host.view()["cursor"]
            polls = [pool.submit(seat.get, after=cursor, wait=30) for seat in (host, late_guest)]
            eventually(lambda: metric(server, "doubtit_polls") == 2)

            primary.stop("immediate")
            standby.start()
            standby.promote()

            ahead, unknown = (poll.result(timeout=20) for poll in polls)
            assert (ahead.body["errors"][0]["field"], unknown.code) == ("after", "token_invalid")
            assert host.view(after=1, wait=0.1)["version"] == cursor - 15 == 1
            assert host.post("reactions", WOW, after=1).ok["version"] == 2
            assert solo.let_go(lost["turn"]["number"]).code == "wrong_turn"
            assert solo.play_to_the_end()["status"] == "finished"
            assert run_doubtit(standby.url(name), "games", "verify", "--all").returncode == 0

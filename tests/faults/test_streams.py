"""Streams through the real nginx, while its replicas are restarted."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

from tests.support.client import UNTIMED, over_http, play_a_room_out
from tests.support.daemons import nginx
from tests.support.server import serve
from tests.support.streams import assert_whole_and_secret, follow_to_the_end, stream


def test_streams_pass_nginx_at_once_and_outlast_a_rolling_restart(database_url, rounds):
    with serve(database_url) as one, serve(database_url) as two, nginx(one, two) as port:
        front, restarts, moves = f"http://127.0.0.1:{port}", [one, two] * rounds, count(1)
        rules = {"max_turns": 6 + 4 * rounds, "max_cards": 1, "decks": 2}
        seats = over_http(front).lobby(3, rules=rules, timing=UNTIMED | {"turn_seconds": 600})
        with stream(front, seats[1]) as messages:  # A buffered message would never arrive.
            assert next(messages)[1]["status"] == "lobby"
            seats[0].post("start").ok
            assert next(messages)[1]["status"] == "playing"

        def restart_now_and_then():
            if restarts and next(moves) % 4 == 0:
                server = restarts.pop()
                server.stop()
                server.start()

        with ThreadPoolExecutor(4) as pool:
            followers = [
                pool.submit(follow_to_the_end, [front], seat, 0, cut_chance=0)
                for seat in [*seats, seats[0].watcher()]
            ]
            play_a_room_out(seats, restart_now_and_then)
            followed = [follower.result() for follower in followers]
        replay = seats[0].get("replay").ok
    assert restarts == []
    for views in followed:
        assert_whole_and_secret(views, replay)

"""Streams from two real replicas."""

from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.client import UNTIMED, play_a_room_out
from tests.support.server import eventually
from tests.support.streams import assert_whole_and_secret, follow_to_the_end, stream


def test_clients_that_are_cut_at_random_miss_nothing_and_see_no_secret(replicas):
    rules = {"max_turns": 25, "passing": "same_rank", "rank_order": "round"}
    seats = replicas.lobby(3, cpus=["hard"], rules=rules, timing=UNTIMED)
    with ThreadPoolExecutor(4) as pool:
        followers = [
            pool.submit(follow_to_the_end, replicas.urls, seat, seed)
            for seed, seat in enumerate([*seats, seats[0].watcher()])
        ]
        play_a_room_out(seats)
        followed = [follower.result() for follower in followers]
    replay = seats[0].get("replay").ok
    for views in followed:
        assert len(views) > 5
        assert_whole_and_secret(views, replay)

    with stream(replicas.urls[0], seats[0]) as messages:
        next(messages)
        rematch = seats[1].post("rematch").ok["game"]
        assert next(messages)[1]["rematch_id"] == rematch["id"]


def test_a_stream_whose_client_hangs_up_frees_its_place(replicas):
    host, url = replicas.create(lobby=True), replicas.urls[0]

    def holds(number):
        return f"\ndoubtit_polls {number}.0" in requests.get(f"{url}/metrics").text

    eventually(lambda: holds(0))
    with stream(url, host):
        assert holds(1)
    eventually(lambda: holds(0), seconds=10)  # That is sooner than a comment would find out.

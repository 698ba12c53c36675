"""An admin's commands against games that are being played on two real replicas."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random
from threading import Event

import pytest

from tests.support.admin import doubtit, sql
from tests.support.client import UNTIMED, some_move
from tests.support.profiles import Device
from tests.support.server import eventually
from tests.support.streams import stream

ENDLESS = {"timing": UNTIMED, "rules": {"max_cards": 1, "decks": 2}}
TYPES = {"plays": "played", "doubts": "doubted", "let-go": "let_go"}


@contextmanager
def being_played(seats):
    """Gives the moves that have been acknowledged so far, but for let-gos, which may be late."""
    made, stop = [], Event()

    def play(number, seat):
        rng = Random(number)
        while not stop.is_set() and (view := seat.get().body).get("status") == "playing":
            if view.get("you", {}).get("actions"):
                route, body = some_move(view, rng)
                if seat.post(route, body).status == 200 and route != "let-go":
                    made.append((body["turn"], number, TYPES[route]))
            time.sleep(0.01)

    with ThreadPoolExecutor() as pool:
        players = [pool.submit(play, *each) for each in enumerate(seats)]
        try:
            eventually(lambda: len(made) >= 3)
            yield made
        finally:
            stop.set()
        for player in players:
            player.result()


def has_event(kind):
    return lambda name, data: any(event["type"] == kind for event in data.get("events", ()))


def is_shut_out(name, data):
    return (name, data.get("code")) == ("problem", "token_invalid")


@pytest.mark.parametrize(
    ("command", "viewer", "is_the_change"),
    [
        ("games end {game}", 0, has_event("ended_by_admin")),
        ("games delete {game}", 0, is_shut_out),
        ("games rename {game} {player} Zed", 0, has_event("renamed")),
        ("games reseat {game} {player}", 1, is_shut_out),
        ("games rebuild {game}", 0, has_event("played")),
        ("profiles rename {profile} Zed", 0, has_event("renamed")),
        ("profiles erase {profile}", 0, has_event("left")),
    ],
    ids=lambda value: value.partition(" {")[0] if isinstance(value, str) else "",
)
def test_players_see_the_change_and_no_move_is_lost(replicas, command, viewer, is_the_change):
    url, profile = replicas.database_url, Device.new(replicas)
    host = replicas.create(lobby=True, **ENDLESS)
    code = host.first_view["invite_code"]
    seats = [host, profile.join(code), replicas.join(code)]
    host.post("start").ok
    words = command.format(game=host.game_id, player=seats[1].player_id, profile=profile.id).split()

    def heard_at(messages):
        assert any(is_the_change(*message) for message in messages)
        return time.monotonic()

    with (
        stream(replicas.urls[0], seats[viewer]) as one,
        stream(replicas.urls[1], seats[viewer]) as two,
        ThreadPoolExecutor() as pool,
        being_played(seats) as made,
    ):
        listeners = [pool.submit(heard_at, messages) for messages in (one, two)]
        doubtit(url, *words, "--yes").ok
        done_at, so_far = time.monotonic(), len(made)
        delays = [listener.result(timeout=20) - done_at for listener in listeners]
        if words[1] in ("rename", "rebuild"):
            eventually(lambda: len(made) >= so_far + 3)
    print(f"{command}: heard {max(delays):.2f} s after the command ended")

    if words[1] != "delete":
        stored = sql(url, f"SELECT turn, seat, type FROM events WHERE game_id = '{host.game_id}'")
        assert set(made) <= {tuple(row.values()) for row in stored}
        assert doubtit(url, "games", "verify", "--all").ok

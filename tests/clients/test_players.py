"""The example players, on their generated clients, against a real server.

Every answer reaches them through a proxy that loses some, and adds what a later release might.
"""

from contextlib import ExitStack

import pytest

from tests.clients.players import PLAYERS, started
from tests.clients.proxy import troubled
from tests.support.client import UNTIMED, over_http, play_a_room_out
from tests.support.profiles import Device
from tests.support.server import eventually, metric, serve


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('clients')}/games.db"
    with serve(url, DOUBTIT_MATCH_WAIT_SECONDS=600, DOUBTIT_LEADERBOARD_MIN_GAMES=1) as server:
        yield server


def assert_played_to_the_end(player, proxy):
    printed, _ = player.communicate(timeout=180)
    assert player.returncode == 0, printed
    last = proxy.views[-1]
    winners = ", ".join(last["seats"][seat]["name"] for seat in last["result"]["winners"])
    assert last["status"] == "finished"
    assert printed.endswith(f"Won by: {winners}\n")
    assert proxy.was_unavailable
    assert len({(view["id"], view["you"]["player_id"]) for view in proxy.views}) == 1
    return printed


@pytest.mark.parametrize("name", PLAYERS)
def test_a_solo_game(server, name):
    with troubled(server.url) as proxy, started(name, proxy.url) as player:
        printed = assert_played_to_the_end(player, proxy)
    assert f"{name} claims " in printed
    assert {"games", "plays", "let-go"} <= proxy.lost
    assert proxy.codes == []


def test_both_join_a_room_and_play_each_other(server):
    timing = UNTIMED | {"turn_seconds": 600}
    host = over_http(server.url).create(lobby=True, timing=timing, rules={"max_turns": 300})
    invite = host.first_view["invite_code"]
    with ExitStack() as stack:
        proxies = [stack.enter_context(troubled(server.url)) for _ in PLAYERS]
        players = [
            stack.enter_context(started(name, proxy.url, "--join", invite))
            for name, proxy in zip(PLAYERS, proxies, strict=True)
        ]
        eventually(lambda: len(host.view()["seats"]) == 3, seconds=60)
        assert host.post("start").status == 200
        assert host.leave().status == 204  # A CPU takes the third seat.
        printed = list(map(assert_played_to_the_end, players, proxies))

    seats, plays = host.view()["seats"], host.events("played")
    assert sorted(seat["name"] for seat in seats[1:]) == list(PLAYERS)
    assert not any(play["auto"] for play in plays if play["seat"] > 0)
    story = [f"{seats[p['seat']]['name']} claims {p['count']} x {p['rank']}" for p in plays]
    for text, proxy in zip(printed, proxies, strict=True):
        told = [line for line in text.splitlines() if " claims " in line]
        assert told in (story, story[1:])  # A retried join may come back after the first play.
        assert {"join", "poll", "plays"} <= proxy.lost
        assert set(proxy.codes) <= {"window_closed"}
    assert printed[1].count("holds the stream back") == 1


def test_the_typescript_player_follows_a_room_by_its_stream(server):
    def answered(operation):
        labels = f'code="",operation="{operation}",status="200"'
        return metric(server, f"doubtit_requests_total{{{labels}}}")

    timing = {"challenge_seconds": 0, "turn_seconds": 600, "cpu_delay_ms": 20}
    api, before = over_http(server.url), answered("stream_game")
    host = api.create(lobby=True, cpus=["easy"], timing=timing, rules={"max_turns": 20})
    with started("TypeScript", server.url, "--join", host.first_view["invite_code"]) as player:
        eventually(lambda: answered("stream_game") > before, seconds=60)
        looks = answered("get_game")
        host.post("start").ok, host.leave().ok
        printed, _ = player.communicate(timeout=120)
    assert (answered("stream_game"), answered("get_game")) == (before + 1, looks)
    assert (player.returncode, printed.count(" claims ")) == (0, len(host.events("played")))


@pytest.mark.parametrize("name", PLAYERS)
def test_a_wrong_invite_ends_in_one_clear_line(server, name):
    with started(name, server.url, "--join", "2345WXYZ") as player:
        printed, _ = player.communicate(timeout=60)
    detail = over_http(server.url).get("/v1/invites/2345WXYZ").body["detail"]
    assert (player.returncode, printed) == (1, f"{detail}\n")


def test_both_play_a_match_and_are_rated(server):
    api = over_http(server.url)
    people = [Device.new(api) for _ in range(2)]
    seats = [person.match() for person in people]
    with ExitStack() as stack:
        players = [stack.enter_context(started(name, server.url, "--match")) for name in PLAYERS]
        eventually(lambda: seats[0].view()["status"] == "playing")
        play_a_room_out(seats)
        printed = [player.communicate(timeout=60)[0] for player in players]
    assert sorted(seat["name"] for seat in seats[0].view()["seats"][2:]) == list(PLAYERS)
    leaders = {each["name"]: each["rating"] for each in api.get("/v1/leaderboard").ok["players"]}
    assert [text.splitlines()[-1] for text in printed] == [f"Rating: {leaders[n]}" for n in PLAYERS]

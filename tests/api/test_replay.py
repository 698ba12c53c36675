"""The replay: closed while a game runs, and hiding nothing afterwards."""

from hashlib import sha256

from tests.support.client import UNTIMED, in_turn_order

SHORT = {"max_turns": 30}


def test_the_replay_is_refused_until_the_game_is_over(api):
    in_lobby, playing = api.create(lobby=True), api.create(timing=UNTIMED, seed="a secret seed")

    for viewer in (in_lobby, in_lobby.watcher(), playing, playing.watcher()):
        answer = viewer.get("replay")
        assert (answer.status, answer.code) == (409, "wrong_status")
        assert "a secret seed" not in str(answer.body)
    assert api.get(f"{playing.path}/replay").code == "token_required"
    assert api.get(f"{playing.path}/replay", token=in_lobby.token).code == "token_invalid"


def test_the_replay_shows_the_seed_every_card_and_the_reasons(api):
    ana = api.create(timing=UNTIMED, rules=SHORT)
    last_view = ana.play_to_the_end()

    replay = ana.get("replay").ok

    assert replay == ana.watcher().get("replay").ok
    assert sha256(replay["seed"].encode()).hexdigest() == ana.first_view["deal_commitment"]
    for name in ("id", "status", "result", "rules", "timing", "seats", "deal_commitment"):
        assert replay[name] == last_view[name]
    for full, seen in zip(replay["events"], ana.events(), strict=True):
        assert full.items() >= seen.items()
        if full["type"] in ("dealt", "played", "picked_up"):
            assert len(full["cards"]) == full["count"]
        if full["type"] == "played":
            assert full["lie"] == any(card[:-1] != full["rank"] for card in full["cards"])
        if full["type"] in ("played", "doubted"):
            assert ("cpu_reason" in full) == (full["seat"] != 0)


def test_the_figures_count_what_each_seat_did(api):
    first, second, third = seats = in_turn_order(api.room(3))

    def lie(seat, turn, count):
        view = seat.view()
        wrong = [card for card in view["you"]["hand"] if card[:-1] != view["turn"]["rank"]]
        assert seat.play(turn, wrong[:count]).ok

    lie(first, 1, 2)
    assert second.let_go(1).ok and third.let_go(1).ok
    lie(second, 2, 3)
    assert first.doubt(2).ok
    numbers = [seat.view()["you"]["seat"] for seat in seats]
    for seat in seats:
        seat.leave()

    stats = first.get("replay").ok["stats"]

    figures = ["plays", "lies", "lies_caught", "doubts", "right_doubts", "cards_picked_up"]
    assert [[stats[number][figure] for figure in figures] for number in numbers] == [
        [1, 1, 0, 1, 1, 0],
        [1, 1, 1, 0, 0, 5],
        [0, 0, 0, 0, 0, 0],
    ]


def test_a_lobby_that_expired_has_a_replay_too(api, clock):
    host = api.create(lobby=True)
    assert host.patch(rules={"jokers": 2}).ok
    clock.advance(86_400)

    replay = host.get("replay").ok

    assert [event["type"] for event in replay["events"]] == [
        "joined",
        "settings_changed",
        "finished",
    ]
    assert (replay["created_with"]["rules"]["jokers"], replay["rules"]["jokers"]) == (0, 2)

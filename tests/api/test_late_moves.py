"""Late, early and repeated moves."""

import random

import pytest

from service.store.schema import refusals
from tests.support.client import UNTIMED, in_turn_order, some_move


@pytest.fixture
def people(api):
    return in_turn_order(api.room(rules={"passing": "next_rank"}))


def play_one(seat):
    view = seat.view()
    cards = view["you"]["hand"][:1]
    assert seat.play(view["turn"]["number"], cards).ok["you"]["played"] == cards
    return cards


def test_a_repeated_play_changes_nothing_in_its_window_or_later(people, clock):
    first = people[0]
    cards = play_one(first)
    for other_cards_get in ("window_open", "wrong_turn"):
        before = first.view()
        assert first.play(1, cards).ok == first.play(1, cards, rank="a").ok == before
        assert first.play(1, before["you"]["hand"][:1]).code == other_cards_get
        assert people[1].play(1, cards).code == other_cards_get
        clock.advance(5)


def test_a_repeated_doubt_is_settled_once_and_leaves_the_next_play_alone(people):
    first, second, third = people
    play_one(first)
    third.doubt(1).ok
    play_one(second)
    game = third.doubt(1).ok
    assert (game["turn"]["number"], game["you"]["actions"]) == (2, ["doubt", "let_go"])
    assert len(third.events("doubted")) == 1


def test_a_late_let_go_does_not_answer_the_next_play(people, clock):
    first, second, third = people
    play_one(first)
    clock.advance(5)
    play_one(second)
    assert third.let_go(1).ok["you"]["actions"] == ["doubt", "let_go"]
    assert third.doubt(2).ok["last_reveal"]["turn"] == 2


def test_a_late_doubt_is_told_who_or_what_closed_the_window_and_when(people, clock):
    first, second, third = people
    play_one(first)
    name = third.doubt(1).ok["seats"][third.first_view["you"]["seat"]]["name"]
    late = second.doubt(1)
    assert (late.code, late.body["version"]) == ("window_closed", second.view()["version"])
    assert name in late.body["detail"]
    assert "18:00:00.000Z" in late.body["detail"]

    play_one(second)
    clock.advance(5)
    assert "18:00:05.000Z, when its deadline passed" in third.doubt(2).body["detail"]
    third.pass_turn(3).ok
    assert "was a pass" in first.doubt(3).body["detail"]
    assert third.pass_turn(3).ok["turn"]["number"] == 4


def test_a_late_doubt_knows_of_a_deadline_that_was_moved(api, clock):
    timing = {"challenge_seconds": 8, "cpu_delay_ms": 0}
    me = api.create(seed="demo-1", timing=timing, cpus=["hard"] * 3)
    me.patch(timing={"challenge_seconds": 3}).ok
    clock.advance(3.2)
    assert "when its deadline passed" in me.doubt(1).body["detail"]


def test_the_window_runs_by_the_servers_clock_to_the_last_millisecond(people, clock):
    play_one(people[0])
    clock.advance(4.999)
    assert people[1].view()["turn"]["remaining_ms"] == 1
    assert people[1].doubt(1).ok["last_reveal"]["at"] == "2027-01-05T18:00:04.999Z"


def test_speed_does_not_steal_the_window(people, clock):
    play_one(people[0])
    clock.advance(0.05)
    cards = people[1].view()["you"]["hand"][:1]
    assert people[1].play(1, cards).code == people[1].pass_turn(1).code == "window_open"
    assert people[1].play(2, cards).code == "wrong_turn"


def test_who_may_answer_a_play(people):
    first, second, _ = people
    assert second.doubt(1).code == second.let_go(1).code == "no_claim"
    assert second.pass_turn(1).code == "not_your_turn"
    play_one(first)
    assert first.doubt(1).code == first.let_go(1).code == "cannot_doubt"
    assert second.let_go(1).ok == second.let_go(1).ok
    assert second.doubt(1).code == "cannot_doubt"
    assert second.let_go(2).code == "wrong_turn"


def test_a_stand_ins_play_is_not_taken_for_the_persons_own(api, clock):
    first = in_turn_order(api.room())[0]
    clock.advance(60)
    cards = first.view()["you"]["played"]
    assert first.play(1, cards).code == "window_open"
    clock.advance(5)
    assert first.play(1, cards).code == "wrong_turn"


def test_the_move_that_ended_the_game_can_be_sent_again(api):
    me, rng = api.create(timing=UNTIMED, rules={"max_turns": 11}, seed="demo-1"), random.Random(0)
    game = me.view()
    while game["status"] == "playing":
        route, body = some_move(game, rng)
        game = me.post(route, body).ok
    assert route == "plays"
    assert me.post(route, body).ok == game
    assert me.doubt(12).code == me.let_go(12).code == "wrong_status"


def test_one_card_is_not_played_twice(people):
    card = people[0].view()["you"]["hand"][0]
    answer = people[0].play(1, [card, card.lower()])
    assert (answer.code, answer.body["errors"][0]["field"]) == ("cards_not_in_hand", "cards")


def test_there_are_no_moves_in_a_lobby_and_none_after_abandonment(api, people):
    assert api.lobby()[0].let_go(1).code == "wrong_status"
    assert not api.database.read(refusals.select())  # It would blame whoever gets that seat.
    play_one(people[0])
    people[1].leave().ok
    people[2].leave().ok
    assert people[0].leave().status == 204
    assert people[0].view()["status"] == "abandoned"
    assert people[0].doubt(1).code == "seat_required"

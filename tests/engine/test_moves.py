from service.engine import moves
from tests.support.tables import game_of, hand, refused, types


def played(game, cards, rank=None):
    return moves.play(game, game.seat, hand(cards), rank)[0]


def undoubted(game, cards, rank=None):
    return moves.accept(played(game, cards, rank))[0]


def passed(game):
    return moves.pass_turn(game, game.seat)[0]


def test_ranks_climb_and_wrap_as_seats_go_round():
    game = undoubted(game_of("KS 2S", "3S 4S", "5S", rank="K"), "2S")
    assert (game.turn, game.seat, game.rank, game.pile) == (2, 1, "A", ("2S",))


def test_one_wrong_card_makes_a_lie_and_the_liar_takes_the_whole_pile():
    game = undoubted(game_of("9S 9D", "2S 3S 4S", "5S"), "9S")
    game, events = moves.doubt(played(game, "2S 3S"), 2)
    assert (events[0]["cards"], events[0]["lie"]) == (hand("2S 3S"), True)
    assert (game.hands[1], game.pile) == (hand("2S 3S 4S 9S"), ())
    assert (game.seat, game.rank) == (2, "3")


def test_the_doubter_of_a_true_claim_takes_the_pile_and_jokers_are_true():
    game, _ = moves.doubt(played(game_of("AS JOKER 2S", "3S", "5S", jokers=1), "AS JOKER"), 2)
    assert (game.hands[2], game.seat) == (hand("AS 5S JOKER"), 1)


def test_a_caught_last_card_wins_nothing():
    game, events = moves.doubt(played(game_of("9S", "3S", "5S"), "9S"), 2)
    assert types(events) == ["doubted", "picked_up", "turn_started"]
    assert (game.hands[0], game.ended, game.places()) == (("9S",), None, {})


def test_a_player_is_out_only_once_the_window_closes():
    game = played(game_of("9S", "3S", "5S"), "9S")
    assert game.places() == {}
    game, events = moves.accept(game)
    assert types(events) == ["accepted", "went_out", "finished"]
    assert (game.ended, game.winners()) == ("went_out", [0])


def test_places_count_the_last_pickup_and_equal_hands_share():
    game, _ = moves.doubt(played(game_of("AS AD", "3S", "5S 6S", "7S 8S"), "AS AD"), 1)
    assert game.places() == {0: 1, 2: 2, 3: 2, 1: 4}


def test_one_card_is_not_counted_twice_but_twins_are_two_cards():
    with refused("cards_not_in_hand"):
        played(game_of("7S 8S", "3S", "5S"), "7S 7S")
    assert played(game_of("7S 7S 8S", "3S", "5S", decks=2), "7S 7S").hands[0] == ("8S",)


def test_a_play_is_refused_for_the_first_of_its_faults():
    game = game_of("AS 2S 3S", "4S", "5S", max_cards=2)
    with refused("window_open"):
        moves.play(played(game, "AS"), 1, hand("KS KD KH"), "9")
    with refused("not_your_turn"):
        moves.play(game, 1, hand("KS KD KH"), "9")
    with refused("too_many_cards"):
        played(game, "KS KD KH", "9")
    with refused("cards_not_in_hand"):
        played(game, "KS", "9")
    with refused("rank_not_allowed"):
        played(game, "AS", "2")
    with refused("passing_disabled"):
        passed(game)


def test_max_cards_0_allows_any_number():
    assert played(game_of("AS 2S 3S 4S 5S 6S", "7S", "8S", max_cards=0), "AS 2S 3S 4S 5S").play


def test_a_next_rank_pass_moves_seat_and_rank_and_leaves_the_pile():
    game = passed(undoubted(game_of("AS 2S", "3S", "5S", passing="next_rank"), "AS"))
    assert (game.turn, game.seat, game.rank, game.pile, game.play) == (3, 2, "3", ("AS",), None)


def test_same_rank_passes_move_the_rank_only_after_a_full_round():
    game, ranks = game_of("AS", "3S", "5S", passing="same_rank"), []
    for _ in range(6):
        game = passed(game)
        ranks.append(game.rank)
    assert ranks == ["A", "A", "2", "2", "2", "3"]


def test_a_play_breaks_a_run_of_passes():
    game = undoubted(passed(passed(game_of("AS", "3S", "5S 6S", passing="same_rank"))), "5S")
    assert passed(passed(game)).rank == "2"


def test_same_rank_follows_a_caught_lie_but_not_a_wrong_doubt():
    game = game_of("AS 2S", "3S", "5S", after_caught_lie="same_rank")
    assert moves.doubt(played(game, "2S"), 1)[0].rank == "A"
    assert moves.doubt(played(game, "AS"), 1)[0].rank == "2"


def test_an_adjacent_claim_is_judged_as_claimed_and_the_rank_climbs_as_usual():
    game = game_of("KS 2S", "3S", "5S", claim="adjacent")
    after, events = moves.doubt(played(game, "KS", "K"), 1)
    assert (events[0]["lie"], after.rank) == (False, "2")
    with refused("rank_not_allowed"):
        played(game, "KS", "3")


def test_only_the_next_seat_still_in_may_doubt_under_next_player():
    game = game_of("AS 2S", "", "5S", "6S", doubters="next_player")._replace(out=(1,))
    assert played(game, "AS").doubters() == [2]
    for seat in (0, 1, 3):
        with refused("cannot_doubt"):
            moves.doubt(played(game, "AS"), seat)


def test_a_finisher_skips_no_turn_and_is_waited_for_by_no_window():
    game = game_of("4S 9S", "5S", "6S 7S", "8S 8D", rank="4", ending="last_standing")
    game = undoubted(undoubted(game, "4S"), "5S")
    assert (game.seat, game.rank, game.pile, game.places()) == (2, "6", hand("4S 5S"), {1: 1})
    assert played(game, "6S").doubters() == [0, 3]


def test_the_last_one_holding_cards_takes_last_place():
    game = undoubted(undoubted(game_of("AS", "2S", "5S", ending="last_standing"), "AS"), "2S")
    assert (game.ended, game.places(), game.winners()) == ("went_out", {0: 1, 1: 2, 2: 3}, [0])


def test_the_turn_limit_places_by_cards_left():
    game = undoubted(game_of("AS 2S", "3S", "5S 6S", max_turns=10)._replace(turn=10), "AS")
    assert (game.ended, game.places(), game.winners()) == ("turn_limit", {0: 1, 1: 1, 2: 3}, [0, 1])


def test_an_abandoned_game_gives_out_no_further_places():
    game = undoubted(game_of("AS", "2S", "5S 6S", ending="last_standing"), "AS")
    assert moves.finish(game, "abandoned")[0].places() == {0: 1}


def test_a_seat_sees_its_coming_ranks():
    game = game_of("AS 2S", "3S", "5S", "6S")
    assert game.sight(0).next_ranks(0, 3) == ["A", "5", "9"]
    assert played(game, "AS").sight(0).next_ranks(0, 3) == ["5", "9", "K"]
    assert game.sight(0).upcoming(4) == [(1, "2"), (2, "3"), (3, "4"), (0, "5")]
    assert [game.sight(0)._replace(out=(1,)).seat_after(seat) for seat in range(4)] == [2, 2, 3, 0]

"""Each ruling of the orders of ranks."""

import pytest

from service.engine import moves
from service.engine.cards import RANKS
from service.engine.deal import deal
from service.engine.events import seen_by
from service.engine.refusal import Refusal
from service.engine.rules import RULE_SETS, Rules, require_compatible
from tests.engine.test_moves import passed, played, undoubted
from tests.support.tables import game_of, hand, refused, types

HANDS = ("7S 7D 2S", "8S 9S 3S", "6S KS 4S", "5S QS JS")
LED = pytest.mark.parametrize("order", ["follow", "round"])
SENSELESS = [("claim", "adjacent"), ("passing", "next_rank"), ("after_caught_lie", "same_rank")]


def at_a_lead(order, *hands, **rules):
    return game_of(*hands or HANDS, rank_order=order, **rules)._replace(is_lead=True)


def after_passes(game, count):
    for _ in range(count):
        game = passed(game)
    return game


def test_descending_falls_from_aces_and_wraps():
    game, ranks = deal("any", Rules(rank_order="descending"), 3)[0], []
    for _ in range(14):
        ranks.append(game.rank)
        assert not game.is_lead
        game = undoubted(game, game.hands[game.seat][0])
    assert " ".join(ranks) == "A K Q J 10 9 8 7 6 5 4 3 2 A"


def test_descending_has_a_falling_forecast():
    sight = game_of(*HANDS, rank_order="descending").sight(0)
    assert sight.upcoming(2) == [(1, "K"), (2, "Q")]
    assert sight.next_ranks(0, 3) == ["A", "10", "6"]


def test_the_other_rules_fall_under_descending():
    def game(**rules):
        return game_of(*HANDS, rank_order="descending", **rules)

    assert passed(game(passing="next_rank")).rank == "K"
    assert [after_passes(game(passing="same_rank"), n).rank for n in (3, 4)] == ["A", "K"]
    assert moves.doubt(played(game(after_caught_lie="same_rank"), "2S"), 1)[0].rank == "A"
    assert game(claim="adjacent").sight(0).legal_claims == ("K", "A", "2")
    assert undoubted(game(claim="adjacent"), "2S", "2").rank == "K"


@LED
def test_the_first_turn_is_a_lead_with_aces_as_its_default(order):
    game, _ = deal("any", Rules(rank_order=order), 4)
    sight = game.sight(None)
    assert (sight.is_lead, sight.rank, sight.legal_claims) == (True, "A", RANKS)
    assert played(game, game.hands[game.seat][0]).play.rank == "A"


@LED
def test_a_lead_may_not_pass(order):
    game = at_a_lead(order, passing="same_rank")
    assert not game.sight(0).may_pass
    with refused("passing_disabled"):
        passed(game)
    assert undoubted(game, "7S", "7").sight(1).may_pass


@pytest.mark.parametrize(
    ("order", "led", "claims"),
    [
        ("follow", "7", ("6", "7", "8")),
        ("follow", "K", ("Q", "K", "A")),
        ("follow", "A", ("K", "A", "2")),
        ("round", "7", ("7",)),
    ],
)
def test_what_may_be_claimed_after_a_lead(order, led, claims):
    game = undoubted(at_a_lead(order), "7S", led)
    assert (game.seat, game.rank, game.is_lead) == (1, led, False)
    assert game.sight(1).legal_claims == claims
    with refused("rank_not_allowed"):
        played(game, "9S", "9")


def test_under_follow_each_claim_moves_the_rank():
    game = undoubted(undoubted(at_a_lead("follow"), "7S", "7"), "3S", "8")
    assert game.sight(2).legal_claims == ("7", "8", "9")


@LED
def test_the_rank_the_claims_and_the_lead_hold_through_the_window(order):
    def facing(game):
        sight = game.sight(None)
        return sight.rank, sight.legal_claims, sight.is_lead

    lead = at_a_lead(order)
    later = undoubted(lead, "7S", "7")
    assert facing(played(lead, "7S", "7")) == facing(lead)
    assert facing(played(later, "8S", facing(later)[1][-1])) == facing(later)


@LED
def test_there_is_no_forecast(order):
    sight = undoubted(at_a_lead(order), "7S", "7").sight(1)
    assert (sight.upcoming(12), sight.next_ranks(1, 3)) == ([], [])
    assert not sight.rules.has_firm_forecast


@pytest.mark.parametrize(
    ("order", "cards", "leader"),
    [("follow", "7S", 1), ("follow", "2S", 1), ("round", "7S", 0), ("round", "2S", 2)],
)
def test_who_leads_after_a_doubt(order, cards, leader):
    game, events = moves.doubt(played(at_a_lead(order), cards, "7"), 2)
    assert (game.seat, game.is_lead, game.rank) == (leader, True, "7")
    assert events[-1] == {"type": "turn_started", "turn": 2, "seat": leader, "rank": "7"}


def test_a_right_player_who_went_out_leaves_the_lead_to_the_next_seat_still_in():
    game = at_a_lead("round", "7S", "", "5S", "6S", ending="last_standing")._replace(out=(1,))
    game, _ = moves.doubt(played(game, "7S", "7"), 3)
    assert (game.out, game.seat, game.is_lead) == ((1, 0), 2, True)


@LED
def test_going_out_undoubted_gives_nobody_a_lead(order):
    game = undoubted(at_a_lead(order, "7S", "4S", "5S", ending="last_standing"), "7S", "7")
    assert (game.seat, game.rank, game.is_lead) == (1, "7", False)


@LED
def test_a_pass_bars_nobody_and_a_play_starts_the_count_again(order):
    game = after_passes(undoubted(at_a_lead(order, passing="same_rank"), "7S", "7"), 3)
    game = undoubted(undoubted(game, "7D"), "8S")
    game = after_passes(game, 3)
    assert (game.seat, game.rank, game.is_lead, len(game.pile)) == (1, "7", False, 3)


def test_under_follow_the_last_to_pass_leads_and_the_pile_stays():
    game = after_passes(undoubted(at_a_lead("follow", passing="same_rank"), "7S", "7"), 3)
    game, events = moves.pass_turn(game, 0)
    assert types(events) == ["passed", "turn_started"]
    assert (game.seat, game.is_lead, game.rank, game.pile) == (0, True, "7", ("7S",))


def test_under_round_the_pile_first_leaves_the_game_unseen():
    game = after_passes(undoubted(at_a_lead("round", passing="same_rank"), "7S 2S", "7"), 3)
    game, events = moves.pass_turn(game, 0)
    assert types(events) == ["passed", "discarded", "turn_started"]
    assert (events[1]["cards"], game.discards, game.pile) == (hand("2S 7S"), hand("2S 7S"), ())
    assert (game.seat, game.is_lead, game.rank, game.sight(1).discard_count) == (0, True, "7", 2)
    for viewer in (None, 0, 1):
        assert seen_by(events[1], viewer) == {"type": "discarded", "turn": 5, "count": 2}


def test_only_those_still_in_need_pass():
    game = at_a_lead("round", "7S", "4S", "5S", passing="same_rank", ending="last_standing")
    game = after_passes(undoubted(game, "7S", "7"), 2)
    assert (game.seat, game.is_lead, game.discards) == (2, True, ("7S",))


@LED
@pytest.mark.parametrize(("name", "value"), SENSELESS)
def test_rules_that_make_no_sense_together_are_both_named(order, name, value):
    require_compatible(Rules(rank_order="descending", **{name: value}))
    with pytest.raises(Refusal, match=f"{name} = {value} .* rank_order = {order}") as caught:
        require_compatible(Rules(rank_order=order, **{name: value}))
    assert (caught.value.code, caught.value.field) == ("invalid_request", f"rules.{name}")


def test_the_rule_sets():
    assert RULE_SETS["british"] == Rules(rank_order="follow")
    assert RULE_SETS["bluff"] == Rules(rank_order="round", passing="same_rank")
    for rules in RULE_SETS.values():
        require_compatible(rules)

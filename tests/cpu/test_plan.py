import pytest

from service.cpu.choices import tally
from service.cpu.plan import Outlook, by_lap, my_waits, outlook, plan_turn
from service.engine.cards import RANK_INDEX
from tests.cpu.tables import CYCLES, Table, mixed_game


@pytest.mark.parametrize("number", range(8))
def test_waits_agree_with_the_engines_coming_ranks(number):
    for game, _ in mixed_game(number, orders=CYCLES):
        for seat in game.doubters():
            sight = game.sight(seat)
            coming = [game.rules.order.claims(rank) for rank in sight.next_ranks(seat, 13)]
            for rank, kind in RANK_INDEX.items():
                first = next(lap for lap, ranks in enumerate(coming) if rank in ranks)
                assert my_waits(sight)[kind] == first


def test_a_hand_splits_into_true_cards_spare_cards_and_jokers():
    plan = plan_turn(Table("AC AD 4C 7C JC JOKER", "2C", jokers=1).game.sight(0))
    assert plan[:5] == ("A", ("AC", "AD"), ("JC", "7C", "4C"), ("JOKER",), 2)


@pytest.mark.parametrize(
    ("rules", "first"),
    [
        # At three seats, aces are followed by 4s, 7s and 10s, and jacks come last.
        ({}, "JC"),
        ({"max_cards": 2}, "4H"),
        ({"max_cards": 1}, "4C"),
        ({"after_caught_lie": "same_rank"}, "10C"),
        ({"passing": "same_rank"}, "10C"),
    ],
)
def test_the_first_card_to_shed_suits_the_rules(rules, first):
    plan = plan_turn(Table("4C 4D 4H 7C 10C JC JD", "2C", **rules).game.sight(0))
    assert plan.spare[0] == first


def test_cards_that_fit_into_no_play_come_due_last():
    sight = Table("4C 4D 4H 7C", "2C").game.sight(0)
    due = by_lap(tally(sight.hand), my_waits(sight), max_cards=2)
    assert (due[:2], due[-1], sum(due)) == ([2, 1], 1, 4)


def test_an_adjacent_rank_is_claimed_when_it_is_the_one_held():
    plan = plan_turn(Table("KC KD 7C", "2C", claim="adjacent").game.sight(0))
    assert (plan.rank, plan.true) == ("K", ("KC", "KD"))


@pytest.mark.parametrize(
    ("due", "size", "way_out"),
    [
        ([1, 2, 1], 1, Outlook(2, 0, False)),
        ([1, 0, 1, 0, 0, 1], 1, Outlook(2, 1, False)),
        ([1, 1, 0, 0, 0, 1], 2, Outlook(1, 1, False)),
        ([0, 0, 0, 1], 1, Outlook(3, 3, True)),
    ],
)
def test_the_way_out_of_a_hand(due, size, way_out):
    assert outlook(due, size) == way_out

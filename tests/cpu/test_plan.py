from random import Random

import pytest

from service.cpu import weights
from service.cpu.network import Network
from service.cpu.plan import Outlook, my_waits, outlook, plan_turn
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


def test_at_one_card_a_turn_the_card_for_the_last_turn_is_kept():
    # At three seats, aces are followed by 4s, 7s and 10s: the fourth card must be a 10.
    plan = plan_turn(Table("4C 4D 10C JC", "2C", max_cards=1).game.sight(0))
    assert plan.spare == ("JC", "4C", "4D", "10C")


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


@pytest.mark.parametrize("layers", [weights.TURN, weights.DOUBT])
def test_packed_arithmetic_agrees_with_plain_arithmetic(layers):
    rng = Random(1)
    for _ in range(5):
        features = values = [rng.uniform(-1, 3) for _ in layers[0][0][1:]]
        for layer in layers:
            sums = [sum(w * x for w, x in zip(n, [*values, 1], strict=True)) / 1000 for n in layer]
            values = [max(0, total) for total in sums]
        assert Network(layers).scores(features) == pytest.approx(sums, abs=0.1)


def test_features_that_do_not_fit_the_weights_are_refused():
    with pytest.raises(ValueError, match="inputs, not 2"):
        Network(weights.TURN).scores([0.0, 1.0])

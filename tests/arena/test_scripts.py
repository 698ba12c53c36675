import pytest

from service.arena.scripts import SCRIPTS
from service.arena.strangers import STRANGERS
from tests.cpu.tables import Table, decide, mixed_game

OTHER = "5C 5D 6C 6D 8C 8D"


def choice(name, table, seat=0):
    return decide(SCRIPTS[name], *table.known_to(seat))


@pytest.mark.parametrize("number", range(28))
def test_scripts_play_legally_under_any_rules(number):
    *_, (game, _) = mixed_game(number, tuple((SCRIPTS | STRANGERS).values()))
    assert game.ended


@pytest.mark.parametrize(
    ("name", "hand", "cards"),
    [
        ("honest", "AC 4C 10C JC", ("AC",)),
        ("patient", "AC 4C 10C JC", ("AC",)),
        ("patient", "4C 10C JC", ("JC",)),
        ("planner", "AC 4C 7C JC", ("AC", "JC")),
        ("planner", "AC 4C 7C", ("AC",)),
        ("dumper", "4C 10C JC", ("JC", "10C")),
    ],
)
def test_what_each_script_plays(name, hand, cards):
    assert choice(name, Table(hand, OTHER)).cards == cards


def test_honest_passes_rather_than_lie():
    assert choice("honest", Table("4C 7C", OTHER, passing="next_rank")).cards == ()


def test_who_doubts_a_plausible_claim_of_a_rank_that_it_lacks():
    table = Table("AC 3C", "2C 3D 4D 5C 6D 7D 8C 9D 10D JC QD KD").play("AC")
    doubters = {name for name in SCRIPTS if choice(name, table, 1)}
    assert doubters == {"hoarder", "gap-filler", "always-doubt"}


def test_with_no_forecast_scripts_keep_their_largest_set():
    table = Table("4C 4D 4H 7C 9C 9D", OTHER, rank_order="follow")
    table.game = table.game._replace(is_lead=False, rank="7")
    assert choice("planner", table).cards == choice("dumper", table).cards == ("7C", "9C")


def test_adder_pads_and_doubts_by_the_sum_of_the_round():
    table = Table("7C 7D 2C", "7H 3C 4C 4D", "7S 5C 5D", rank_order="round")
    assert choice("adder", table).cards == ("7C", "7D")
    table.play("7C", "7").accept()
    assert choice("adder", table, 1).cards == ("7H", "3C")
    assert not choice("adder", table.play("7H 3C"), 2)
    assert choice("adder", table.accept().play("7S"), 0)


def test_only_never_doubt_lets_the_last_cards_go():
    table = Table("AC", OTHER).play("AC")
    assert {name for name in SCRIPTS if not choice(name, table, 1)} == {"never-doubt"}

"""The expert's options, its networks, and the files that hold their weights."""

import json
import subprocess
import sys
from random import Random

import pytest

from service.cpu.expert import WEIGHTS, networks, weights_name
from service.cpu.features import doubt_inputs, pick, turn_inputs
from service.cpu.network import UNIT
from service.cpu.options import MOST_PLAYS, options
from service.engine import moves
from tests.cpu.tables import Table, mixed_game, mixed_rules

NAMES = ["cycle", "forced_rounds", "leads", "loose_cycle", "rounds", "short_games", "small_plays"]


def stored(name):
    return json.loads((WEIGHTS / f"{name}.json").read_bytes())


def test_every_kind_of_rules_has_a_file_of_weights():
    assert {weights_name(mixed_rules(number)[0]) for number in range(400)} == set(NAMES)
    assert sorted(path.name for path in WEIGHTS.iterdir()) == [f"{name}.json" for name in NAMES]


@pytest.mark.parametrize("name", NAMES)
def test_a_file_says_how_it_was_made(name):
    made = stored(name)["made"]
    assert made[-1]["weights"] == name
    assert all(stage["games"] and stage["seed"] and stage["rate"] for stage in made)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("network", ["turn", "doubt"])
def test_integers_give_the_scores_of_plain_arithmetic(name, network):
    weights, rng = stored(name)["networks"][network], Random(name)
    situation = [rng.uniform(0, 1) for _ in weights["situation"]]
    option = [rng.uniform(0, 1) for _ in weights["option"]]
    first = [*weights["situation"].values(), *weights["option"].values(), weights["bias"]]
    values = [*situation, *option]
    for layer in (first, *weights["layers"]):
        columns = zip(*layer, strict=True)
        sums = [sum(w * x for w, x in zip(c, [*values, 1], strict=True)) / UNIT for c in columns]
        values = [max(0, total) for total in sums]
    assert networks(name)[network].scores(situation, [option]) == pytest.approx(sums, abs=0.1)


@pytest.mark.parametrize("number", range(12))
def test_every_option_is_legal_and_every_input_is_in_range(number):
    for game, memories in mixed_game(number):
        seat = game.next_seat() if game.play else game.seat
        if game.ended or game.turn % 3:
            continue
        sight, memory = game.sight(seat), memories[seat]
        if game.play:
            groups = [doubt_inputs(sight, memory)]
        else:
            choices = options(sight, memory)
            for cards, rank in choices:
                moves.play(game, seat, cards, rank) if cards else moves.pass_turn(game, seat)
            situation, rows = turn_inputs(sight, memory, choices)
            groups = [situation, *rows]
        values = [n for inputs in groups for group in inputs.values() for n in group.values()]
        assert min(values) >= -2 and max(values) <= 5


def test_a_hand_with_many_ways_to_play_weighs_only_the_first_few():
    sight, memory = Table("AC AD 2C 3C 3D 4C 4D 4H 7C 9C 9D JC KC", "5C", decks=2).known_to(0)
    plays = [cards for cards, _ in options(sight, memory)]
    assert len(set(plays)) == len(plays) == MOST_PLAYS
    assert plays[0] == ("AC", "AD")


def test_in_forced_rounds_a_lead_is_weighed_by_whether_the_next_seat_can_follow_it():
    table = Table("7C 2C 2D 2H 2S 7D 9C 9D 9H", "3C 4C", rank_order="round")
    sight, memory = table.play("7C", "7").doubt(1).known_to(0)
    choices = options(sight, memory)
    _, rows = turn_inputs(sight, memory, choices)
    chances = {
        rank: row["rank"]["held_1_seats_on"] for (_, rank), row in zip(choices, rows, strict=True)
    }
    assert chances == {"2": 0, "7": 1}


def test_inputs_are_found_by_name_so_a_new_one_changes_nothing():
    network = networks("cycle")["doubt"]
    inputs = doubt_inputs(*Table("2C 3C", "AC 5C").play("2C").known_to(1))
    more = {"weather": {"rain": 1.0}} | {k: dict(reversed(v.items())) for k, v in inputs.items()}
    assert pick(more, network.situation) == pick(inputs, network.situation)


def test_a_process_that_asks_no_expert_does_not_load_numpy():
    script = "import sys, service.cli.main; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0

"""The trainer has its own copy of the game, which must give the same features as the expert."""

import json
import subprocess
from pathlib import Path

import pytest

from service.cpu.choices import KIND_OF
from service.cpu.features import doubt_features, turn_features
from service.cpu.plan import plan_turn
from service.engine import moves
from service.engine.cards import RANKS, deck
from service.engine.rules import ALLOWED_VALUES
from tests.cpu.tables import Table, mixed_rules
from tests.support.programs import require

TRAINER = Path(__file__).parents[2] / "trainer"


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    program = tmp_path_factory.mktemp("trainer") / "probe"
    source = Path(__file__).with_name("probe.cpp")
    subprocess.run([require("g++"), "-std=c++20", "-I", TRAINER, source, "-o", program], check=True)
    return program


def trainers_game(probe, rules, seats):
    passing = ALLOWED_VALUES["passing"].index(rules.passing)
    numbers = [seats, rules.max_cards, passing, rules.jokers, rules.decks, rules.max_turns]
    numbers += rules.after_caught_lie == "same_rank", rules.claim == "adjacent"
    numbers.append(rules.doubters == "next_player")
    output = subprocess.check_output([probe, *(str(int(number)) for number in numbers)])
    return map(json.loads, output.splitlines())


def take(cards, counts):
    """Remove so many of each kind from a list of cards, and name them."""
    taken = []
    for kind, count in enumerate(counts):
        taken += [card for card in cards if KIND_OF[card] == kind][:count]
    for card in taken:
        cards.remove(card)
    return " ".join(taken)


@pytest.mark.parametrize("number", range(8))
def test_the_trainer_and_the_expert_see_a_game_alike(probe, number):
    rules, seats = mixed_rules(number, ["ascending"])
    (first, *hands), *decisions = trainers_game(probe, rules, seats)
    cards = list(deck(rules.decks, rules.jokers))
    table = Table(*(take(cards, hand) for hand in hands[:-1]), **rules._asdict())
    table.game = table.game._replace(seat=first)

    for phase, seat, choice, counts, features in decisions:
        if phase == "turn" and table.game.play:
            table.accept()
        sight, memory = table.known_to(seat)
        if phase == "window":
            assert doubt_features(sight, memory) == pytest.approx(features, abs=0.05)
            if choice:
                table.doubt(seat)
            continue
        assert turn_features(sight, memory, plan_turn(sight)) == pytest.approx(features, abs=0.05)
        if played := take(list(sight.hand), counts):
            table.move(moves.play, seat, played.split(), RANKS[choice])
        else:
            table.move(moves.pass_turn, seat)
    assert len(decisions) >= 10

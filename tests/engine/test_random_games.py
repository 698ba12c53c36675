"""What holds at every position of random games, under every order of ranks."""

from random import Random

import pytest

from service.engine import moves
from service.engine.cards import RANKS, deck, sort
from service.engine.deal import deal
from service.engine.refusal import Refusal
from tests.cpu.tables import mixed_rules


def random_game(number):
    rules, seats = mixed_rules(number)
    rng, (game, _) = Random(number), deal(f"random:{number}", rules, seats)
    while not game.ended:
        yield game
        sight = game.sight(game.seat)
        if game.play:
            doubter = rng.choice(game.doubters())
            game, _ = moves.doubt(game, doubter) if rng.random() < 0.2 else moves.accept(game)
        elif sight.may_pass and rng.random() < 0.75:
            game, _ = moves.pass_turn(game, game.seat)
        else:
            size = rng.randint(1, min(len(sight.hand), rules.max_cards or 9))
            cards, rank = rng.sample(sight.hand, size), rng.choice(sight.legal_claims)
            game, _ = moves.play(game, game.seat, cards, rank)
    yield game


@pytest.fixture(scope="module")
def games():
    return [game for number in range(80) for game in random_game(number)]


@pytest.fixture
def turns(games):
    return [game for game in games if not game.play and not game.ended]


def is_accepted(move, *arguments):
    try:
        move(*arguments)
    except Refusal:
        return False
    return True


def test_cards_are_conserved(games):
    for game in games:
        cards = sum(game.hands, game.pile + game.discards)
        assert sort(cards) == deck(game.rules.decks, game.rules.jokers)
    assert {game.rules.rank_order for game in games if game.discards} == {"round"}


def test_the_legal_claims_are_those_that_are_accepted(turns):
    for game in turns:
        card = game.hands[game.seat][:1]
        accepted = {rank for rank in RANKS if is_accepted(moves.play, game, game.seat, card, rank)}
        assert accepted == set(game.sight(None).legal_claims)
        assert game.rank in accepted


def test_a_pass_is_accepted_when_the_sight_says_so(turns):
    for game in turns:
        assert is_accepted(moves.pass_turn, game, game.seat) == game.sight(None).may_pass


def test_a_rounds_pile_is_empty_at_its_lead_and_only_then(turns):
    in_rounds = [game for game in turns if game.rules.order.has_rounds]
    assert {(game.is_lead, bool(game.pile)) for game in in_rounds} == {(True, False), (False, True)}

import json
from random import Random

import pytest

from service.arena.match import positions
from service.cpu.choices import KINDS, tally
from service.cpu.evidence import is_proven_lie, lie_chance
from service.cpu.levels import LEVELS
from service.cpu.memory import Memory
from service.engine import moves
from service.engine.cards import RANK_INDEX, RANKS, deck, is_lie, sort
from service.engine.deal import deal
from service.engine.events import seen_by
from service.engine.game import Play
from service.engine.rules import RULE_SETS, Rules
from tests.cpu.tables import Table, decide, deciders, mixed_game, mixed_rules


def saved(memory):
    return json.dumps(memory.dump(), separators=(",", ":"))


@pytest.mark.parametrize("number", range(12))
def test_a_game_reloaded_after_every_move_is_the_same_game(number):
    for (game, memories), (twin, reloaded) in zip(
        mixed_game(number), mixed_game(number), strict=True
    ):
        reloaded[:] = [Memory.load(game.rules, m.seat, json.loads(saved(m))) for m in reloaded]
        assert twin == game
        assert list(map(vars, reloaded)) == list(map(vars, memories))


def test_a_dump_shares_nothing_with_the_live_memory():
    table = Table("AC 3C", "2C 4C").play("AC")
    data = table.memories[1].dump()
    text = json.dumps(data)
    table.accept()
    assert json.dumps(data) == text
    table.memories[1] = Memory.load(Rules(), 1, data)
    table.play("4C").doubt(0)
    assert json.dumps(data) == text


def test_memory_stays_small_in_a_game_of_any_length():
    never_out = LEVELS["easy"]._replace(
        remembers=True, take_turn=lambda sight, *_: (sight.hand[1:3], sight.rank, "Kept one.")
    )
    quarrelsome = never_out._replace(doubt=lambda _, __, rng: rng.random() < 0.2)
    rules = Rules(passing="next_rank", max_turns=1000)
    sizes = [len(saved(memories[0])) for _, memories in positions([quarrelsome] * 4, rules, "long")]
    assert len(sizes) > 1000
    assert max(sizes) < 750


@pytest.mark.parametrize("number", range(24))
def test_what_memory_holds_as_certain_is_true(number):
    for game, memories in mixed_game(number):
        hands = [tally(hand) for hand in game.hands]
        if game.play:
            for seat in game.doubters():
                proven = is_proven_lie(game.sight(seat), memories[seat])
                assert is_lie(*game.play) or not proven
            continue
        memory = memories[game.seat]
        assert memory.counts == list(map(len, game.hands))
        if game.rules.order.has_leads and not game.ended:
            assert [RANKS[kind] for kind in memory.choices] == [*game.sight(None).legal_claims]
        for seat, hand in enumerate(hands):
            assert seat == game.seat or all(hand[k] <= memory.at_most(seat, k) for k in KINDS)


def test_a_shown_card_is_followed_to_whoever_picks_it_up():
    table = Table("AC AD AH 9C", "2C 3C", "4C 5C").play("AC AD AH").doubt(3)
    assert table.memories[1].at_most(2, RANK_INDEX["A"]) == 1
    assert table.memories[1].expected(3, RANK_INDEX["A"]) > 3


def test_a_rank_is_likely_with_whoever_took_it_and_with_nobody_if_i_hold_it_all():
    table = Table("AC 9C", "2C 2D 2H 2S", "4C 5C 6C").play("AC").doubt(2)
    aces, twos, kings, *_ = (table.memories[1].likely_ranks(2)[RANK_INDEX[rank]] for rank in "A2K")
    assert (aces, twos) == (1, 0) and 0 < kings < 0.5


def test_a_claim_is_less_believable_the_more_of_its_rank_i_hold():
    chances = [
        lie_chance(*Table("2C 3C 4C 5C 6C 7C 8C 9C", f"KC {aces}").play("2C").known_to(1))
        for aces in ("", "AC", "AC AD", "AC AD AH", "AC AD AH AS")
    ]
    assert chances == sorted(set(chances))
    assert chances[-1] == 1


def test_a_player_caught_padding_is_trusted_less():
    table = Table("AC 3C 4C", "2C 5C")
    before = table.memories[1].habits[0].padding
    table.play("AC 3C").doubt(2)
    assert table.memories[1].habits[0].padding > before


def reshuffled(game, seat, rng):
    """The same game to this seat's eyes, with every card that it cannot see dealt anew."""
    mine = game.play.cards if game.play and game.seat == seat else ()
    cards = list(deck(game.rules.decks, game.rules.jokers))
    for card in game.hands[seat] + mine:
        cards.remove(card)
    rng.shuffle(cards)
    hands = tuple(
        hand if other == seat else sort(cards.pop() for _ in hand)
        for other, hand in enumerate(game.hands)
    )
    discards = sort(cards.pop() for _ in game.discards)
    play = game.play and Play(mine or sort(cards[: len(game.play.cards)]), game.play.rank)
    return game._replace(hands=hands, pile=tuple(cards) + mine, play=play, discards=discards)


@pytest.mark.parametrize(("rules", "seats"), [*map(mixed_rules, range(8)), (RULE_SETS["bluff"], 4)])
def test_no_level_can_tell_games_apart_that_look_alike_from_its_seat(rules, seats):
    """Two deals share seat 0's hand only, and the others lay different cards all along."""
    rng = Random(seats)
    game, _ = deal("leak", rules, seats)
    games = [game, reshuffled(game, 0, rng)]
    assert games[0].hands[1:] != games[1].hands[1:]
    memories = [Memory(rules, 0, seats) for _ in games]
    logs = [
        [{"type": "dealt", "seat": n, "count": len(h), "cards": h} for n, h in enumerate(g.hands)]
        for g in games
    ]
    while not games[0].ended:
        for memory, events in zip(memories, logs, strict=True):
            for event in events:
                memory.observe(seen_by(event, 0))
        for level in LEVELS.values() if 0 in deciders(games[0]) else ():
            first, second = (
                decide(level, g.sight(0), memory) for g, memory in zip(games, memories, strict=True)
            )
            assert first == second
        size = min(rng.randint(1, 2), rules.max_cards or 2)
        passes = games[0].sight(0).may_pass and rng.random() < 0.8
        games, logs = zip(*(next_move(g, size, passes) for g in games), strict=True)


def next_move(game, size, passes):
    if game.play:
        return moves.accept(game)
    if passes:
        return moves.pass_turn(game, game.seat)
    return moves.play(game, game.seat, game.hands[game.seat][:size])


@pytest.mark.parametrize("number", range(12))
def test_reshuffling_the_hidden_cards_in_mid_game_changes_no_decision(number):
    rng = Random(number)
    for game, memories in mixed_game(number):
        for seat in deciders(game)[:1]:
            sights = game.sight(seat), reshuffled(game, seat, rng).sight(seat)
            for level in LEVELS.values():
                assert len({decide(level, sight, memories[seat]) for sight in sights}) == 1

"""One game between CPUs, played through the real engine."""

from collections.abc import Iterator, Sequence
from random import Random

from service.cpu.levels import Level
from service.cpu.memory import Memory
from service.engine import moves
from service.engine.deal import deal
from service.engine.events import Event, seen_by
from service.engine.game import Game
from service.engine.rules import Rules

Memories = list[Memory | None]


def play_game(players: Sequence[Level], rules: Rules, seed: str) -> Game:
    """The finished game."""
    *_, (game, _) = positions(players, rules, seed)
    return game


def positions(players: Sequence[Level], rules: Rules, seed: str) -> Iterator[tuple[Game, Memories]]:
    """The game after the deal and after each move, with the seats' live memories."""
    rng = Random(f"{seed}:choices")
    memories = [
        Memory(rules, seat, len(players)) if player.remembers else None
        for seat, player in enumerate(players)
    ]
    game, events = deal(seed, rules, len(players))
    while True:
        _tell(memories, events)
        yield game, memories
        if game.ended:
            return
        game, events = (_settle if game.play else _take_turn)(game, players, memories, rng)


def _tell(memories: Memories, events: list[Event]) -> None:
    for event in events:
        public, owner = seen_by(event, None), event.get("seat")
        for seat, memory in enumerate(memories):
            if memory:
                memory.observe(seen_by(event, seat) if seat == owner else public)


def _take_turn(
    game: Game, players: Sequence[Level], memories: Memories, rng: Random
) -> moves.Outcome:
    seat = game.seat
    cards, rank, _ = players[seat].take_turn(game.sight(seat), memories[seat], rng)
    return moves.play(game, seat, cards, rank) if cards else moves.pass_turn(game, seat)


def _settle(game: Game, players: Sequence[Level], memories: Memories, rng: Random) -> moves.Outcome:
    """Seats react in a random order, as at a real table, and the first doubt counts."""
    doubters = game.doubters()
    rng.shuffle(doubters)
    for seat in doubters:
        if players[seat].doubt(game.sight(seat), memories[seat], rng):
            return moves.doubt(game, seat)
    return moves.accept(game)

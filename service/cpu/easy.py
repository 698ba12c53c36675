"""A beginner: clumsy bluffs of several cards, and doubts at the wrong moments."""

from random import Random

from service.cpu.choices import (
    MORE_THAN_EXIST,
    Turn,
    is_going_out,
    is_more_than_exist,
    most_cards,
    true_play,
)
from service.cpu.memory import Memory
from service.cpu.stalemate import hunch
from service.engine.sight import Sight


def take_turn(sight: Sight, memory: Memory | None, rng: Random) -> Turn:
    cards, rank = true_play(sight)
    if cards:
        return Turn(cards, rank, "Held the rank.")
    if sight.may_pass and rng.random() < 0.3:
        return Turn((), rank, "Had none, and did not dare to bluff.")
    size = min(rng.choice((2, 3, 4)), most_cards(sight))
    return Turn(tuple(rng.sample(sight.hand, size)), rank, "Had none, so grabbed some cards.")


def doubt(sight: Sight, memory: Memory | None, rng: Random) -> str | None:
    if is_more_than_exist(sight):
        return MORE_THAN_EXIST
    if is_going_out(sight):
        chance, reason = 0.3 + 0.4 * hunch(sight), "Noticed that those were the last cards."
    else:
        # The seats share one rate, so that a big table doubts no more often than a small one.
        chance, reason = 0.5 * hunch(sight) / (len(sight.counts) - 1), "Had a feeling."
    return reason if rng.random() < chance else None

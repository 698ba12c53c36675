"""Checks each claim against its own hand, and remembers nothing."""

from random import Random

from service.cpu.choices import Turn, room_for, true_play
from service.cpu.memory import Memory
from service.engine.sight import Sight


def take_turn(sight: Sight, memory: Memory | None, rng: Random) -> Turn:
    cards, rank = true_play(sight)
    if cards:
        return Turn(cards, rank, "Held the rank.")
    return Turn((rng.choice(sight.hand),), rank, "Had none, so bluffed with one card.")


def doubt(sight: Sight, memory: Memory | None, rng: Random) -> str | None:
    assert sight.claim
    if sight.claim.size > room_for(sight, sight.claim.rank):
        return "Its own hand made the claim impossible."
    if not sight.counts[sight.seat]:
        return "Those were the player's last cards."
    return "Had a hunch." if rng.random() < 0.05 else None

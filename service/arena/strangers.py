"""Opponents that the expert never meets in training, to check that its strength carries over."""

from random import Random

from service.arena.scripts import doubt_when_sure, play_most, play_padded, play_patiently
from service.cpu.choices import Turn, open_claim
from service.cpu.evidence import lie_chance, required
from service.cpu.levels import LEVELS, Level
from service.cpu.memory import Memory
from service.cpu.plan import lies_ahead, plan_turn
from service.engine.sight import Sight

TRUST_LAPS = 4
BIG_PILE = 8


def play_as_turncoat(sight: Sight, memory: Memory | None, rng: Random) -> Turn:
    earning_trust = sight.turn <= TRUST_LAPS * len(sight.counts)
    return (play_patiently if earning_trust else play_most)(sight, memory, rng)


def play_as_bully(sight: Sight, memory: Memory | None, rng: Random) -> Turn:
    plan = plan_turn(sight)
    has_junk = lies_ahead(plan, sight.rules) if plan.has_forecast else plan.junk
    bold = sight.pile_count >= BIG_PILE and has_junk
    return (play_most if bold else play_patiently)(sight, memory, rng)


def doubt_the_leader(sight: Sight, memory: Memory | None, rng: Random) -> str | None:
    if sight.counts[sight.seat] == min(sight.counts) and lie_chance(sight, required(memory)) > 0.5:
        return "The leader may be lying."
    return doubt_when_sure(sight, memory, rng)


def doubt_known_liars(sight: Sight, memory: Memory | None, rng: Random) -> str | None:
    habits = required(memory).habits[sight.seat]
    if habits.caught > habits.cleared and open_claim(sight).size > 1:
        return "This player has lied before."
    return doubt_when_sure(sight, memory, rng)


STRANGERS = {
    "turncoat": Level(
        "Builds an honest name for four laps, then dumps.", True, play_as_turncoat, doubt_when_sure
    ),
    "bully": Level(
        "Lies only over a big pile, which others fear to take.",
        True,
        play_as_bully,
        doubt_when_sure,
    ),
    "sniper": Level("Plans, and hunts whoever is ahead.", True, play_padded, doubt_the_leader),
    "grudge": Level("Plans, and hunts known liars.", True, play_padded, doubt_known_liars),
    "free-rider": Level(
        "Plays the expert's cards, and leaves every risky doubt to the others.",
        True,
        LEVELS["expert"].take_turn,
        doubt_when_sure,
    ),
}

"""Remembers where cards went, and keeps cards for its coming ranks."""

from random import Random

from service.cpu.choices import Turn, is_going_out, may_pass, zeal
from service.cpu.evidence import doubt_for_first_place, is_proven_lie, lie_chance, required
from service.cpu.memory import Memory
from service.cpu.plan import plan_turn
from service.engine.sight import Sight

PADDING = 0.3  # how often a single true card gets company
SMALL_PILE = 6
FEW_CARDS = 4
# The chance of a lie that is worth a doubt: a base, more for each card in the pile, and less
# against a player with few cards.
BASE, PER_CARD, THREAT = 0.6, 0.02, 0.25


def take_turn(sight: Sight, memory: Memory | None, rng: Random) -> Turn:
    rank, true, spare, jokers, room, _ = plan_turn(sight)
    cheap = sight.pile_count <= SMALL_PILE
    if true:
        if cheap and len(true) == 1 and room and len(spare) > 2 and rng.random() < PADDING:
            return Turn(true + spare[:1], rank, "Slipped in the card that it needed latest.")
        return Turn(true, rank, "Held the rank.")
    if len(jokers) > 1:
        return Turn(jokers[:1], rank, "Had none, but a joker to spare.")
    last_card = len(sight.hand) == 1
    if may_pass(sight) and (last_card or (not cheap and rng.random() < 0.5)):
        return Turn((), rank, "Had none, and passed rather than risk the pile.")
    return Turn(spare[:1], rank, "Had none, so bluffed with the card that it needed latest.")


def doubt(sight: Sight, memory: Memory | None, rng: Random) -> str | None:
    memory = required(memory)
    if reason := doubt_for_first_place(sight, memory):
        return reason
    if rng.random() >= zeal(sight):
        return None
    if is_proven_lie(sight, memory):
        return "Knew where too many of those cards were."
    if is_going_out(sight):
        return "Those were the player's last cards."
    needed = BASE + PER_CARD * sight.pile_count + rng.uniform(-0.1, 0.1)
    if sight.counts[sight.seat] <= FEW_CARDS:
        needed -= THREAT
    if lie_chance(sight, memory) > needed:
        return "From the cards that it had followed, a lie was likely."
    return None

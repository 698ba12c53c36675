"""Remembers where cards went, and keeps cards for its coming ranks."""

from random import Random

from service.cpu.choices import Turn, may_pass, open_claim
from service.cpu.evidence import lie_chance, required, when_unsure
from service.cpu.memory import Memory
from service.cpu.plan import fills_gap, padding_helps, plan_turn
from service.engine.sight import Sight

PADDING = 0.9  # how often it pads a play that its plan wants padded
JUMPY = 0.4  # nothing is slipped past a player who has doubted this share of the turns
SURE_ENOUGH, PER_CARD = 0.65, 0.005  # the chance of a lie that is worth a doubt, given the pile
SMALL_PILE, SOON = 4, 8  # a pile worth taking for a missing rank that is due within so many laps


def take_turn(sight: Sight, memory: Memory | None, rng: Random) -> Turn:
    plan = plan_turn(sight)
    rank, true, spare = plan.rank, plan.true, plan.spare
    if padding_helps(plan) and not _is_watched(sight, required(memory)) and rng.random() < PADDING:
        return Turn(true + spare[:1], rank, "Slipped in the card that it needed latest.")
    if true:
        return Turn(true, rank, "Held the rank.")
    if len(plan.jokers) > 1:
        return Turn(plan.jokers[:1], rank, "Had none, but a joker to spare.")
    if may_pass(sight) and (len(spare) == 1 or rng.random() < 0.25):
        return Turn((), rank, "Had none, and passed rather than risk the pile.")
    return Turn(spare[:1], rank, "Had none, so bluffed with the card that it needed latest.")


@when_unsure
def doubt(sight: Sight, memory: Memory, rng: Random) -> str | None:
    if sight.pile_count <= SMALL_PILE and fills_gap(sight, open_claim(sight).rank, SOON):
        return "Needed that rank, and the pile was small."
    needed = SURE_ENOUGH + PER_CARD * sight.pile_count + rng.uniform(-0.1, 0.1)
    if lie_chance(sight, memory) > needed:
        return "From the cards that it had followed, a lie was likely."
    return None


def _is_watched(sight: Sight, memory: Memory) -> bool:
    others = (habits for seat, habits in enumerate(memory.habits) if seat != memory.seat)
    return any(habits.doubts >= JUMPY * sight.turn for habits in others)

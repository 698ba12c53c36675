"""Remembers where cards went, and keeps cards for its coming ranks."""

from random import Random

from service.cpu.choices import Turn, may_pass, open_claim
from service.cpu.evidence import LIKELY_LIE, lie_chance, required, when_unsure
from service.cpu.memory import Memory
from service.cpu.plan import fills_gap, padding_helps, plan_turn
from service.cpu.with_leads import hard as with_leads
from service.engine.sight import Sight

PADDING = 0.9  # It adds a wrong card this often, when its plan calls for one.
JUMPY = 0.4  # It adds none once a player has doubted this share of the turns.
# It doubts when a lie is this likely, plus a little for each card in the pile.
SURE_ENOUGH, PER_CARD = 0.65, 0.005
# It takes a pile this small on purpose, for a rank that it lacks and needs within so many laps.
SMALL_PILE, SOON = 4, 8


def take_turn(sight: Sight, memory: Memory | None, rng: Random) -> Turn:
    if sight.rules.order.has_leads:
        return with_leads.take_turn(sight, required(memory), rng)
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
    if sight.rules.order.has_leads:
        return with_leads.doubt(sight, memory, rng)
    if sight.pile_count <= SMALL_PILE and fills_gap(sight, open_claim(sight).rank, SOON):
        return "Needed that rank, and the pile was small."
    needed = SURE_ENOUGH + PER_CARD * sight.pile_count + rng.uniform(-0.1, 0.1)
    if lie_chance(sight, memory) > needed:
        return LIKELY_LIE
    return None


def _is_watched(sight: Sight, memory: Memory) -> bool:
    others = (habits for seat, habits in enumerate(memory.habits) if seat != memory.seat)
    return any(habits.doubts >= JUMPY * sight.turn for habits in others)

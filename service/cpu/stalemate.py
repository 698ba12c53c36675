"""How CPUs bring a game that drags on to its end, while they still doubt every proven lie."""

from service.cpu.choices import tally
from service.cpu.plan import Plan, by_lap, outlook
from service.engine.sight import Sight

LONG_GAME, FADED = 80, 160  # These are turns.
KEPT_ONE_BACK = "Kept a card of the rank, to need no bluff when it came round again."


def hunch(sight: Sight) -> float:
    """Scales the chance of a doubt on a mere feeling. It falls from 1 to 0 in a long game."""
    return max(0.0, min(1.0, (FADED - sight.turn) / (FADED - LONG_GAME)))


def keeps_one_back(sight: Sight, plan: Plan) -> bool:
    """Whether to keep a true card for the next time that its rank comes round.

    Once the pile has gathered the cards into full sets, every bluff can be proven, and the sets
    only change hands. A hand that splits its sets comes to hold every rank, and needs no bluff.
    """
    if sight.turn <= LONG_GAME or len(plan.true) < 2 or not sight.rules.has_steady_cycle:
        return False
    return outlook(by_lap(tally(plan.spare), plan.waits, sight.rules.max_cards), 1).lies > 0

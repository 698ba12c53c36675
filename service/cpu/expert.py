"""Plans and counts as hard does, then weighs each choice with networks trained by self-play."""

from math import exp
from random import Random
from typing import NamedTuple

from service.cpu import weights, weights_small_plays
from service.cpu.choices import Turn, may_pass
from service.cpu.evidence import LIKELY_LIE, WORTH_A_DOUBT, lie_chance, required, when_unsure
from service.cpu.features import MOST_EXTRA, doubt_features, turn_features
from service.cpu.memory import Memory
from service.cpu.network import Network
from service.cpu.plan import Plan, plan_turn
from service.cpu.with_leads import expert as with_leads
from service.engine.cards import Cards
from service.engine.sight import Sight

SHARPNESS = 2  # Choices stay mixed, but favour the best one more than they did in training.
JOKER_PLAY = MOST_EXTRA + 1  # The scores before this one are for adding 0 to 3 spare cards.


class Networks(NamedTuple):
    turn: Network
    doubt: Network


_USUAL = Networks(Network(weights.TURN), Network(weights.DOUBT))
_SMALL_PLAYS = Networks(Network(weights_small_plays.TURN), Network(weights_small_plays.DOUBT))


def take_turn(sight: Sight, memory: Memory | None, rng: Random) -> Turn:
    if sight.rules.order.has_leads:
        return with_leads.take_turn(sight, required(memory), rng)
    plan = plan_turn(sight)
    plays = _plays(sight, plan)
    choice = next(iter(plays))
    if len(plays) > 1:
        scores = _networks(sight).turn.scores(turn_features(sight, required(memory), plan))
        choice = _draw({option: scores[option] for option in plays}, rng)
    return Turn(plays[choice], plan.rank, _reason(plan, choice))


@when_unsure
def doubt(sight: Sight, memory: Memory, rng: Random) -> str | None:
    if sight.rules.order.has_leads:
        return with_leads.doubt(sight, memory, rng)
    let_go, challenge = _networks(sight).doubt.scores(doubt_features(sight, memory))
    if not _draw({False: let_go, True: challenge}, rng):
        return None
    return LIKELY_LIE if lie_chance(sight, memory) >= 0.5 else WORTH_A_DOUBT


def _networks(sight: Sight) -> Networks:
    """Where a play cannot clear a rank the game is another one, with weights of its own."""
    return _SMALL_PLAYS if sight.rules.max_cards in (1, 2) else _USUAL


def _plays(sight: Sight, plan: Plan) -> dict[int, Cards]:
    """The plays worth weighing, by their place among the network's scores."""
    fewest = 0 if plan.true or may_pass(sight) else 1
    extras = range(fewest, min(plan.room, MOST_EXTRA) + 1)
    plays = {extra: plan.true + plan.spare[:extra] for extra in extras}
    if plan.jokers and not plan.true:
        plays[JOKER_PLAY] = plan.jokers[:1]
    return plays


def _draw(scores: dict[int, float], rng: Random) -> int:
    best = max(scores.values())
    odds = [exp(SHARPNESS * (score - best)) for score in scores.values()]
    return rng.choices(list(scores), odds)[0]


def _reason(plan: Plan, choice: int) -> str:
    if choice == JOKER_PLAY:
        return "Had none, and spent a joker rather than lie."
    if plan.true:
        return "Padded a true play with what it needed latest." if choice else "Held the rank."
    if choice:
        return "Had none, so bluffed with what it needed latest."
    return "Had none, and a pass was worth more than a bluff."

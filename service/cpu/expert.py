"""Plans and counts as hard does, then weighs each choice with networks trained by self-play."""

from math import exp
from random import Random

from service.cpu import weights
from service.cpu.choices import Turn, may_pass, zeal
from service.cpu.evidence import certain_doubt, doubt_for_first_place, lie_chance, required
from service.cpu.features import MOST_EXTRA, doubt_features, turn_features
from service.cpu.memory import Memory
from service.cpu.network import Network
from service.cpu.plan import Plan, plan_turn
from service.engine.cards import Cards
from service.engine.sight import Sight

SHARPNESS = 2  # choices stay mixed, but lean harder on the best than in training
JOKER_PLAY = MOST_EXTRA + 1  # the scores before it are for adding 0, 1 … spare cards

_TURN, _DOUBT = Network(weights.TURN), Network(weights.DOUBT)


def take_turn(sight: Sight, memory: Memory | None, rng: Random) -> Turn:
    plan = plan_turn(sight)
    plays = _plays(sight, plan)
    choice = next(iter(plays))
    if len(plays) > 1:
        scores = _TURN.scores(turn_features(sight, required(memory), plan))
        choice = _draw({option: scores[option] for option in plays}, rng)
    return Turn(plays[choice], plan.rank, _reason(plan, choice))


def doubt(sight: Sight, memory: Memory | None, rng: Random) -> str | None:
    memory = required(memory)
    if reason := doubt_for_first_place(sight, memory):
        return reason
    if rng.random() >= zeal(sight):
        return None
    if reason := certain_doubt(sight, memory):
        return reason
    if not _draw(dict(enumerate(_DOUBT.scores(doubt_features(sight, memory)))), rng):
        return None
    if lie_chance(sight, memory) >= 0.5:
        return "From the cards that it had followed, a lie was likely."
    return "The claim was probably true, but there was more to gain than to lose."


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

"""The rules and the opponents that each set of weights is trained on."""

from random import Random
from typing import NamedTuple

from service.arena.series import USUAL_SEATS
from service.cpu.expert import weights_name
from service.engine.rules import ALLOWED_VALUES, MIN_PLAYERS, RULE_SETS, Rules

# These are the usual rules for each set of weights, with their shares of its games.
USUAL_RULES: dict[str, dict[Rules, int]] = {
    "cycle": {
        Rules(): 12,
        Rules(max_cards=3): 1,
        Rules(passing="next_rank"): 2,
        Rules(jokers=2): 1,
        Rules(ending="last_standing"): 1,
        Rules(doubters="next_player"): 2,
        Rules(decks=2): 2,
        Rules(max_turns=10): 3,
    },
    "small_plays": {Rules(max_cards=1): 1, Rules(max_cards=2): 1},
    "loose_cycle": {
        Rules(passing="same_rank"): 1,
        Rules(after_caught_lie="same_rank"): 1,
        Rules(claim="adjacent"): 1,
    },
    "leads": {RULE_SETS["british"]: 1},
    "rounds": {RULE_SETS["bluff"]: 3, Rules(rank_order="round"): 1},
}
ODD_RULES = 0.12  # This share of the games has other rules on top, or another size of table.
# The first of a line-up is the challenger. The last fills the table.
LINE_UPS = {
    ("habit", "learner"): 40,
    ("learner", "hard"): 30,
    ("hard", "learner"): 5,
    ("learner",): 10,
    ("learner", "habit"): 5,
    ("anyone", "learner", "anyone"): 10,
}
ANYONE = ("learner", "habit", "habit", "hard", "normal", "easy")


class Lesson(NamedTuple):
    usual: Rules  # The search for habits is kept apart for each of the usual rules.
    rules: Rules
    kinds: list[str]  # This says who sits in each seat.


def draw_lesson(name: str, rng: Random) -> Lesson:
    (usual,) = rng.choices(list(USUAL_RULES[name]), list(USUAL_RULES[name].values()))
    rules, seats = _vary(usual, rng) if rng.random() < ODD_RULES else (usual, USUAL_SEATS)
    (line_up,) = rng.choices(list(LINE_UPS), list(LINE_UPS.values()))
    kinds = [line_up[min(seat, len(line_up) - 1)] for seat in range(seats)]
    return Lesson(usual, rules, [rng.choice(ANYONE) if k == "anyone" else k for k in kinds])


def _vary(usual: Rules, rng: Random) -> tuple[Rules, int]:
    while True:
        names = rng.sample(list(ALLOWED_VALUES), rng.randint(0, 3))
        changes = {name: rng.choice(ALLOWED_VALUES[name]) for name in names}
        if "max_turns" in changes:
            changes["max_turns"] = rng.randint(10, 60)
        rules = Rules._make((usual._asdict() | changes).values())
        clashes = any(getattr(rules, name) == value for name, value in rules.order.excludes)
        if weights_name(rules) == weights_name(usual) and not clashes:
            return rules, rng.randint(MIN_PLAYERS, rules.max_players)

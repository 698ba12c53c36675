"""Habits that have done well before. Chance can hide them from a search, so it tries each one."""

from typing import Any

from service.arena.families import ANY
from service.arena.habit import ALL_FAMILIES, Habit


def _habit(**changes: dict[str, Any]) -> Habit:
    """Every constant that is not named has its first value."""
    return {
        name: {key: values[0] for key, values in ALL_FAMILIES[name].constants.items()}
        | changes.get(name, {})
        for name in ("honest", *changes)
    }


KNOWN = {
    "fills its gaps": _habit(collector={"hand_at_most": ANY}),
    "fills its gaps to the end": _habit(collector={"hand_at_most": ANY, "until_turn": ANY}),
    "fills its gaps from tiny piles": _habit(
        honest={"sheds": "latest"},
        collector={"pile_at_most": 2, "hand_at_most": ANY, "until_turn": ANY},
    ),
    "completes its sets": _habit(honest={"leads": "smallest"}, collector={"wants": "held"}),
    "pads every lone card": _habit(
        honest={"sheds": "latest"}, padder={"by_plan": False, "chance": 1.0}
    ),
    "pads every set": _habit(padder={"by_plan": False, "up_to": 6}),
    "plays three at a time": _habit(dumper={"up_to": 3}),
    "doubts likely lies": _habit(honest={"leads": "smallest", "bluffs_with": 2}, reckoner={}),
    "doubts possible lies": _habit(reckoner={"lie_chance": 0.35, "per_pile_card": 0.0}),
    "doubts lies over small piles": _habit(
        honest={"sheds": "latest"}, reckoner={"per_pile_card": 0.08}
    ),
}

"""Ratings: openskill's Plackett-Luce model with its defaults. Nothing here touches the store."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from service.table.state import Table

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    """The model's estimate of a player's strength, and how unsure it is of that."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma


def shown(mu: float) -> int:
    """
    >>> shown(25), shown(27.635)
    (1500, 1605)
    """
    return round(1500 + 40 * (mu - 25))


def places_among_people(table: Table, leavers: Sequence[int]) -> dict[int, int]:
    """By seat, from 1, with equal places for ties. `leavers` are seats, the earliest first."""
    game = table.dealt
    places, last = game.places(), len(table.players) + 1
    order = {
        seat: last + len(leavers) - leavers.index(seat)
        if player.gave_up
        else places.get(seat, last)
        for seat, player in enumerate(table.players)
        if player.is_person or player.left
    }
    return {seat: 1 + sum(other < key for other in order.values()) for seat, key in order.items()}


def rate(skills: Sequence[Skill], places: Sequence[int], *, may_rise: bool) -> list[Skill]:
    teams = _MODEL.rate(
        [[_MODEL.rating(*skill)] for skill in skills], ranks=list(map(float, places))
    )
    rated = [Skill(player.mu, player.sigma) for (player,) in teams]
    return [
        new if may_rise or new.mu < old.mu else old for old, new in zip(skills, rated, strict=True)
    ]

"""The order in which ranks come up. Everything that depends on it asks here."""

from functools import cache
from typing import NamedTuple, Protocol

from service.engine.cards import RANK_INDEX, RANKS, Rank


class RankOrder(Protocol):
    def __hash__(self) -> int: ...

    def claims(self, required: Rank) -> tuple[Rank, ...]:
        """The ranks that a player who faces `required` may claim."""

    def after(self, required: Rank) -> Rank:
        """The rank that the next turn requires, when the rank moves on."""

    def forecast(self, required: Rank, turns: int) -> tuple[Rank, ...]:
        """The ranks of so many turns, starting with this one, if the rank moves on each time.

        It is empty under an order in which nobody can know them.
        """


class Ascending(NamedTuple):
    """A, 2 and so on to K, and round again.

    >>> Ascending(leeway=1).claims("A"), Ascending().forecast("Q", 3)
    (('K', 'A', '2'), ('Q', 'K', 'A'))
    """

    leeway: int = 0  # A claim may be this many ranks away from the required one.

    def claims(self, required: Rank) -> tuple[Rank, ...]:
        return _run(required, -self.leeway, self.leeway + 1)

    def after(self, required: Rank) -> Rank:
        return _run(required, 1, 2)[0]

    def forecast(self, required: Rank, turns: int) -> tuple[Rank, ...]:
        return _run(required, 0, turns)


@cache
def _run(rank: Rank, start: int, stop: int) -> tuple[Rank, ...]:
    return tuple(RANKS[(RANK_INDEX[rank] + steps) % len(RANKS)] for steps in range(start, stop))

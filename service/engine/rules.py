"""The rule options, their allowed values, and the named rule sets."""

from collections.abc import Sequence
from typing import NamedTuple

from service.engine.rank_order import Ascending, RankOrder

MIN_PLAYERS = 3
MAX_PLAYERS_BY_DECKS = {1: 6, 2: 10}
_ORDER_BY_CLAIM = {"exact": Ascending(), "adjacent": Ascending(leeway=1)}


class Rules(NamedTuple):
    """Stored games leave out a rule that has its default, so a default must never change."""

    max_cards: int = 4
    passing: str = "none"
    after_caught_lie: str = "next_rank"
    jokers: int = 0
    ending: str = "first_out"
    claim: str = "exact"
    doubters: str = "anyone"
    decks: int = 1
    max_turns: int = 1000

    @property
    def max_players(self) -> int:
        return MAX_PLAYERS_BY_DECKS[self.decks]

    @property
    def true_cards(self) -> int:
        """How many cards of the game are true as any one rank."""
        return 4 * self.decks + self.jokers

    @property
    def has_firm_forecast(self) -> bool:
        """Whether no pass, caught lie or player going out can change a seat's coming ranks."""
        holds_rank = "same_rank" in (self.passing, self.after_caught_lie)
        return not holds_rank and self.ending == "first_out"

    @property
    def order(self) -> RankOrder:
        return _ORDER_BY_CLAIM[self.claim]


ALLOWED_VALUES: dict[str, Sequence[int] | Sequence[str]] = {
    "max_cards": range(9),
    "passing": ("none", "same_rank", "next_rank"),
    "after_caught_lie": ("next_rank", "same_rank"),
    "jokers": range(3),
    "ending": ("first_out", "last_standing"),
    "claim": ("exact", "adjacent"),
    "doubters": ("anyone", "next_player"),
    "decks": range(1, 3),
    "max_turns": range(10, 5001),
}

RULE_SETS = {
    "standard": Rules(),
    "last_one_standing": Rules(ending="last_standing"),
    "classic": Rules(max_cards=0),
}

"""What a CPU may choose on its turn, and the small facts about a hand that every level uses."""

from typing import NamedTuple

from service.engine.cards import JOKER, RANK_OF, Cards, Rank
from service.engine.sight import Sight


class Turn(NamedTuple):
    cards: Cards  # empty for a pass
    rank: Rank
    reason: str


def held(hand: Cards, rank: Rank) -> Cards:
    """The cards of one rank, without jokers."""
    return tuple([card for card in hand if RANK_OF.get(card) == rank])


def most_cards(sight: Sight) -> int:
    """The size of the largest play that this seat may make."""
    return min(sight.rules.max_cards or len(sight.hand), len(sight.hand))


def true_play(sight: Sight) -> tuple[Cards, Rank]:
    """The largest true play. Jokers are kept until nothing else is true, or they end the hand."""
    hand, rank = sight.hand, sight.rank
    cards = held(hand, rank)
    if sight.rules.claim == "adjacent":
        for other in sight.rules.claimable(sight.rank):
            if len(more := held(hand, other)) > len(cards):
                cards, rank = more, other
    if hand[-1] == JOKER:
        jokers = hand.count(JOKER)
        if len(cards) + jokers == len(hand):
            cards += (JOKER,) * jokers
        elif not cards:
            cards = (JOKER,)
    return cards[: most_cards(sight)], rank


def room_for(sight: Sight, rank: Rank) -> int:
    """How many cards that are true as `rank` lie outside this seat's hand."""
    rules, hand = sight.rules, sight.hand
    return 4 * rules.decks + rules.jokers - len(held(hand, rank)) - hand.count(JOKER)

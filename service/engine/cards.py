"""Cards and ranks, written as players write them: `AS`, `10H`, `JOKER`."""

from collections.abc import Iterable

Rank = str
Card = str
Cards = tuple[Card, ...]

RANKS: tuple[Rank, ...] = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")
JOKER: Card = "JOKER"

RANK_INDEX = {rank: index for index, rank in enumerate(RANKS)}
RANK_OF = {rank + suit: rank for rank in RANKS for suit in SUITS}
_ORDER = {card: position for position, card in enumerate([*RANK_OF, JOKER])}
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠", "CDHS", "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}")


def deck(decks: int, jokers: int) -> Cards:
    """Every card in the game, sorted."""
    return sort([*RANK_OF] * decks + [JOKER] * jokers)


def sort(cards: Iterable[Card]) -> Cards:
    """By rank, then suit, jokers last."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def is_lie(cards: Iterable[Card], rank: Rank) -> bool:
    """One wrong card makes a lie; a joker is never wrong.

    >>> is_lie(["7S", "JOKER"], "7"), is_lie(["7S", "8S"], "7")
    (False, True)
    """
    return any(card != JOKER and RANK_OF[card] != rank for card in cards)


def read_rank(text: str) -> Rank | None:
    """The rank that a person means, or None.

    >>> read_rank(" t ")
    '10'
    """
    rank = text.strip().upper().replace("T", "10")
    return rank if rank in RANK_INDEX else None


def read_card(text: str) -> Card | None:
    """The card that a person means, or None.

    >>> read_card(" t♥ ")
    '10H'
    """
    card = text.strip().upper().translate(_SUIT_SYMBOLS).replace("T", "10")
    return card if card in _ORDER else None

"""What happens in a game, and how much of it each seat sees."""

from typing import Required, TypedDict, cast

from service.engine.cards import Cards, Rank


class Event(TypedDict, total=False):
    type: Required[str]
    turn: int
    seat: int
    rank: Rank
    count: int
    cards: Cards
    target: int
    lie: bool
    place: int
    reason: str


PUBLIC_FIELDS = {
    "dealt": ("type", "seat", "count"),
    "turn_started": ("type", "turn", "seat", "rank"),
    "played": ("type", "turn", "seat", "rank", "count"),
    "passed": ("type", "turn", "seat"),
    "accepted": ("type", "turn"),
    "doubted": ("type", "turn", "seat", "target", "rank", "cards", "lie"),
    "picked_up": ("type", "turn", "seat", "count"),
    "went_out": ("type", "turn", "seat", "place"),
    "finished": ("type", "reason"),
}


def seen_by(event: Event, seat: int | None) -> Event:
    """The event's public fields, plus its cards for the seat that they belong to."""
    fields = cast(dict[str, object], event)
    seen = {name: fields[name] for name in PUBLIC_FIELDS[event["type"]]}
    if "cards" in event and event["seat"] == seat:
        seen["cards"] = event["cards"]
    return cast(Event, seen)

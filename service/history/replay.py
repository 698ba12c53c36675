"""A game that is over, with nothing hidden."""

from collections.abc import Callable, Iterable

from service.engine.deal import commitment
from service.engine.refusal import Refusal
from service.table import setup, view
from service.table.log import Entry, Json, shown_in_full
from service.table.moments import rfc3339
from service.table.state import Table

FIGURES = ("plays", "lies", "lies_caught", "doubts", "right_doubts", "cards_picked_up")


def require_over(table: Table) -> None:
    if not table.is_over:
        detail = "The replay shows every card, so it opens only when the game is over."
        raise Refusal("wrong_status", detail)


def replay(
    created: Table,
    table: Table,
    log: Iterable[Entry],
    pack: Callable[[Json], object] = lambda event: event,
) -> Json:
    """All that is needed to play the game again. `created` is the table before its first event.

    Each event goes through `pack` as it is read.
    """
    origin, events = table.origin, []
    figures = [{"seat": seat, **dict.fromkeys(FIGURES, 0)} for seat in range(len(table.players))]
    for entry in log:
        events.append(pack(shown_in_full(entry)))
        _count(entry, figures)
    shown = {
        "id": origin.id,
        "lobby": origin.is_room,
        "created_at": rfc3339(origin.created_at),
        "created_with": setup.in_full(created.rules, created.timing),
        "seed": origin.seed,
        "seeded": origin.seeded,
        "deal_commitment": commitment(origin.seed),
        **view.preview(table),
        "stats": figures,
        "events": events,
    }
    return {**shown, "result": view.result(table)} if table.is_over else shown


def _count(entry: Entry, figures: list[dict[str, int]]) -> None:
    """Add an entry to the seats' figures, whoever was playing each seat."""
    match entry["type"]:
        case "played":
            figures[entry["seat"]]["plays"] += 1
            figures[entry["seat"]]["lies"] += entry["lie"]
        case "doubted":
            figures[entry["seat"]]["doubts"] += 1
            figures[entry["seat"]]["right_doubts"] += entry["lie"]
            figures[entry["target"]]["lies_caught"] += entry["lie"]
        case "picked_up":
            figures[entry["seat"]]["cards_picked_up"] += entry["count"]

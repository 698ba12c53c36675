"""A game that is over, with nothing hidden."""

from collections.abc import Iterable, Sequence

from service.engine.deal import commitment
from service.engine.refusal import Refusal
from service.table import view
from service.table.log import Entry, Json, shown_in_full
from service.table.state import Table
from service.table.time_limits import rfc3339

FIGURES = ("plays", "lies", "lies_caught", "doubts", "right_doubts", "cards_picked_up")


def require_over(table: Table) -> None:
    if not table.is_over:
        detail = "The replay shows every card, so it opens only when the game is over."
        raise Refusal("wrong_status", detail)


def replay(created: Table, table: Table, log: Sequence[Entry]) -> Json:
    """All that is needed to play the game again. `created` is the table before its first event."""
    origin = table.origin
    shown = {
        "id": origin.id,
        "lobby": origin.is_room,
        "created_at": rfc3339(origin.created_at),
        "created_with": {"rules": created.rules._asdict(), "timing": created.timing._asdict()},
        "seed": origin.seed,
        "seeded": origin.seeded,
        "deal_commitment": commitment(origin.seed),
        **view.preview(table),
        "stats": stats(len(table.players), log),
        "events": [_event(entry) for entry in log],
    }
    return {**shown, "result": view.result(table)} if table.is_over else shown


def stats(seats: int, log: Iterable[Entry]) -> list[Json]:
    """Each seat's figures, whoever played it."""
    figures = [{"seat": seat, **dict.fromkeys(FIGURES, 0)} for seat in range(seats)]
    for entry in log:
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
    return figures


def _event(entry: Entry) -> Json:
    """A stored entry's keys are column names, a kind of str that JSON writers refuse."""
    return {str(name): value for name, value in shown_in_full(entry).items()}

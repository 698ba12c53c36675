"""`doubtit games export`: games as JSON Lines or CSV, written as they are read."""

import csv
import io
import sys
from collections.abc import Iterable, Iterator, Sequence

import click
import orjson

from service.admin import show
from service.cli.options import reading_games, selecting
from service.cli.terminal import Failure, counted, printable, say
from service.store import admin_queries
from service.store.read_only import ReadOnlyDatabase
from service.table.log import Json

GAMES_PER_READ = 10  # Each can have 5,000 turns.
# A spreadsheet runs a cell that starts with one of these, in ASCII or at full width.
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


@click.command()
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["jsonl", "csv"], case_sensitive=False),
    default="jsonl",
    show_default=True,
)
@click.option(
    "--rows",
    type=click.Choice(["replays", *admin_queries.GAME_VIEWS], case_sensitive=False),
    help="Whole replays, or the rows of a view.  [default: replays; for CSV, turns]",
)
@selecting
def export(selection: admin_queries.Selection, file_format: str, rows: str | None) -> None:
    """Write games to standard output, oldest first.

    Nothing is hidden, even in a game that is still running.
    """
    rows = rows or ("turns" if file_format == "csv" else "replays")
    if (file_format, rows) == ("csv", "replays"):
        raise Failure("A replay does not fit in CSV. Use --rows with a view, such as turns.")
    damaged: list[str] = []
    with reading_games() as database:
        if rows == "replays":
            records = _replays(database, selection, damaged)
        else:
            records = _view_rows(database, selection, rows)
        if file_format == "csv":
            _write_csv(admin_queries.VIEWS[rows].c.keys(), records)
        else:
            for record in records:
                sys.stdout.buffer.write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
        sys.stdout.buffer.flush()
    if damaged:
        raise Failure(f"The export leaves out {counted(len(damaged), 'damaged game')}.")


def _view_rows(
    database: ReadOnlyDatabase, selection: admin_queries.Selection, view: str
) -> Iterator[Json]:
    for games in admin_queries.pages(database, selection):
        game_ids = [game["game_id"] for game in games]
        for start in range(0, len(game_ids), GAMES_PER_READ):
            yield from admin_queries.rows(database, view, *game_ids[start : start + GAMES_PER_READ])


def _replays(
    database: ReadOnlyDatabase, selection: admin_queries.Selection, damaged: list[str]
) -> Iterator[Json]:
    for games in admin_queries.pages(database, selection):
        for game_id in (game["game_id"] for game in games):
            try:
                if replay := show.stored_replay(database, game_id):
                    yield replay
            except show.DAMAGE:
                damaged.append(game_id)
                say(f"Game {game_id} is damaged. See `doubtit games verify {game_id}`.", err=True)


def _write_csv(headings: Sequence[str], records: Iterable[Json]) -> None:
    text = io.TextIOWrapper(sys.stdout.buffer, "utf-8", newline="")
    try:
        # Text is quoted, or a spreadsheet that splits at semicolons would split a name.
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(headings)
        writer.writerows([_cell(value) for value in record.values()] for record in records)
    finally:
        text.detach()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text

"""`doubtit games stats`."""

import click

from service.admin import stats as figures
from service.admin.people import PERIODS
from service.cli.options import json_flag, reading_games, selecting
from service.cli.terminal import Failure, Progress, counted, say, say_json, say_table
from service.store.admin_queries import Selection
from service.table.log import Json

_RATES = {
    "win_rate": "Won",
    "lie_rate": "Lied",
    "caught_rate": "Lies caught",
    "doubt_rate": "Doubted",
    "right_doubt_rate": "Doubts right",
}


@click.command()
@selecting
@click.option(
    "--by", type=click.Choice(PERIODS, case_sensitive=False), help="Count people for each of these."
)
@json_flag
def stats(selection: Selection, by: str | None, as_json: bool) -> None:
    """Count games, their people, their lengths, and each level's wins, lies and doubts."""
    progress = Progress()
    with reading_games() as database:
        found = figures.stats(database, selection, lambda n: progress.show(f"Read {n:,} games"), by)
    if as_json:
        say_json(found)
    else:
        _print(found, by)
    if damaged := found["damaged"]:
        left_out = counted(len(damaged), "damaged game")
        raise Failure(f"The figures leave out {left_out}. See `doubtit games verify --all`.")


def _print(found: Json, by: str | None) -> None:
    statuses = ", ".join(f"{number:,} {status}" for status, number in found["by_status"].items())
    say(f"{counted(found['games'], 'game')}{': ' if statuses else ''}{statuses}.")
    if not found["games"]:
        return
    people = found["people"]
    unlinked = counted(people["seats_without_profile"], "seat")
    say(f"People dealt in: {counted(people['profiles'], 'profile')}, and {unlinked} with none.")
    if by:
        say()
        headings = (by.title(), "Profiles", "Seats with none")
        say_table(headings, [list(period.values()) for period in people["periods"]])
    if not found["turns"]:
        return
    say()
    say_table(
        ("Finished games", "Shortest", "Median", "90th percentile", "Longest"),
        [(name, *found[name].values()) for name in ("turns", "seconds")],
    )
    say()
    say_table(
        ("Level", "Seats", "Wins", "Plays", *_RATES.values()),
        [
            [level[name] for name in ("level", "seats", "wins", "plays")]
            + ["-" if level[name] is None else f"{level[name]:.1%}" for name in _RATES]
            for level in found["levels"]
        ],
    )

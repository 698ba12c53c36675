"""`doubtit arena`: CPUs against each other, to measure their strength."""

import json
from functools import reduce

import click
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from service.arena.series import PLAYERS, line_up, play_series, with_rule
from service.arena.summary import LONG_GAME, Lengths, Standing, lengths, standings
from service.engine.refusal import Refusal
from service.engine.rules import RULE_SETS, require_compatible

# A paragraph that starts with \b keeps its line breaks in click's help.
_ROSTER = "\b\nPlayers:\n" + "\n".join(
    f"  {name:<13} {player.description}" for name, player in PLAYERS.items()
)


@click.command(epilog=_ROSTER)
@click.argument("players", nargs=-1, required=True)
@click.option("--games", type=click.IntRange(min=1), default=400, show_default=True)
@click.option("--seats", type=int, help="By default one for each player, or 4 for one or two.")
@click.option("--seed", default="arena", show_default=True, help="The same seed, the same games.")
@click.option(
    "--rule-set",
    type=click.Choice(list(RULE_SETS), case_sensitive=False),
    default="standard",
    show_default=True,
)
@click.option(
    "--rule", "settings", multiple=True, metavar="NAME=VALUE", help="Set a rule. May be repeated."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def arena(
    players: tuple[str, ...],
    games: int,
    seats: int | None,
    seed: str,
    rule_set: str,
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play CPUs against each other, and show who wins.

    The last player named fills the remaining seats, so `doubtit arena expert hard` sets one
    expert against three hard CPUs. Seats rotate from game to game.
    """
    try:
        rules = reduce(with_rule, settings, RULE_SETS[rule_set])
        require_compatible(rules)
        names = line_up(" ".join(players).replace(",", " ").split(), rules, seats)
    except Refusal as refusal:
        raise click.UsageError(refusal.detail) from None
    if not seed.isprintable():
        raise click.UsageError("The seed must be printable text.")

    progress = Console(stderr=True)
    series = play_series(names, rules, games, seed)
    quiet = not progress.is_terminal
    results = list(track(series, "Playing", games, console=progress, transient=True, disable=quiet))
    rows, turns = standings(names, results), lengths(results)
    if as_json:
        report = {
            "games": games,
            "seed": seed,
            "rules": rules._asdict(),
            "players": [row._asdict() for row in rows],
            "turns": turns._asdict(),
        }
        click.echo(json.dumps(report, indent=2))
    else:
        Console().print(_table(rows))
        click.echo(_describe(turns, games))


def _table(rows: list[Standing]) -> Table:
    table = Table("player", box=box.SIMPLE_HEAD)
    for heading in ("seats", "wins", "share", "95% interval", "fair share"):
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(
            row.player,
            str(row.seats),
            f"{row.wins:,.1f}".removesuffix(".0"),
            f"{row.share:.1%}",
            f"{row.low:.1%} to {row.high:.1%}",
            f"{row.fair_share:.1%}",
        )
    return table


def _describe(turns: Lengths, games: int) -> str:
    return (
        f"Turns a game: mean {turns.mean:.1f}, median {turns.median}, "
        f"99th percentile {turns.p99}, longest {turns.longest}.\n"
        f"Games: {games:,}. Over {LONG_GAME} turns: {turns.over_300:,}. "
        f"Ended by the turn limit: {turns.reached_limit:,}."
    )

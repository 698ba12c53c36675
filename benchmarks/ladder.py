"""The CPUs' strength and their games' lengths, as the Markdown tables of docs/cpus.md."""

from concurrent.futures import Executor, ProcessPoolExecutor
from typing import NamedTuple

from service.arena.scripts import SCRIPTS
from service.arena.series import line_up, play_series, with_rule
from service.arena.strangers import STRANGERS
from service.arena.summary import Lengths, Standing, lengths, standings
from service.cpu.levels import LEVELS
from service.engine.rules import RULE_SETS, Rules

SEED = "ladder"  # No CPU may be tuned on this seed.
GAMES, GAMES_AN_OPTION, GAMES_FOR_LENGTH, GAMES_A_MIX = 2000, 600, 300, 200
LADDER = [
    ("normal", "easy"),
    ("hard", "normal"),
    ("expert", "hard"),
    ("expert", "honest"),
    ("patient", "easy"),
    ("patient", "normal"),
]
OPTIONS = [
    *(f"max_cards={most}" for most in (0, 1, 2, 3, 8)),
    *("passing=same_rank", "passing=next_rank", "after_caught_lie=same_rank"),
    *("jokers=1", "jokers=2", "ending=last_standing", "claim=adjacent", "doubters=next_player"),
    "decks=2",
]
ORDERS = {
    "`descending`": Rules(rank_order="descending"),
    "`british`": RULE_SETS["british"],
    "`bluff`": RULE_SETS["bluff"],
}
RUNGS_BY_ORDER = [*LADDER[:3], ("adder", "normal"), ("patient", "expert")]
MIXES = {
    f"`{order}`, `{passing}`, `{ending}`": rules
    for order in ("follow", "round")
    for passing in ("none", "same_rank")
    for ending in ("first_out", "last_standing")
    if (rules := Rules(rank_order=order, passing=passing, ending=ending)) not in ORDERS.values()
}


class Cell(NamedTuple):
    players: tuple[str, ...]
    games: int = GAMES
    rules: Rules = RULE_SETS["standard"]
    seats: int = 4


def play(cell: Cell) -> tuple[Standing, Lengths]:
    """How the first player did, and how long the games took."""
    names = line_up(cell.players, cell.rules, cell.seats)
    results = list(play_series(names, cell.rules, cell.games, SEED))
    return standings(names, results)[0], lengths(results)


def wins(cell: Cell) -> str:
    standing, _ = play(cell)
    return f"{standing.share:.1%} ({100 * standing.low:.1f} to {100 * standing.high:.1f})"


def length(cell: Cell) -> str:
    _, turns = play(cell)
    return f"{turns.median}, {turns.p99}, {turns.reached_limit}"


def long_games(cell: Cell) -> str:
    _, turns = play(cell)
    return f"{turns.median}, {turns.p99}, {turns.over_300}"


def print_table(pool: Executor, measure, headings: list[str], rows: dict[str, list[Cell]]) -> None:
    figures = pool.map(measure, [cell for cells in rows.values() for cell in cells])
    print(f"\n| {' | '.join(headings)} |\n|{' --- |' * len(headings)}")
    for name, cells in rows.items():
        print(f"| {name} | {' | '.join(next(figures) for _ in cells)} |", flush=True)


def print_ladders_by_order(pool: Executor) -> None:
    rungs = {
        f"`{one}` against `{others}`": [
            Cell((one, others), GAMES_AN_OPTION, rules) for rules in ORDERS.values()
        ]
        for one, others in RUNGS_BY_ORDER
    }
    print_table(pool, wins, ["one against three", *ORDERS], rungs)


def print_lengths_by_order(pool: Executor) -> None:
    tables = [*((level,) for level in LEVELS), tuple(LEVELS)]
    rows = {name: (GAMES_AN_OPTION, rules) for name, rules in ORDERS.items()}
    rows |= {name: (GAMES_A_MIX, rules) for name, rules in MIXES.items()}
    cells = {name: [Cell(players, *at) for players in tables] for name, at in rows.items()}
    print_table(pool, long_games, ["rules", *LEVELS, "one of each"], cells)


def main() -> None:
    options = {f"`{option}`": with_rule(Rules(), option) for option in OPTIONS}
    ladder = {f"{one} against {others}": [Cell((one, others))] for one, others in LADDER}
    habits = [name for name in SCRIPTS | STRANGERS if name != "adder"]  # Its habit needs rounds.
    scripts = {name: [Cell((name, "hard")), Cell((name, "expert"))] for name in habits}
    tables = {name: (rules, 4) for name, rules in options.items()} | {
        "`max_turns=10`": (Rules(max_turns=10), 4),
        "3 seats": (Rules(), 3),
        "6 seats": (Rules(), 6),
        "10 seats, two decks": (Rules(decks=2), 10),
    }
    expert = {name: [Cell(("expert", "hard"), GAMES_AN_OPTION, *at)] for name, at in tables.items()}
    alone = {
        name: [Cell((level,), GAMES_FOR_LENGTH, rules) for level in LEVELS]
        for name, rules in {"standard": Rules(), **options}.items()
    }
    with ProcessPoolExecutor() as pool:
        print_table(pool, wins, ["one against three", "wins"], ladder)
        print_table(pool, wins, ["opponent", "against hard", "against expert"], scripts)
        print_table(pool, wins, ["table", "expert's wins against hard"], expert)
        print_table(pool, length, ["rules", *LEVELS], alone)
        print_ladders_by_order(pool)
        print_lengths_by_order(pool)


if __name__ == "__main__":
    main()

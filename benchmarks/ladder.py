"""The CPUs' strength and their games' lengths, as the Markdown tables of docs/cpus.md.

`python -m benchmarks.ladder` prints them all, and `python -m benchmarks.ladder habits` only one.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

from service.arena.exploit import measure, search
from service.arena.families import FAMILIES, HELD_OUT
from service.arena.habit import describe
from service.arena.scripts import SCRIPTS
from service.arena.series import line_up, play_series, with_rule
from service.arena.strangers import STRANGERS
from service.arena.summary import Standing, lengths, standings
from service.cpu.levels import LEVELS
from service.engine.rules import RULE_SETS, Rules

SEED = "tape-measure"  # No CPU may be tuned or tested on this seed.
STANDARD = RULE_SETS["standard"]
GAMES, SEARCH, HELD_OUT_SEARCH = 1200, 5000, 2000
STANDARD_TIMES = 4  # The standard rules get so many times the games.
OPTIONS = [
    *(f"max_cards={most}" for most in (1, 2, 3, 8)),
    *("passing=same_rank", "passing=next_rank", "after_caught_lie=same_rank"),
    *("jokers=1", "jokers=2", "claim=adjacent", "doubters=next_player", "decks=2"),
    *("max_turns=10", "rank_order=descending", "rank_order=round"),
]
TABLES = RULE_SETS | {option: with_rule(STANDARD, option) for option in OPTIONS}
SIZES = {
    "3 seats": (STANDARD, 3),
    "6 seats": (STANDARD, 6),
    "10 seats, two decks": (Rules(decks=2), 10),
}


def wins(players: tuple[str, str], rules: Rules, seats: int = 4, games: int = 0) -> str:
    names = line_up(players, rules, seats)
    results = list(play_series(names, rules, games or scaled(GAMES, rules), SEED))
    return share(standings(names, results)[0])


def best_habit(level: str, families: list[str], games: int, rules: Rules) -> str:
    habit = search(LEVELS[level], rules, families, scaled(games, rules), SEED)
    found = share(measure(habit, LEVELS[level], rules, scaled(GAMES, rules), SEED))
    name = next(name for name, each in TABLES.items() if each == rules)
    print(f"{name}, {level}, {found}: {describe(habit)}", file=sys.stderr, flush=True)
    return found


def length(players: tuple[str, ...], rules: Rules) -> str:
    turns = lengths(list(play_series(line_up(players, rules), rules, GAMES, SEED)))
    return f"{turns.median}, {turns.p99}, {turns.over_300}"


def scaled(games: int, rules: Rules) -> int:
    return games * STANDARD_TIMES if rules == STANDARD else games


def share(standing: Standing) -> str:
    return f"{standing.share:.1%} ({100 * standing.low:.0f} to {100 * standing.high:.0f})"


def by_rules(tables, columns):
    """A row for each of the rules, and a cell for each column's function of them."""
    rows = {
        f"`{name}`": [partial(cell, rules) for cell in columns.values()]
        for name, rules in tables.items()
    }
    return ["rules", *columns], rows


def exploits(families, games):
    return {
        f"against `{level}`": partial(best_habit, level, list(families), games)
        for level in ("hard", "expert")
    }


RUNGS = {f"`{b}` against `{a}`": partial(wins, (b, a)) for a, b in pairwise(LEVELS)}
LINE_UPS = {f"`{level}`": (level,) for level in LEVELS} | {"one of each": tuple(LEVELS)}
REPORTS = {
    "rungs": by_rules(TABLES, RUNGS),
    "sizes": (
        ["table", "`expert` against `hard`"],
        {name: [partial(wins, ("expert", "hard"), *at, GAMES)] for name, at in SIZES.items()},
    ),
    "habits": by_rules(TABLES, exploits(FAMILIES, SEARCH)),
    "held_out": by_rules(RULE_SETS, exploits(HELD_OUT, HELD_OUT_SEARCH)),
    "scripts": (
        ["script", "against `hard`", "against `expert`"],
        {
            f"`{name}`": [
                partial(wins, (name, to), STANDARD, 4, GAMES) for to in ("hard", "expert")
            ]
            for name in SCRIPTS | STRANGERS
        },
    ),
    "lengths": by_rules(RULE_SETS, {name: partial(length, n) for name, n in LINE_UPS.items()}),
}


def main() -> None:
    with ProcessPoolExecutor() as pool:
        for headings, rows in (REPORTS[name] for name in sys.argv[1:] or REPORTS):
            started = {name: [pool.submit(cell) for cell in cells] for name, cells in rows.items()}
            print(f"\n| {' | '.join(headings)} |\n|{' --- |' * len(headings)}")
            for name, cells in started.items():
                print(f"| {name} | {' | '.join(cell.result() for cell in cells)} |", flush=True)


if __name__ == "__main__":
    main()

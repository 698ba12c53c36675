"""How long a CPU takes to decide: `python -m benchmarks.decisions`.

Each level plays whole games against itself. A decision's time is processor time, and includes
updating the seat's memory with every event since its last one. Exits with 1 on a missed target.
"""

import argparse
import json
import sys
from random import Random
from statistics import median, quantiles
from time import thread_time

from benchmarks.meter import hardware
from service.cpu.levels import LEVELS, Level
from service.cpu.memory import Memory
from service.engine import moves
from service.engine.deal import deal
from service.engine.events import seen_by
from service.engine.rules import RULE_SETS, Rules

TARGETS = {"normal": ("median", 100), "expert": ("p99", 1000)}  # These are microseconds.


class TimedSeat:
    def __init__(self, level: Level, memory: Memory, rng: Random):
        self.memory = memory if level.remembers else None
        self.rng = rng
        self.unread = []
        self.microseconds = []

    def decide(self, choose, sight):
        start = thread_time()
        if self.memory:
            for event in self.unread:
                self.memory.observe(event)
        choice = choose(sight, self.memory, self.rng)
        self.microseconds.append((thread_time() - start) * 1e6)
        self.unread.clear()
        return choice


def timed_game(level: Level, rules: Rules, size: int, seed: str) -> list[TimedSeat]:
    rng = Random(seed)
    seats = [TimedSeat(level, Memory(rules, seat, size), rng) for seat in range(size)]
    game, events = deal(seed, rules, size)
    while not game.ended:
        for number, seat in enumerate(seats):
            seat.unread += [seen_by(event, number) for event in events]
        if game.play:
            keen = [n for n in game.doubters() if seats[n].decide(level.doubt, game.sight(n))]
            game, events = moves.doubt(game, rng.choice(keen)) if keen else moves.accept(game)
        else:
            cards, rank, _ = seats[game.seat].decide(level.take_turn, game.sight(game.seat))
            if cards:
                game, events = moves.play(game, game.seat, cards, rank)
            else:
                game, events = moves.pass_turn(game, game.seat)
    return seats


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seats", type=int, default=4, choices=range(3, 11))
    parser.add_argument("--rule-set", default="standard", choices=RULE_SETS)
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    decks = 1 if options.seats <= Rules().max_players else 2
    rules = RULE_SETS[options.rule_set]._replace(decks=decks)

    print(f"{hardware()}; {options.seats} seats; {options.rule_set}")
    print(f"{'level':8}{'decisions':>10}{'median µs':>11}{'p99 µs':>8}{'memory bytes':>14}")
    missed = False
    for name, level in LEVELS.items():
        times, largest = [], 0
        for number in range(options.games):
            for seat in timed_game(level, rules, options.seats, f"decisions:{number}"):
                times += seat.microseconds
                if seat.memory:
                    saved = json.dumps(seat.memory.dump(), separators=(",", ":"))
                    largest = max(largest, len(saved))
        figures = {"median": median(times), "p99": quantiles(times, n=100)[-1]}
        row = f"{name:8}{len(times):10}{figures['median']:11.1f}{figures['p99']:8.0f}{largest:14}"
        if name in TARGETS:
            figure, limit = TARGETS[name]
            met = figures[figure] < limit
            missed |= not met
            row += f"  {figure} under {limit} µs: {'met' if met else 'MISSED'}"
        print(row)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

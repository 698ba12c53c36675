"""Running the admin commands in this process, and making games for them to look at."""

import json
import random
import sys
import time
from contextlib import closing
from typing import NamedTuple
from unittest import mock

from click.testing import CliRunner
from sqlalchemy import text

from service.cli.main import main
from service.cpu.levels import LEVELS
from service.engine.rules import Rules
from service.store.database import Database
from service.store.schema import metadata
from service.table import clock, judge, seats, setup, social
from service.table.state import Origin, Table
from service.table.timing import DAY, Timing
from tests.support.client import UNTIMED, in_turn_order


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def ok(self):
        assert self.status == 0, self
        return self.out

    @property
    def json(self):
        return json.loads(self.ok)

    @property
    def error(self):
        """The one line of a failure."""
        assert (self.status, self.out, self.err.count("\n")) == (1, "", 1), self
        return self.err


def doubtit(database_url, *args, stdin=None):
    """As a shell would run it, but without starting a process."""
    isolated = CliRunner().isolation(stdin, {"DOUBTIT_DATABASE_URL": database_url})
    with isolated as (out, err, _), mock.patch("sys.argv", ["doubtit", *map(str, args)]):
        try:
            main()
        except SystemExit as end:
            status = end.code
        if isinstance(status, str):
            print(status, file=sys.stderr)
            status = 1
        sys.stdout.flush()
        sys.stderr.flush()
        return Outcome(status, out.getvalue().decode(), err.getvalue().decode())


def sql(database_url, statement, **values):
    with closing(Database(database_url)) as database, database.connect() as connection:
        result = connection.execute(text(statement), values)
        return [dict(row) for row in result.mappings()] if result.returns_rows else None


def every_row(database_url):
    with closing(Database(database_url)) as database:
        return {
            name: sorted(map(str, database.read(table.select())))
            for name, table in metadata.tables.items()
        }


def days_ago(days):
    """For the injected clock, since commands go by the database's own."""
    return int(time.time() * 1000 - days * DAY)


def finished_game(api, turns=12, **body):
    seat = api.create(timing=UNTIMED, rules={"max_turns": turns}, **body)
    seat.play_to_the_end()
    return seat


def disputed_game(api, clock, names=("Ana", "Ben", "Cy")):
    """A room in which turn 1 is a lie, doubted after 1.2 s and again, too late, 0.25 s later.

    Gives the liar, the doubter, the late doubter, the cards, and the late doubt's answer.
    """
    host = api.create(lobby=True, name=names[0])
    people = [host, *(api.join(host.first_view["invite_code"], name=name) for name in names[1:])]
    assert host.post("start").ok
    liar, quick, slow = in_turn_order(people)
    for seat, name in zip(people, names, strict=True):
        seat.name, seat.number = name, people.index(seat)
    cards = liar.view()["you"]["hand"][-2:]
    assert liar.play(1, cards).ok
    clock.advance(1.2)
    assert quick.doubt(1).ok
    clock.advance(0.25)
    return liar, quick, slow, cards, slow.doubt(1)


def eventful_game(seed, rules):
    """A table before and after a game with timeouts, leavers, reactions and changes of timing."""
    rng = random.Random(seed)
    is_room, now = rng.random() < 0.6, 1_799_172_000_000
    timing = Timing(rng.choice([0, 5]), rng.choice([2, 60] if is_room else [0, 9]), 700)
    origin = Origin(
        f"{seed:024x}", now, f"seed-{seed}", False, "watch_", "CODE" if is_room else None
    )
    created, table = Table.new(origin, rules, timing), Table.new(origin, rules, timing)
    for number in range(rng.randint(3, 6)):
        is_person = number == 0 or (is_room and rng.random() < 0.7)
        level = None if is_person else rng.choice(list(LEVELS))
        seats.join(table, f"{number:012x}", None, level, now)
    seats.start(table, now)
    while not table.is_over:
        now += rng.choice([0, 1, 300, 2000, 5000, 8 * DAY if rng.random() < 0.03 else 900])
        while clock.tick(table, now):
            pass
        if not table.is_over:
            _do_something(table, rng, now)
    return created, table


def _do_something(table, rng, now):
    seat = rng.choice([seat for seat, player in enumerate(table.players) if player.is_person])
    game, luck = table.dealt, rng.random()
    if luck < 0.005:
        seats.leave(table, seat, now)
    elif luck < 0.03 and table.players[seat].reacted_at < now - 2000:
        social.react(table, seat, "wow", now)
    elif luck < 0.06 and not table.origin.is_room:
        timing = {"challenge_seconds": rng.choice([0, 3]), "turn_seconds": rng.choice([0, 4])}
        setup.change(table, setup.Changes(None, {}, timing), now)
    elif actions := judge.actions(table, seat):
        action = rng.choices(actions, [1 if action == "doubt" else 4 for action in actions])[0]
        cards = game.hands[seat][: game.rules.max_cards or 9] if action == "play" else ()
        rank = rng.choice(game.rules.claimable(game.rank))
        judge.make(table, seat, judge.Move(action, game.turn, cards, rank), now)


def room_of(*levels, timing=Timing(5, 60, 1000)):  # noqa: B008
    """A table before and after the deal of `demo-1` to four, in which seat 2 is first."""
    origin = Origin("0" * 24, 1_000_000, "demo-1", False, "watch_", "CODE")
    created, table = Table.new(origin, Rules(), timing), Table.new(origin, Rules(), timing)
    for number, level in enumerate(levels):
        seats.join(table, f"{number:012x}", None, level, origin.created_at)
    seats.start(table, origin.created_at)
    return created, table

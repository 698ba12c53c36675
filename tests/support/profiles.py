"""A profile's device, and recomputing ratings from what is stored."""

from collections import defaultdict
from graphlib import TopologicalSorter
from itertools import pairwise

from openskill.models import PlackettLuce

from tests.support.admin import sql
from tests.support.client import Seat


class Device:
    """One profile token's holder."""

    def __init__(self, api, admission):
        self.api, self.token, self.id = api, admission["token"], admission["profile"]["id"]

    @classmethod
    def new(cls, api, name=None):
        return cls(api, api.post("/v1/profiles", {"name": name}).ok)

    def get(self, path, **query):
        return self.api.get(path, token=self.token, **query)

    def send(self, method, path, body=None, **options):
        return self.api.request(method, path, body, token=self.token, **options)

    def me(self):
        return self.get("/v1/me").ok

    def games(self, **query):
        return self.get("/v1/me/games", **query).ok["games"]

    def create(self, **body):
        return Seat(self.api, self.send("POST", "/v1/games", body).ok)

    def join(self, code, **body):
        return Seat(self.api, self.send("POST", f"/v1/invites/{code}/join", body).ok)

    def match(self, **body):
        return Seat(self.api, self.send("POST", "/v1/matches", body).ok)

    def at(self, seat):
        """The same seat, held by the profile's own token."""
        return Seat(self.api, {"token": self.token, "game": seat.first_view})

    def link_code(self):
        return self.send("POST", "/v1/me/link-codes").ok["code"]

    def another(self):
        return Device(self.api, self.api.post("/v1/profiles/link", {"code": self.link_code()}).ok)


def assert_ratings_follow_from_the_matches(database_url):
    """Rate the stored matches again, each profile's in the order in which they were applied.

    Gives the number of rated matches.
    """
    rows = sql(database_url, "SELECT * FROM profile_seats WHERE rated_place IS NOT NULL")
    own_plays = """
        SELECT game_id, count(DISTINCT seat) AS people FROM events
        WHERE type = 'played' AND cpu_reason IS NULL GROUP BY game_id"""
    were_played = {row["game_id"] for row in sql(database_url, own_plays) if row["people"] > 1}
    by_game, by_profile, order = defaultdict(list), defaultdict(list), TopologicalSorter()
    for row in sorted(rows, key=lambda row: row["rated_version"]):
        by_game[row["game_id"]].append(row)
        by_profile[row["profile_id"]].append(row["game_id"])
        order.add(row["game_id"])
    for earlier, later in (pair for games in by_profile.values() for pair in pairwise(games)):
        order.add(later, earlier)

    model = PlackettLuce()
    skills = defaultdict(model.rating)
    for game_id in order.static_order():
        seats = by_game[game_id]
        before = [skills[seat["profile_id"]] for seat in seats]
        teams = [[model.rating(old.mu, old.sigma)] for old in before]
        after = model.rate(teams, ranks=[seat["rated_place"] for seat in seats])
        for seat, old, [new] in zip(seats, before, after, strict=True):
            if game_id in were_played or new.mu < old.mu:
                skills[seat["profile_id"]] = new
    for profile in sql(database_url, "SELECT * FROM player_profiles"):
        due, games = skills[profile["id"]], by_profile[profile["id"]]
        assert abs(profile["mu"] - due.mu) + abs(profile["sigma"] - due.sigma) < 1e-9
        assert profile["rated_games"] == len(were_played.intersection(games))
    return len(by_game)

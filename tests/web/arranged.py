"""Games brought to some state through the API, for a browser to sit down at."""

from tests.support.client import over_http
from tests.support.server import eventually


def advance(seats, turn):
    """Doubt nothing and play single cards, until an untimed game reaches this turn."""
    while seats[0].view()["turn"]["number"] < turn:
        seat = next(seat for seat in seats if seat.view()["you"]["actions"])
        _move(seat, seat.view())


def _move(seat, view):
    turn, you = view["turn"]["number"], view["you"]
    if "play" in you["actions"]:
        seat.play(turn, you["hand"][:1])
    elif "let_go" in you["actions"]:
        seat.let_go(turn)


def solo_game(site, cpus=("normal",) * 3, seconds=0, seed="demo-1", **rules):
    """With three CPUs and this seed, the person is asked about turns 1 and 2, and plays turn 3."""
    timing = {"challenge_seconds": seconds, "cpu_delay_ms": 0, "window_start": "when_seen"}
    api = over_http(site, checked=False)
    return api.create(cpus=cpus, rules=rules, timing=timing, seed=seed)


def room_of_people(site, names=("Ana", "Bo", "Cy"), **rules):
    """An untimed game with no CPU to upset a test's plan. The seats come in order of play."""
    timing = {"challenge_seconds": 0, "turn_seconds": 600}
    api = over_http(site, checked=False)
    host = api.create(lobby=True, name=names[0], rules=rules, timing=timing)
    seats = [host, *(api.join(host.first_view["invite_code"], name=name) for name in names[1:])]
    first = host.post("start").ok["turn"]["seat"]
    return seats[first:] + seats[:first]


def play_unchallenged(seats, player, rank, count=1):
    view = player.view()
    turn = view["turn"]["number"]
    player.post("plays", {"turn": turn, "cards": view["you"]["hand"][:count], "rank": rank}).ok
    for seat in seats:
        if seat is not player:
            seat.let_go(turn)


def pass_in_turn(seats):
    for seat in seats:
        seat.post("passes", {"turn": seat.view()["turn"]["number"]}).ok


def room_with_an_absentee(site, cpus):
    """Ana, and Bo who is away. The game rests in the window after his stand-in's play."""
    timing = {"challenge_seconds": 600, "turn_seconds": 2, "cpu_delay_ms": 0}
    api = over_http(site, checked=False)
    ana = api.create(lobby=True, name="Ana", rules={"decks": 2}, timing=timing)
    bo = api.join(ana.first_view["invite_code"], name="Bo")
    for _ in range(cpus):
        ana.post("cpus", {"level": "easy"}).ok
    ana.post("start").ok

    def bo_is_away():
        for seat in (ana, bo):
            view = seat.view()
            if view["turn"]["seat"] != 1:
                _move(seat, view)
        return view["seats"][1].get("away")

    eventually(bo_is_away)
    ana.post("here").ok  # On a slow machine she may have missed a turn too.
    return ana, bo

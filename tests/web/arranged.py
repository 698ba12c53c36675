"""Games brought to some state through the API, for a browser to sit down at."""

from tests.support.server import eventually

AT_ONCE = {"challenge_seconds": 0, "turn_seconds": 600, "cpu_delay_ms": 0}


def dealt_room(api, names, cpus=1, timing=AT_ONCE, **rules):
    """The people's seats, host first. The CPUs sit after them."""
    host = api.create(lobby=True, name=names[0], rules=rules, timing=timing)
    guests = [api.join(host.first_view["invite_code"], name=name) for name in names[1:]]
    for _ in range(cpus):
        host.post("cpus", {"level": "normal"}).ok
    host.post("start").ok
    return [host, *guests]


def move(seat, view):
    """Play one card or let go, if the view offers either."""
    turn, you = view["turn"]["number"], view["you"]
    if "play" in you["actions"]:
        seat.play(turn, you["hand"][:1])
    elif "let_go" in you["actions"]:
        seat.let_go(turn)


def play_on(seats, until=lambda view: False):
    """Doubt nothing and play single cards, until the first seat's view is as wanted or it ends."""
    while "turn" in (view := seats[0].view()) and not until(view):
        seat = next(seat for seat in seats if seat.view()["you"]["actions"])
        move(seat, seat.view())
    return view


def room_with_an_absentee(api, cpus=1):
    """Ana, and Bo who is away. The game rests in the window after his stand-in's play."""
    timing = {"challenge_seconds": 600, "turn_seconds": 2, "cpu_delay_ms": 0}
    ana, bo = dealt_room(api, ["Ana", "Bo"], cpus, timing, decks=2)

    def bo_is_away():
        view = bo.view()
        if view["seats"][1].get("away"):
            return True
        if view["turn"]["seat"] != 1:
            move(bo, view)
            if (view := ana.view())["turn"]["seat"] != 1:
                move(ana, view)
        return False

    eventually(bo_is_away)
    ana.post("here").ok  # On a slow machine she may have missed a turn too.
    return ana, bo

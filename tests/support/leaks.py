"""Checking what a viewer was sent against the replay, which hides nothing."""


def assert_no_secret_in(view, log):
    """Held to the replay: every card in the view is one that its viewer may know."""
    me, hand = view.get("you", {}).get("seat"), []
    for event in log[: view["version"]]:
        if event.get("seat") == me and event["type"] in ("dealt", "picked_up"):
            hand += event["cards"]
        elif event.get("seat") == me and event["type"] == "played":
            last_play = event["cards"]
            for card in last_play:
                hand.remove(card)
    if me is not None:
        assert sorted(view["you"]["hand"]) == sorted(hand)
        assert "played" not in view["you"] or view["you"]["played"] == last_play
    for event in view["events"]:
        may_know = event["type"] == "doubted" or (me is not None and event.get("seat") == me)
        assert event.get("cards") == (log[event["seq"] - 1].get("cards") if may_know else None)
        assert event["type"] == "doubted" or "lie" not in event

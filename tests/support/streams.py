"""Reading a game's stream from a real server, with each message held to the spec."""

import json
import time
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from random import Random
from urllib.parse import urlsplit

from tests.support import contract
from tests.support.leaks import assert_no_secret_in


def parse(block):
    """A message as its event's name and its data. A comment has neither."""
    if block.startswith(b":"):
        return None, None
    fields = dict(line.split(": ", 1) for line in block.decode().rstrip("\n").split("\n"))
    data = json.loads(fields["data"])
    contract.validate({"view": "Game", "problem": "Problem"}[fields["event"]], data)
    assert fields.get("id") == (str(data["cursor"]) if fields["event"] == "view" else None)
    return fields["event"], data


@contextmanager
def stream(url, seat, last_event_id=None):
    """The messages as they come, but for comments. Leaving the block cuts the connection."""
    headers = {"Authorization": f"Bearer {seat.token}"}
    if last_event_id is not None:
        headers["Last-Event-ID"] = str(last_event_id)
    connection = HTTPConnection(urlsplit(url).netloc, timeout=30)
    try:
        connection.request("GET", f"{seat.path}/stream", headers=headers)
        with connection.getresponse() as answer:
            if answer.status != 200:
                raise ConnectionError(json.load(answer)["code"])
            yield _messages(answer)
    finally:
        connection.close()


def _messages(answer):
    block = b""
    for line in answer:
        block += line
        if line == b"\n":
            if (message := parse(block))[0]:
                yield message
            block = b""


def follow_to_the_end(urls, seat, seed, cut_chance=0.15):
    """Every view until the game is over, from any server, cutting the stream at random points."""
    rng, views, give_up_at = Random(seed), [], time.monotonic() + 240
    while not (views and "result" in views[-1] and views[-1]["cursor"] == views[-1]["version"]):
        assert time.monotonic() < give_up_at
        cursor = views[-1]["cursor"] if views else 0
        try:
            with stream(rng.choice(urls), seat, cursor) as messages:
                for name, view in messages:
                    if name != "view" or rng.random() < cut_chance:
                        break  # This message is lost with the connection.
                    views.append(view)
                    if "result" in view:
                        break
        except (OSError, HTTPException):
            time.sleep(0.05)
    return views


def assert_whole_and_secret(views, replay):
    """The views hold each event once, in order, and no card that their viewer may not know."""
    streamed = [(event["seq"], event["type"]) for view in views for event in view["events"]]
    assert streamed == [(event["seq"], event["type"]) for event in replay["events"]]
    for view in views:
        assert_no_secret_in(view, replay["events"])
        assert replay["seed"] not in str(view)

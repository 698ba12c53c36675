import threading
from concurrent.futures import ThreadPoolExecutor

from service.games.pacing import Line
from tests.support.server import eventually


def test_places_go_in_order_of_arrival_and_past_those_who_gave_up():
    line, served, release = Line(1), [], threading.Event()

    def queue(name, seconds=-1):
        with line.place(seconds) as has_place:
            if has_place:
                served.append(name)
                release.wait()

    with ThreadPoolExecutor(4) as pool:
        for number, name in enumerate("abc", 1):
            pool.submit(queue, name)
            eventually(lambda number=number: len(line._tickets) == number)
            queue("impatient", 0.01)
        assert served == ["a"]
        release.set()
    assert served == ["a", "b", "c"]

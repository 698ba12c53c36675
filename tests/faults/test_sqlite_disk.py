import psutil
import pytest
import requests

from tests.support.client import UNTIMED, in_process
from tests.support.load import audited_load
from tests.support.server import eventually, serve


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit another process's files")
def test_a_disk_that_fills_up_gets_503s_and_leaves_nothing_half_written(tmp_path, rounds):
    url = f"sqlite:///{tmp_path / 'games.db'}"
    with serve(url) as server, audited_load(url, server.url) as load:
        (worker,) = server.workers()
        unlimited = worker.rlimit(psutil.RLIMIT_FSIZE)
        for number in range(rounds):
            # No write may pass this offset, which falls inside a page of the write-ahead log.
            room = 100_000 + 37_777 * number
            refused = len(load.retries)
            worker.rlimit(psutil.RLIMIT_FSIZE, (room, unlimited[1]))
            eventually(lambda refused=refused: len(load.retries) > refused + 10)
            eventually(lambda: requests.get(f"{server.url}/readyz").status_code == 503)
            worker.rlimit(psutil.RLIMIT_FSIZE, unlimited)
            load.wait_for_progress()
    assert set(load.retries) == {"unavailable"}


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_a_read_only_file_can_be_looked_at_but_not_played_on(api, database_url, clock):
    me = api.create(seed="demo-1", timing=UNTIMED)
    read_only_url = database_url.replace(":///", ":///file:") + "?mode=ro&uri=true"
    with in_process(read_only_url, clock) as read_only:
        assert (
            read_only.post(f"{me.path}/let-go", {"turn": 1}, token=me.token).code == "unavailable"
        )
        assert read_only.post("/v1/games").code == read_only.get("/readyz").code == "unavailable"
        assert read_only.get(me.path, token=me.token).ok == me.first_view

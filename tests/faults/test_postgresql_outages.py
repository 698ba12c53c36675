from contextlib import contextmanager, suppress

import psutil
import pytest
import requests

from tests.support.load import audited_load
from tests.support.server import eventually, serve


def signal_all(processes, action):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            action(process)


@contextmanager
def stopped(cluster):
    cluster.stop()
    yield
    cluster.start()


@contextmanager
def frozen(cluster):
    cluster.processes()[0].suspend()  # It goes first, so that it starts no more backends.
    processes = cluster.processes()
    signal_all(processes, psutil.Process.suspend)
    try:
        yield
    finally:
        signal_all(processes, psutil.Process.resume)


@contextmanager
def crashed(cluster):
    cluster.processes()[0].suspend()
    processes = cluster.processes()
    signal_all(processes, psutil.Process.kill)
    psutil.wait_procs(processes, timeout=3)
    yield
    for lock in [cluster.folder / "data" / "postmaster.pid", *cluster.folder.glob(".s.*.lock")]:
        lock.unlink()  # A postmaster that is not yet reaped would look alive.
    cluster.start()


@pytest.mark.parametrize("outage", [stopped, frozen, crashed])
def test_an_outage_gets_503s_and_the_service_recovers_by_itself(own_cluster, outage, rounds):
    url = own_cluster.new_database()
    with serve(url) as server, audited_load(url, server.url) as load:
        workers = server.workers()
        for _ in range(rounds):
            refused = len(load.retries)
            with outage(own_cluster):
                ready = requests.get(f"{server.url}/readyz", timeout=15)
                assert (ready.status_code, ready.headers["Retry-After"]) == (503, "1")
                assert requests.get(f"{server.url}/healthz", timeout=15).ok
                eventually(lambda refused=refused: len(load.retries) > refused)
            load.wait_for_progress()
            assert requests.get(f"{server.url}/readyz", timeout=15).ok
        assert server.workers() == workers
    assert set(load.retries) == {"unavailable"}

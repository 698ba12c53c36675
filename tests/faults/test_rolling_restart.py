import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.support.client import over_http
from tests.support.contract import ROOT
from tests.support.load import audited_load
from tests.support.postgres import UNPRIVILEGED, unprivileged_folder
from tests.support.programs import require
from tests.support.server import eventually, free_port, serve

PGBOUNCER = """
[databases]
* = host=127.0.0.1 port={postgres_port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
"""


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def daemon(command, config, port):
    with unprivileged_folder() as folder:
        (folder / "config").write_text(config.replace("/tmp/", f"{folder}/"))
        with subprocess.Popen([*command, folder / "config"], cwd=folder, **UNPRIVILEGED) as process:
            try:
                eventually(lambda: is_listening(port))
                yield port
            finally:
                process.terminate()


def pgbouncer(cluster):
    port = free_port()
    config = PGBOUNCER.format(postgres_port=cluster.port, port=port)
    return daemon([require("pgbouncer"), "-q"], config, port)


def nginx(*servers):
    port = free_port()
    config = (ROOT / "deploy" / "nginx.conf").read_text().replace("8080", f"127.0.0.1:{port}")
    for number, server in enumerate(servers, 1):
        config = config.replace(f"replica-{number}:8000", f"127.0.0.1:{server.port}")
    return daemon([require("nginx"), "-e", "stderr", "-g", "daemon off;", "-c"], config, port)


def test_a_rolling_restart_behind_nginx_and_pgbouncer_fails_no_game(own_cluster, rounds):
    direct = own_cluster.new_database()
    with pgbouncer(own_cluster) as pooler_port:
        pooled = direct.replace(f":{own_cluster.port}/", f":{pooler_port}/")
        with serve(pooled) as one, serve(pooled) as two, nginx(one, two) as port:
            front = f"http://127.0.0.1:{port}"
            with audited_load(direct, front) as load:
                for server in [one, two] * rounds:
                    server.stop()
                    load.wait_for_progress()
                    server.start()
            assert not re.search('"level": ?"(error|critical)"', one.log() + two.log())

            api = over_http(front)
            host, guest = api.lobby(2)
            assert host.first_view["invite_url"].startswith(front)
            with ThreadPoolExecutor() as pool:
                poll = pool.submit(guest.view, after=2, wait=30)
                host.leave().ok
                assert poll.result()["seats"][0]["host"]
            assert api.post("/v1/games", data=" " * 70_000).code == "too_large"
            one.stop()
            two.stop()
            assert api.post("/v1/games").code == "unavailable"

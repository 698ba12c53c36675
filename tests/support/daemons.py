"""PgBouncer and nginx on loopback."""

import socket
import subprocess
from contextlib import contextmanager

from tests.support.contract import ROOT
from tests.support.postgres import UNPRIVILEGED, unprivileged_folder
from tests.support.programs import require
from tests.support.server import eventually, free_port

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

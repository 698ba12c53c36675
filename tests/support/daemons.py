"""PgBouncer and nginx on loopback."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

from packaging.version import Version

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


def nginx_program():
    """The one on PATH comes first, since it may be newer than the system's."""
    return shutil.which("nginx") or require("nginx")


def nginx_can_resolve():
    """Whether this nginx can look up a replica's name again while it runs."""
    banner = subprocess.run([nginx_program(), "-v"], capture_output=True, text=True).stderr
    return Version(re.search(r"nginx/([\d.]+)", banner)[1]) >= Version("1.27.3")


def nginx(*servers, edits=None):
    """deploy/nginx.conf before these servers. `edits` maps text in the file to its replacement."""
    port = free_port()
    changes = {"listen 8080": f"listen 127.0.0.1:{port}"}
    for number, server in enumerate(servers, 1):
        changes[f"replica-{number}:8000"] = f"127.0.0.1:{server.port}"
    if not nginx_can_resolve():
        changes[" resolve;"] = ";"  # docs/proxies.md advises this.
    config = (ROOT / "deploy" / "nginx.conf").read_text()
    for old, new in (changes | (edits or {})).items():
        assert old in config, old
        config = config.replace(old, new)
    if len(servers) == 1:
        config = re.sub(r"server replica-2:.*", "", config)
    return daemon([nginx_program(), "-e", "stderr", "-g", "daemon off;", "-c"], config, port)

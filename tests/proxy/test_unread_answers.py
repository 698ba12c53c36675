import errno
import socket

from tests.support.daemons import nginx
from tests.support.server import eventually, serve

# Twenty answers of over a megabyte each are more than the kernel will buffer.
REQUESTS = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: cards.example\r\n\r\n" * 20


def test_nginx_drops_a_client_who_stops_reading(tmp_path):
    with (
        serve(f"sqlite:///{tmp_path}/games.db") as server,
        nginx(server) as port,
        socket.create_connection(("127.0.0.1", port), timeout=30) as client,
    ):
        client.sendall(REQUESTS)
        assert client.recv(12) == b"HTTP/1.1 200"
        # By default nginx would wait 60 s, and then close without the client being told.
        error = eventually(lambda: client.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR), 40)
        assert error == errno.ECONNRESET
